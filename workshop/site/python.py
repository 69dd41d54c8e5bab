"""The site's Python: Pyodide, its libraries and the pure part of parlour, in bundles that change independently."""

import gzip
import hashlib
import io
import json
import re
import shutil
import tarfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from parlour.words.language import ENGLISH, language_codes
from workshop.site.tools import PYTHON, ROOT, node

HERE = Path(__file__).parent
SITE_PACKAGES = f"lib/python{PYTHON}/site-packages"

_NOT_FOR_PLAY = re.compile(
    r"^numpy/(f2py|fft|polynomial|random|testing)/|/(tests|include|pkgconfig)/|\.dist-info/|_tests\.|\.(pyi|pxd|a)$"
)
_NEEDS_A_COMPUTER = ("cli", "env", "server", "simulation", "static", "store")
_LIGHT = ("language.toml", "cards.txt")
"""The files of a language that are read to offer it. The others are downloaded when a table needs them."""


def stage(fetched: Path, work: Path) -> None:
    """Lays out `work/packages`, from which Pyodide can import parlour."""
    for wheel in fetched.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(
                work / "packages", [name for name in archive.namelist() if not _NOT_FOR_PLAY.search(name)]
            )
    ignored = shutil.ignore_patterns("__pycache__", "*.webp", "NOTICE.txt", *_NEEDS_A_COMPUTER)
    shutil.copytree(ROOT / "src" / "parlour", work / "packages" / "parlour", ignore=ignored)
    for path in (work / "packages/parlour/pictures/deck/text").iterdir():
        if path.stem != ENGLISH:  # The page has its own.
            path.unlink()


def run_in_pyodide(fetched: Path, work: Path, script: Path) -> str:
    """What the script prints."""
    return node(HERE / "in_pyodide.mjs", fetched / "package", work, script)


def write(fetched: Path, work: Path, site: Path) -> dict:
    """Fills `site/python`, and gives its part of the `Listing` in `web/src/site/worker/files.ts`."""
    stage(fetched, work)
    run_in_pyodide(fetched, work, HERE / "precompile.py")
    packages, pyodide = work / "packages", fetched / "package"
    (site / "python").mkdir()

    def keep(title: str, data: bytes) -> str:
        # A host may take `.gz` for an encoding, and undo it.
        name = f"python/{title}-{hashlib.sha256(data).hexdigest()[:12]}.bin"
        (site / name).write_bytes(gzip.compress(data, mtime=0))
        return name

    def place(path: Path) -> str:
        return f"{SITE_PACKAGES}/{path.relative_to(packages).as_posix()}"

    def bundle(title: str, paths: Iterable[Path]) -> str:
        return keep(title, _tar({place(path): path.read_bytes() for path in paths}))

    left = {path for path in packages.rglob("*") if path.is_file()}
    words = {}
    for code in language_codes():
        folder = packages / "parlour" / "words" / "data" / code
        if heavy := sorted(path for path in left if path.is_relative_to(folder) and path.name not in _LIGHT):
            words[code] = {"bundle": bundle(f"words-{code}", heavy), "paths": [f"/{place(path)}" for path in heavy]}
            left -= set(heavy)
    own = {path for path in left if path.is_relative_to(packages / "parlour")}
    python = {
        "loader": keep("loader", (pyodide / "pyodide.mjs").read_bytes()),
        "module": keep("module", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "wasm": keep("wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "library": keep("library", (work / "library.zip").read_bytes()),
        "packages": [bundle("wheels", left - own), bundle("parlour", own)],
    }
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    return {"python": python, "lock": lock, "words": words, "pivot": ENGLISH}


def licences(fetched: Path) -> list[str]:
    texts = [path.read_text(encoding="utf-8") for path in (HERE / "NOTICE.txt", *sorted(HERE.glob("licences/*")))]
    for wheel in sorted(fetched.glob("*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if ".dist-info/licenses/" in name and name[-1] != "/"]
            texts += [f"{name}\n\n{archive.read(name).decode(errors='replace')}" for name in names]
    return texts


def _tar(files: dict[str, bytes]) -> bytes:
    """The same bytes for the same files, so that an update downloads only what has changed."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()
