"""Mysterium as numbers."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.env.adapter import Draft
from parlour.games.game import Action
from parlour.games.mysterium import actions
from parlour.games.mysterium.numbers import HAND_SIZE, KINDS
from parlour.games.mysterium.state import Options, Psychic
from parlour.games.mysterium.view import PlayView
from parlour.pictures.deck import built_in, describe

ROW, PSYCHICS, HOURS = 9, 6, 7
"""The most cards of a kind on the table, psychics and hours."""

# Where each kind of action starts.
PICK, GIVE, CROW, VERDICTS, PAWN, AGREE, DISAGREE, READY, GROUP, GIVE_WAY, _END = accumulate(
    (HAND_SIZE, PSYCHICS, 1, 1, ROW, PSYCHICS, PSYCHICS, 1, PSYCHICS, 1), initial=0
)


@cache
def _numbers() -> dict[str, int]:
    return {card: number for number, card in enumerate(sorted(built_in()))}


def _marked(cards: Iterable[str | None]) -> NDArray[np.float32]:
    row = np.zeros(len(_numbers()), np.float32)
    row[[_numbers()[card] for card in cards if card]] = 1
    return row


def _slots(groups: Sequence[Iterable[str | None]], count: int) -> list[NDArray[np.float32]]:
    return [_marked(groups[at] if at < len(groups) else ()) for at in range(count)]


def _paths(cards: Iterable[str]) -> list[str]:
    return [describe(card)["path"] for card in cards]


def _guessing(view: PlayView) -> int | None:
    """This seat's psychic whose pawn is still to be placed."""
    return next((at for at in view.may.place_pawn if view.psychics[at].pawn is None), None)


def _row(view: PlayView) -> tuple[str, ...]:
    psychic = _guessing(view)
    return () if psychic is None else view.table[len(view.psychics[psychic].found)]


def _visions(psychic: Psychic) -> list[str]:
    return list(chain.from_iterable(psychic.visions))


class MysteriumSpaces:
    actions = _END

    def __init__(self, options: Options) -> None:
        """Every option leaves the spaces as they are."""

    def features(self, view: PlayView, draft: Draft) -> NDArray[np.float32]:
        """Rows that mark cards of the deck, and a last row for the hour and the psychics."""
        psychics, finale = view.psychics, view.finale
        facts = np.zeros(len(_numbers()), np.float32)
        facts[view.hour - 1] = 1
        facts[HOURS] = view.crows_left / 3
        for at, one in enumerate(psychics):
            own = (one.seat == view.seat, at == _guessing(view), len(one.found) / len(KINDS), min(1, one.level / 20))
            facts[HOURS + 1 + 4 * at :][:4] = own
        rows = [
            *_slots([[card] for card in view.hand], HAND_SIZE),
            *_slots([[card] for card in _row(view)], ROW),
            *_slots([_visions(one) for one in psychics], PSYCHICS),
            *_slots([one.wrong for one in psychics], PSYCHICS),
            *_slots([[one.pawn] for one in psychics], PSYCHICS),
            *_slots(view.answers, PSYCHICS),
            *_slots(finale.groups if finale else (), PSYCHICS),
            _marked(chain.from_iterable(view.table)),
            _marked(draft),
            _marked(finale.shown if finale else ()),
            facts,
        ]
        return np.stack(rows)

    def choices(self, view: PlayView, draft: Draft) -> dict[int, Action | Draft]:
        return dict(_ghost_choices(view, draft) if view.seat == view.ghost else _psychic_choices(view))

    def info(self, view: PlayView, draft: Draft) -> dict[str, Any]:
        return {
            "phase": view.phase,
            "hand": _paths(view.hand),
            "picked": _paths(draft),
            "psychic": _guessing(view),
            "candidates": _paths(_row(view)),
            "table": [_paths(row) for row in view.table],
            "visions": [_paths(_visions(one)) for one in view.psychics],
            "answers": [_paths(trio) for trio in view.answers],
            "groups": [_paths(trio) for trio in view.finale.groups] if view.finale else [],
            "shown": _paths(view.finale.shown) if view.finale else [],
        }

    def score(self, view: PlayView) -> float:
        found = sum(len(one.found) for one in view.psychics) / (len(KINDS) * len(view.psychics))
        return found + (view.phase == "won")

    def describe(self, view: PlayView) -> Iterator[str]:
        yield f"Hour {view.hour}: {view.phase}"
        for at, one in enumerate(view.psychics):
            yield f"Psychic {at} (seat {one.seat}) has found {len(one.found)} of {len(KINDS)}, at level {one.level}"
            yield from (f"  sees: {built_in()[card].description}" for card in _visions(one))


def _ghost_choices(view: PlayView, draft: Draft) -> Iterator[tuple[int, Action | Draft]]:
    if view.phase == "verdicts":
        yield VERDICTS, actions.GiveVerdict(view.hour)
        return
    if not view.finale or len(draft) < len(KINDS):
        yield from ((PICK + at, (*draft, card)) for at, card in enumerate(view.hand) if card not in draft)
    if draft and view.may.spend_crow:
        yield CROW, actions.SpendCrow(view.crows_used, draft)
    if view.finale and len(draft) == len(KINDS):
        yield from ((GROUP + at, actions.ChooseCulprit(at, draft)) for at in range(len(view.finale.groups)))
    if draft:
        yield from ((GIVE + at, actions.GiveVision(view.hour, at, draft)) for at in view.may.give_vision)


def _psychic_choices(view: PlayView) -> Iterator[tuple[int, Action | Draft]]:
    if view.finale and view.seat in view.finale.voted:
        yield GIVE_WAY, actions.GiveWay()
    elif view.finale:
        yield from ((GROUP + at, actions.CastVote(at)) for at in range(len(view.finale.groups)))
    elif (psychic := _guessing(view)) is not None:
        yield from ((PAWN + at, actions.PlacePawn(view.hour, psychic, card)) for at, card in enumerate(_row(view)))
    else:
        yield READY, actions.Ready(view.hour)
        for first, agrees, open_to in ((AGREE, True, view.may.agree), (DISAGREE, False, view.may.disagree)):
            for at in open_to:
                other = view.psychics[at]
                if other.pawn and all(view.psychics[token.owner].seat != view.seat for token in other.tokens):
                    yield first + at, actions.PlaceToken(view.hour, at, other.pawn, agrees)
