"""Players for empty seats."""
