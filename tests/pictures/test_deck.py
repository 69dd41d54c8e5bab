import subprocess
import sys
from collections import Counter

from PIL import Image

from parlour.pictures.deck import FOLDER, KINDS, built_in, built_in_ids, describe, names
from parlour.pictures.entries import folder_entries
from parlour.pictures.export import export
from parlour.pictures.own import prepare


def test_every_card_has_its_files_and_its_size():
    assert all(built_in_ids()[kind] for kind in KINDS)
    for card in built_in().values():
        with Image.open(FOLDER / card.large) as large, Image.open(FOLDER / card.small) as small:
            assert large.size == (card.width, card.height)
            assert small.width < large.width


def test_every_card_but_a_vision_has_a_name_of_its_own():
    named = {card: describe(card)["name"] for card in built_in() if describe(card)["kind"] != "vision"}
    assert named == names()
    assert len(set(named.values())) == len(named)
    assert {"Madame Orlova, the fortune teller", "the glasshouse"} <= set(named.values())


def test_the_export_is_a_deck_of_ones_own(tmp_path):
    assert export(tmp_path) == export(tmp_path) == len(built_in())
    assert "game-icons.net" in (tmp_path / "NOTICE.txt").read_text(encoding="utf-8")
    entries = folder_entries(tmp_path)
    written = Counter((name.split("/")[0], read()) for name, read in entries)
    assert written == Counter((f"{card.kind}s", (FOLDER / card.large).read_bytes()) for card in built_in().values())
    one_of_each = {entry.name.split("/")[0]: entry for entry in entries}
    assert {prepare(name, read()).kind for name, read in one_of_each.values()} == set(KINDS)


def test_importing_loads_nothing_heavy():
    script = "import sys, parlour.pictures.own, parlour.pictures.export; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert not {"numpy", "PIL", "huggingface_hub"} & set(loaded)
