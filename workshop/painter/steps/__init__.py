"""The words that recipes are written in."""
