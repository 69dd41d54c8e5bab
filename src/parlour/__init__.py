"""Medium and Mysterium for friends with phones."""

__version__ = "0.1.0"
