"""Builds the static site: the client, Pyodide, and the table with its rules and bots."""
