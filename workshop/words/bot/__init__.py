"""Builds the data of Medium's bot. The folder of each language holds its model-labelled sources."""
