"""Recipes of the locations. Files that start with an underscore hold shared drawings."""
