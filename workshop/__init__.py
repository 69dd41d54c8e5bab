"""Builds what is generated and committed: pictures, word tables, protocol types."""
