"""The picture trials on paper, for a viewer that is not a program: a person, or a model in a chat."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from parlour.decisions import Failure
from parlour.games.game import Action
from parlour.games.mysterium.actions import GiveVision, PlacePawn
from parlour.games.mysterium.state import State
from parlour.pictures.contact_sheets import draw
from parlour.simulation.games import SimulatedGame
from parlour.simulation.rates import Tally
from parlour.simulation.runs import event_loop
from parlour.simulation.suites import GIVING, READING, Role

_LETTERS = "ABCDEF"
_WIDTH, _HEIGHT = 1400, 280


class Answers(Struct, frozen=True, forbid_unknown_fields=True):
    """By the number of the trial."""

    give: dict[int, list[int]] = {}
    """The cards of the hand, from 1, that would lead to the answer."""
    read: dict[int, str] = {}
    """The letter of the candidate that the vision means."""


class _Viewer:
    def __init__(self, look: Callable[[State], Action | None]) -> None:
        self._look = look

    async def choose(self, state: Any, shown: object) -> Action | Failure | None:
        return self._look(state)


def _trial(role: Role, number: int, look: Callable[[State], Action | None]) -> Tally:
    game = SimulatedGame(role.plan("mysterium", "random"), role.numbers.start + number)
    game.players[role.seat] = _Viewer(look)
    return event_loop().run_until_complete(game.play()).tally


def _candidates(state: State) -> dict[str, str]:
    return dict(zip(_LETTERS, state.table[len(state.psychics[0].found)], strict=True))


def _giving_rows(number: int) -> list[Mapping[str, str]]:
    rows: list[Mapping[str, str]] = []

    def look(state: State) -> Action:
        cards = _candidates(state).items()
        rows.append({f"{number} ANSWER" if card in state.answers[0] else f"decoy {at}": card for at, card in cards})
        rows.append({str(place): card for place, card in enumerate(state.hand, 1)})
        return GiveVision(1, 0, state.hand[:1])

    _trial(GIVING, number, look)
    return rows


def _reading_rows(number: int) -> list[Mapping[str, str]]:
    cards: list[tuple[str, str]] = []

    def look(state: State) -> Action:
        cards.extend((f"{number} VISION {at}", card) for at, card in enumerate(state.psychics[0].visions[0], 1))
        cards.extend(_candidates(state).items())
        return PlacePawn(1, 0, _candidates(state)["A"])

    _trial(READING, number, look)
    return [dict(cards[:-4]), dict(cards[-4:])]


def draw_sheet(numbers: range, folder: Path) -> None:
    """These trials on one sheet for each role, with a line between them."""
    name = f"{numbers[0]}.png" if len(numbers) == 1 else f"{numbers[0]}-{numbers[-1]}.png"
    for role, rows_of in (("give", _giving_rows), ("read", _reading_rows)):
        rows = [row for number in numbers for row in (*rows_of(number), {})]
        draw(rows[:-1], _HEIGHT, folder / role / name, _WIDTH)


def score(answers: Answers) -> dict[str, list[Tally]]:
    """The trials' results by role. Raises `ValueError` for an answer that is not on its sheet."""

    def give(number: int, places: list[int]) -> Tally:
        if not places or len(set(places)) < len(places) or not set(places) <= set(range(1, 8)):
            raise ValueError(f"The answer to give/{number} should be different numbers from 1 to 7.")
        return _trial(GIVING, number, lambda state: GiveVision(1, 0, tuple(state.hand[place - 1] for place in places)))

    def read(number: int, letter: str) -> Tally:
        if letter not in list(_LETTERS):
            raise ValueError(f"The answer to read/{number} should be a letter from A to F.")
        return _trial(READING, number, lambda state: PlacePawn(1, 0, _candidates(state)[letter]))

    return {
        GIVING.name: [give(number, places) for number, places in answers.give.items()],
        READING.name: [read(number, letter.strip().upper()) for number, letter in answers.read.items()],
    }
