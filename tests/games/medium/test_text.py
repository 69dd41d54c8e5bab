"""The catalogue and the manual keep up with the rules."""

import re
from pathlib import Path
from typing import get_args

from parlour.games.medium import GAME
from parlour.games.medium.reason import Link
from parlour.games.medium.view import Move
from parlour.words.language import get_language
from tests.catalogue import CATALOGUE

SETS = get_language("en").sets
ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/medium.md").read_text(encoding="utf-8")
TAGS = {action.__struct_config__.tag for action in get_args(GAME.action_type)}


def test_the_page_has_a_sentence_for_each_refusal():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src/parlour/games/medium").glob("*.py"))
    assert {f"refusal.{code}" for code in re.findall(r'Refusal\(\s*"(\w+)"', source)} <= set(CATALOGUE)


def test_the_page_names_each_set_and_each_link():
    assert [CATALOGUE[f"medium.set.{each.id}"] for each in SETS] == [each.name for each in SETS]
    assert [link for link in get_args(Link) if f"medium.why.{link}" not in CATALOGUE] == []


def test_a_view_can_offer_each_action():
    assert set(get_args(Move)) == TAGS


def test_the_manual_names_each_option_action_set_and_link():
    names = [*GAME.options_type.__struct_fields__, *TAGS, *(each.id for each in SETS), *get_args(Link)]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []
