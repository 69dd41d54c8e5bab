"""Recipes of the characters. Files that start with an underscore hold shared drawings."""
