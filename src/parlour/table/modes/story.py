"""The twelve cases of the story. Their words are in the page's catalogue, under `story.NUMBER`."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from parlour.games.mysterium.state import State
from parlour.table.modes.mode import Case, Programme

GHOST = "Wren"
PSYCHICS = ("Agatha", "Barnaby", "Cordelia")
SEEDS = Path(__file__).with_name("seeds.json")
"""Each case's deals. `python -m workshop.story` chooses them."""


def _case(players: int, cast: str, *, par: int, ghost: bool = False, **options: Any) -> Programme:
    bots = (PSYCHICS if ghost else (GHOST, *PSYCHICS))[: players - 1]
    return Programme(bots, {"timer": "off", **options}, ghost, tuple(cast.split()), par)


PROGRAMMES = (
    _case(2, "2c83e8b6 4533381e", par=3, lone_psychics=True),
    _case(2, "2f8a6f2f 88e4b2b4", par=3, ghost=True, lone_psychics=True),
    _case(3, "1c4e98d0 c4755009", par=4, lone_psychics=True),
    _case(3, "e24182c4 85ce84df", par=4, ghost=True, lone_psychics=True),
    _case(4, "5258047c 77f3943e", par=4),
    _case(4, "abb271af ccfdf593", par=4, ghost=True),
    _case(2, "528498cc e0f8dde2", par=4, difficulty="medium", extra_cards=1),
    _case(4, "4fc74f99 a7af189a", par=5, ghost=True, difficulty="medium"),
    _case(4, "00b7719f 776dec8a", par=5, difficulty="medium", timer="strict", seconds=60),
    _case(4, "ec006c20 4ae31fc7", par=5, ghost=True, difficulty="hard"),
    _case(4, "8d79864b 1defe09f", par=5, difficulty="hard", hours=6),
    _case(4, "09ab5277 4deab5d6", par=5, ghost=True, difficulty="hard", hours=6, extra_cards=1),
)


@cache
def _seeds() -> list[list[int]]:
    return msgspec.json.decode(SEEDS.read_bytes(), type=list[list[int]])


def seed(case: Case) -> int:
    seeds = _seeds()[case.number - 1]
    return seeds[case.tries % len(seeds)]


def candles(state: State, par: int) -> int:
    return max(1, min(3, 3 + par - state.hour)) if state.phase == "won" else 0
