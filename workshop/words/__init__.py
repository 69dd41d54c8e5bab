"""Builds the data of `parlour.words`: run `python -m workshop.words`."""
