"""Recipes of the objects. Files that start with an underscore hold shared drawings."""
