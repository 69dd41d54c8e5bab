"""One hint and six candidates, between a bot and a viewer who shares none of its data."""

from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from parlour.bots.bot import BotContext
from parlour.bots.mysterium import ghost, psychic
from parlour.bots.mysterium.eye import Eye
from parlour.games.game import Setup
from parlour.games.mysterium import GAME
from parlour.games.mysterium.actions import GiveVision
from parlour.games.mysterium.state import Options, State
from workshop.blind.sheets import draw

TRIALS = 72
_LETTERS = "ABCDEF"


def _deal(seed: int, bots: frozenset[int]) -> tuple[State, int]:
    """A medium game of four, so six candidates. Only psychic 0 is waiting, for each kind in turn."""
    state, stage = GAME.start(Setup(4, Options("medium"), seed, bots)), seed % 3
    first, *others = state.psychics
    psychics = (replace(first, found=state.answers[0][:stage]), *(replace(one, dreaming=True) for one in others))
    return replace(state, psychics=psychics, crows_left=0), stage


def _rows(labelled: dict[str, str], stage: int) -> list[dict[str, str]]:
    items = list(labelled.items())
    return [dict(items[:3]), dict(items[3:])] if stage == 1 else [labelled]


def bot_hints(first_seed: int, folder: Path) -> None:
    """The bot is the ghost, with one hand and no crow. The viewer is to answer with a letter for each sheet."""
    for seed in range(first_seed, first_seed + TRIALS):
        state, stage = _deal(seed, frozenset({0}))
        decision = ghost.decide(GAME.view(state, 0), BotContext(Random(seed), seed))  # type: ignore[arg-type]
        assert decision and isinstance(decision.action, GiveVision)
        vision = {f"VISION {number}": card for number, card in enumerate(decision.action.cards, 1)}
        candidates = dict(zip(_LETTERS, state.table[stage], strict=True))
        draw([vision, *_rows(candidates, stage)], 380, folder / f"{seed}.jpg")


def viewer_was_right(seed: int, letter: str) -> bool:
    state, stage = _deal(seed, frozenset({0}))
    return state.table[stage][_LETTERS.index(letter)] == state.answers[0][stage]


def viewer_hints(first_seed: int, folder: Path) -> None:
    """The viewer is the ghost, and is to answer with one to three numbers from the hand for each sheet."""
    for seed in range(first_seed, first_seed + TRIALS):
        state, stage = _deal(seed, frozenset({1}))
        names = (f"decoy {letter}" for letter in _LETTERS)
        candidates = {"ANSWER" if card == state.answers[0][stage] else next(names): card for card in state.table[stage]}
        hand = {str(number): card for number, card in enumerate(state.hand, 1)}
        draw([*_rows(candidates, stage), hand], 380, folder / f"{seed}.jpg")


def bot_was_right(seed: int, numbers: list[int]) -> bool:
    state, stage = _deal(seed, frozenset({1}))
    given: Any = GAME.apply(state, 0, GiveVision(1, 0, tuple(state.hand[number - 1] for number in numbers)))
    card, _ = psychic.guess(GAME.view(given, 1), 0, Eye.of(seed, None, with_bot=False))  # type: ignore[arg-type]
    return card == state.answers[0][stage]
