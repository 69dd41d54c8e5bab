"""The whole story of a finished game."""

from msgspec import Struct

from parlour.games.game import Seat
from parlour.games.medium.reason import Reason
from parlour.games.medium.scoring import Score, scores, token_values
from parlour.games.medium.seating import partners_in
from parlour.games.medium.state import State

_BEST_MELDS = 3


class RecapTurn(Struct, frozen=True, kw_only=True):
    pair: tuple[Seat, Seat]
    """In the order of their cards."""
    cards: tuple[str, ...]
    words: tuple[tuple[str | None, ...], ...]
    """For each attempt, the partners' words and then any linker's. `None` is silence; a spoken word is empty."""
    meld: int
    """The attempt, from 1, at which the partners matched, or 0."""
    appealed: bool
    """The meld was won by appeal."""
    points: int
    linker: Seat | None
    link_points: int
    cleared: Seat | None
    reasons: tuple[tuple[Reason | None, ...], ...] = ()
    """Why bots said their words. It is laid out like `words`, or empty if nobody gave a reason."""
    cut_off: tuple[Seat, ...] = ()
    """Who has no word in the last attempt only because someone else's silence ended the turn."""
    link_appealed: bool = False
    """The linker's token was won by appeal."""


class Recap(Struct, frozen=True):
    turns: tuple[RecapTurn, ...]
    best: tuple[int, ...]
    """The turns with the best melds, counted from 0."""
    scores: tuple[Score, ...]
    sets: tuple[str, ...]


def recap(state: State) -> Recap:
    """Every turn of a finished game with its tokens turned over, and the best melds."""
    turns = tuple(
        RecapTurn(
            pair=partners_in(number, state.first_player, state.players, state.options),
            cards=turn.cards,
            words=turn.words,
            meld=turn.meld,
            appealed=turn.appealed,
            points=points,
            linker=turn.linker,
            link_points=link_points,
            cleared=turn.cleared,
            reasons=turn.reasons,
            cut_off=turn.cut_off,
            link_appealed=turn.link_appealed,
        )
        for number, (turn, (points, link_points)) in enumerate(zip(state.past, token_values(state), strict=True))
    )

    def rank(number: int) -> tuple[int, ...]:
        """People's melds before bots', then the quickest, three minds before two, no appeal, and the most points."""
        turn = turns[number]
        by_bots = all(seat in state.bots for seat in turn.pair)
        return by_bots, turn.meld, not turn.link_points, turn.appealed, -turn.points

    melds = sorted((number for number, turn in enumerate(turns) if turn.meld), key=rank)
    return Recap(turns, tuple(melds[:_BEST_MELDS]), scores(state), state.sets)
