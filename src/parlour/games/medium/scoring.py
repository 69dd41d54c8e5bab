"""Tokens, scores and winners."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random

from msgspec import Struct

from parlour.games.game import Outcome, Seat
from parlour.games.medium.seating import partners_in
from parlour.games.medium.state import ATTEMPTS, Pair, PastTurn, State, Turn

ESP_POINTS = 2
_OF_EACH_VALUE = 9


class Score(Struct, frozen=True, gc=False):
    seats: tuple[Seat, Seat]
    tokens: tuple[int, ...]
    """Their values, in the order they were won."""
    unused_esp: int
    total: int
    won: bool


def summarise(turn: Turn) -> PastTurn:
    last = turn.attempts[-1]
    return PastTurn(
        cards=turn.cards,
        words=tuple(tuple(said.word for said in attempt.said) for attempt in turn.attempts),
        meld=len(turn.attempts) if last.melded else 0,
        appealed=any(verdict.upheld and set(verdict.seats) == set(turn.pair) for verdict in last.verdicts),
        linker=turn.linker,
        linked=turn.linker in turn.attempts[0].matched,
        cleared=turn.cleared,
    )


def award(pairs: tuple[Pair, ...], partners: tuple[Seat, Seat], turn: PastTurn) -> tuple[Pair, ...]:
    """The pair takes from its attempt's pile (M8). A linker's token counts for each pair they are in (M22)."""
    if not turn.meld and not turn.linked:
        return pairs
    return tuple(_award(pair, partners, turn) for pair in pairs)


def _award(pair: Pair, partners: tuple[Seat, Seat], turn: PastTurn) -> Pair:
    if turn.meld and _is(pair, partners):
        pile = turn.meld - 1
    elif turn.linked and turn.linker in pair.seats:
        pile = 0
    else:
        return pair
    return Pair(pair.seats, tuple(tokens + (each == pile) for each, tokens in enumerate(pair.tokens)))


def _is(pair: Pair, partners: tuple[Seat, Seat]) -> bool:
    return partners[0] in pair.seats and partners[1] in pair.seats


def pile(seed: int, attempt: int) -> Iterator[int]:
    """The values in an attempt's pile from the top, and in the fresh piles that replace it (M2)."""
    for fresh in count():
        yield from _shuffled_pile(seed, attempt, fresh)


@lru_cache(maxsize=64)  # Every view of a finished game asks for them.
def _shuffled_pile(seed: int, attempt: int, fresh: int) -> tuple[int, ...]:
    low = 2 * (ATTEMPTS - attempt) + 1
    values = [low, low + 1] * _OF_EACH_VALUE
    Random(f"{seed} {attempt} {fresh}").shuffle(values)
    return tuple(values)


def token_values(state: State) -> Iterator[tuple[int, int]]:
    """For each past turn, what the pair's token and the linker's are worth, or 0. It is secret until the end."""
    piles = {attempt: pile(state.seed, attempt) for attempt in range(1, ATTEMPTS + 1)}
    for turn in state.past:
        yield next(piles[turn.meld]) if turn.meld else 0, next(piles[1]) if turn.linked else 0


def scores(state: State) -> tuple[Score, ...]:
    """M17, M20."""
    tokens: dict[Pair, list[int]] = {pair: [] for pair in state.pairs}
    for number, (turn, (points, link_points)) in enumerate(zip(state.past, token_values(state), strict=True)):
        if not points and not link_points:
            continue
        partners = partners_in(number, state.first_player, state.players, state.options)
        for pair, values in tokens.items():
            if points and _is(pair, partners):
                values.append(points)
            elif link_points and turn.linker in pair.seats:
                values.append(link_points)
    unused = {pair: sum(seat in pair.seats for seat in state.links + state.clears) for pair in state.pairs}
    totals = {pair: sum(tokens[pair]) + ESP_POINTS * unused[pair] for pair in state.pairs}
    best = max(totals.values())
    return tuple(
        Score(pair.seats, tuple(tokens[pair]), unused[pair], totals[pair], totals[pair] == best) for pair in state.pairs
    )


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    winners = {seat for score in scores(state) if score.won for seat in score.seats}
    return Outcome(tuple(sorted(winners)), state.sets)
