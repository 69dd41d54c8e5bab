"""Builds the judge's lexicons: the real words of each language, and which of them are forms of another."""
