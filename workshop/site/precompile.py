"""Runs in Pyodide, and puts bytecode in the place of each module that a game imports.

A browser keeps no `__pycache__`, so it would compile them at every start. All other modules stay, as source.
"""

import importlib.util
import marshal
import sys
from pathlib import Path
from random import Random

import parlour.site.tables
from parlour.bots import smart_action
from parlour.games.registry import GAMES

PACKAGES = Path("/work/packages")
LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


def play_a_little(game: str) -> None:
    play, rng = parlour.start(game, players=2, seed=0), Random(0)
    for _ in range(10):
        for seat in range(2):
            if action := smart_action(play.view(seat), rng):
                play = play.apply(seat, action)


def bytecode(source: bytes, name: str) -> bytes:
    # Other people's docstrings are a third of their modules' size.
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if name.startswith("parlour/") else 2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main() -> None:
    for game in GAMES:
        play_a_little(game)
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    import zipfile

    for path in sorted(PACKAGES.rglob("*.py")):
        name = path.relative_to(PACKAGES).as_posix()
        if str(path) in imported or name.startswith("parlour/"):
            path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), name))
            path.unlink()
    # It is not compressed here, as the browser inflates the whole of it faster than Python would its parts.
    with zipfile.ZipFile(LIBRARY) as old, zipfile.ZipFile("/work/library.zip", "w") as new:
        for name in old.namelist():
            if f"{LIBRARY}/{name}" in imported:
                new.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(old.read(name), name))
            else:
                new.writestr(zipfile.ZipInfo(name), old.read(name))


main()
