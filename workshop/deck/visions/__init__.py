"""Recipes of the visions. Files that start with an underscore hold shared drawings."""
