"""Where the third-party sources are, and the project's own lists."""

from dataclasses import dataclass
from pathlib import Path

LISTS = Path(__file__).parent / "lists"


@dataclass(frozen=True)
class Sources:
    folder: Path

    @property
    def wordnet(self) -> Path:
        return self.folder / "deb" / "usr" / "share" / "wordnet"

    def dictionary(self, name: str) -> set[str]:
        return set((self.folder / "deb" / "usr" / "share" / "dict" / name).read_text(encoding="utf-8").split())


def word_file(name: str) -> list[str]:
    """The entries of one of the project's own lists, which commas and line ends part."""
    lines = (LISTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [entry.strip() for line in lines if not line.startswith("#") for entry in line.split(",") if entry.strip()]
