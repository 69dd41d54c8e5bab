"""Medium and Mysterium for friends with phones, and for bots. `docs/library.md` lists all that is public."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parlour.errors import RefusedError
    from parlour.play import Play, start

__all__ = ["Play", "RefusedError", "__version__", "start"]
__version__ = "0.1.0"

if not TYPE_CHECKING:

    def __getattr__(name):
        """Loaded on first use, so that the command line starts quickly. So is `parlour.env`."""
        from importlib import import_module

        if name in ("Play", "start"):
            return getattr(import_module("parlour.play"), name)
        if name == "RefusedError":
            return import_module("parlour.errors").RefusedError
        if name in ("bots", "client", "env", "pictures", "words"):
            return import_module(f"parlour.{name}")
        raise AttributeError(f"module 'parlour' has no attribute {name!r}")
