"""The third-party sources, fetched with their registries' own clients, and the project's own lists."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LISTS = Path(__file__).parent / "lists"
DEBIAN = ("wordnet-base", "wamerican", "wbritish", "wamerican-large", "wbritish-large", "wamerican-huge")
NPM = {"emojilib": "4.0.3", "naughty-words": "1.2.0"}


@dataclass(frozen=True)
class Sources:
    folder: Path

    def fetch(self) -> None:
        """Download whatever is not in the folder yet. Nothing is installed."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self.wordnet.exists():
            self._run("apt-get", "download", *DEBIAN)
            for package in self.folder.glob("*.deb"):
                self._run("dpkg", "-x", package.name, "deb")
        for name, version in NPM.items():
            if not (self.folder / name).exists():
                self._run("npm", "pack", f"{name}@{version}")
                shutil.unpack_archive(self.folder / f"{name}-{version}.tgz", self.folder / name, filter="data")

    def _run(self, *command: str) -> None:
        subprocess.run(command, cwd=self.folder, check=True)

    @property
    def wordnet(self) -> Path:
        return self.folder / "deb" / "usr" / "share" / "wordnet"

    def dictionary(self, name: str) -> set[str]:
        return set((self.folder / "deb" / "usr" / "share" / "dict" / name).read_text(encoding="utf-8").split())

    def npm_json(self, package: str, path: str) -> Any:
        return json.loads((self.folder / package / "package" / path).read_text(encoding="utf-8"))


def word_file(name: str) -> list[str]:
    """The entries of one of the project's own lists, which commas and line ends part."""
    lines = (LISTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [entry.strip() for line in lines if not line.startswith("#") for entry in line.split(",") if entry.strip()]
