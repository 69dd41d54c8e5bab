"""Writes a static site that plays in the browser alone. `docs/site.md` says how to publish it."""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from parlour.site.tables import describe_site
from workshop.site import client, python, tools

_LISTING = "files-{}.json"


def build(site: Path, work: Path, source: str | None) -> None:
    fetched = tools.fetch()
    listing = client.write(site) | python.write(fetched, work, site)
    with (site / "licences.txt").open("a", encoding="utf-8") as file:
        file.writelines(f"\n\n\n{text}" for text in python.licences(fetched))
    files = sorted(path for path in site.glob("*/*") if f"pictures/{path.name}" not in listing["large"])
    listing["sizes"] = {path.relative_to(site).as_posix(): path.stat().st_size for path in files}
    data = json.dumps(listing, separators=(",", ":")).encode()
    name = _LISTING.format(hashlib.sha256(data).hexdigest()[:12])
    (site / name).write_bytes(data)
    client.finish_page(site, {"listing": name, "info": describe_site(), "source": source})
    (site / ".nojekyll").touch()  # Or GitHub Pages would leave out any file whose name begins with an underscore.


def check_room(folder: Path) -> None:
    """Only an earlier site is ever overwritten."""
    page = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        sys.exit(f"{folder} is a file. Name a folder for the site.")
    if page.is_file() and client.MARK.encode() in page.read_bytes():
        return
    ours = ("index.html", "assets", "pictures", "python", "manifest.json", "service-worker.js", "licences.txt")
    if taken := [name for name in ours if (folder / name).exists()]:
        sys.exit(f"{folder} holds {', '.join(taken)}, which the site would replace. Name another folder.")


def move_in(site: Path, folder: Path) -> None:
    """Replaces an earlier site, and leaves all else, such as `.git` or `CNAME`."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(_LISTING.format("[0-9a-f]" * 12)):
        old.unlink()
    for path in site.iterdir():
        if (folder / path.name).is_dir():
            shutil.rmtree(folder / path.name)
        shutil.move(path, folder / path.name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--source", metavar="URL", help="where visitors can download Parlour, to host their friends")
    arguments = parser.parse_args()
    if arguments.source and not arguments.source.startswith(("https://", "http://")):
        parser.error("--source takes an address that begins with https://")
    check_room(arguments.folder)
    print("Building the site…", file=sys.stderr, flush=True)
    try:
        with tempfile.TemporaryDirectory() as temporary:
            site = Path(temporary, "site")
            build(site, Path(temporary, "work"), arguments.source)
            move_in(site, arguments.folder)
    except subprocess.CalledProcessError:
        sys.exit("The site could not be built. The first time it needs the internet, to fetch Pyodide.")
    except OSError as error:
        sys.exit(f"The site could not be written: {error}")
    print(f"The site is in {arguments.folder}. To try it: python3 -m http.server --directory {arguments.folder}")


if __name__ == "__main__":
    main()
