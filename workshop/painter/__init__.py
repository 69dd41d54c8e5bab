"""Paints picture cards from recipes, as lit and layered gouache. README.md explains the vocabulary."""
