"""Tokens, scores and winners."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random

from msgspec import Struct

from parlour.games.game import Outcome, Seat
from parlour.games.medium.seating import partners_in
from parlour.games.medium.state import ATTEMPTS, AppealKind, Attempt, Pair, PastTurn, State, Turn

ESP_POINTS = 2
_OF_EACH_VALUE = 9


class Score(Struct, frozen=True, gc=False):
    seats: tuple[Seat, Seat]
    tokens: tuple[int, ...]
    """Their values, in the order they were won."""
    unused_esp: int
    total: int
    won: bool
    claimed: int = 0
    """The part of `total` that someone alone with bots gave themselves by appeal. A best score leaves it out."""


class Standing(Struct, frozen=True, gc=False):
    """How a pair stands while its tokens are face down."""

    seats: tuple[Seat, Seat]
    tokens: tuple[int, ...]
    """How many it has from each pile."""
    least: int
    most: int


def summarise(turn: Turn) -> PastTurn:
    """What a turn with at least one attempt has come to."""
    first, last = turn.attempts[0], turn.attempts[-1]
    reasons = tuple(tuple(said.reason for said in attempt.said) for attempt in turn.attempts)
    linkers = (turn.linker,) if turn.linker is not None and turn.linker in first.matched else ()
    partners = turn.pair if last.melded else ()
    meld_by, link_by = _won_by(last, partners), _won_by(first, linkers)
    return PastTurn(
        cards=turn.cards,
        words=tuple(tuple(said.word for said in attempt.said) for attempt in turn.attempts),
        meld=len(turn.attempts) if partners else 0,
        appealed=bool(meld_by),
        linker=turn.linker,
        linked=bool(linkers),
        cleared=turn.cleared,
        reasons=reasons if any(map(any, reasons)) else (),
        cut_off=tuple(said.seat for said in last.said if said.cut_off),
        link_appealed=bool(link_by),
        claimed=(partners if meld_by == "claim" else ()) + (linkers if link_by == "claim" else ()),
    )


def _won_by(attempt: Attempt, seats: tuple[Seat, ...]) -> AppealKind | None:
    """The kind of appeal that brought the last of these seats into an attempt's match, if it took one."""
    won = (each.kind for each in reversed(attempt.verdicts) if not set(seats).isdisjoint(each.gained))
    return next(won, None)


def _pile_won(seats: tuple[Seat, Seat], partners: tuple[Seat, Seat], turn: PastTurn) -> tuple[int, bool] | None:
    """The pile, from 0, that a turn gives a pair a token from, and whether that token is the linker's.

    The partners take from their attempt's pile (M8). A linker's token counts for each pair they are in (M22).
    """
    if turn.meld and partners[0] in seats and partners[1] in seats:
        return turn.meld - 1, False
    return (0, True) if turn.linked and turn.linker in seats else None


def award(pairs: tuple[Pair, ...], turn: Turn, tokens: int = 1) -> tuple[Pair, ...]:
    """The pairs with a turn's tokens added, or with `tokens=-1` taken away again."""
    if not any(attempt.matched for attempt in turn.attempts):
        return pairs
    summary, awarded = summarise(turn), []
    for pair in pairs:
        if won := _pile_won(pair.seats, turn.pair, summary):
            pair = Pair(pair.seats, tuple(had + tokens * (pile == won[0]) for pile, had in enumerate(pair.tokens)))
        awarded.append(pair)
    return tuple(awarded)


def standings(state: State) -> tuple[Standing, ...]:
    """Each pair's tokens, with any that this turn has won so far, and the bounds of its score."""
    winning = state.phase != "over" and any(attempt.matched for attempt in state.turn.attempts)
    return _standings(state.pairs, state.turn if winning else None, state.links + state.clears)


@lru_cache(maxsize=1024)  # Every seat's view asks, move after move.
def _standings(pairs: tuple[Pair, ...], turn: Turn | None, unused_esp: tuple[Seat, ...]) -> tuple[Standing, ...]:
    shown = []
    for pair in award(pairs, turn) if turn else pairs:
        least = sum(tokens * _lower_value(attempt) for attempt, tokens in enumerate(pair.tokens, 1))
        least += ESP_POINTS * sum(seat in pair.seats for seat in unused_esp)
        shown.append(Standing(pair.seats, pair.tokens, least, least + sum(pair.tokens)))
    return tuple(shown)


def _lower_value(attempt: int) -> int:
    """A token from an attempt's pile is worth this or one more (M2)."""
    return 2 * (ATTEMPTS - attempt) + 1


def pile(seed: int, attempt: int) -> Iterator[int]:
    """The values in an attempt's pile from the top, and in the fresh piles that replace it (M2)."""
    for fresh in count():
        yield from _shuffled_pile(seed, attempt, fresh)


@lru_cache(maxsize=64)  # Every view of a finished game asks for them.
def _shuffled_pile(seed: int, attempt: int, fresh: int) -> tuple[int, ...]:
    low = _lower_value(attempt)
    values = [low, low + 1] * _OF_EACH_VALUE
    Random(f"{seed} {attempt} {fresh}").shuffle(values)
    return tuple(values)


def token_values(state: State) -> Iterator[tuple[int, int]]:
    """For each past turn, what the pair's token and the linker's are worth, or 0. It is secret until the end."""
    piles = {attempt: pile(state.seed, attempt) for attempt in range(1, ATTEMPTS + 1)}
    for turn in state.past:
        yield next(piles[turn.meld]) if turn.meld else 0, next(piles[1]) if turn.linked else 0


def scores(state: State) -> tuple[Score, ...]:
    """Each pair's points at the end: its tokens and its unused ESP cards (M17, M20)."""
    tokens: dict[Pair, list[int]] = {pair: [] for pair in state.pairs}
    claimed = dict.fromkeys(state.pairs, 0)
    for number, (turn, (points, link_points)) in enumerate(zip(state.past, token_values(state), strict=True)):
        partners = partners_in(number, state.first_player, state.players, state.options)
        for pair in state.pairs if points or link_points else ():
            if won := _pile_won(pair.seats, partners, turn):
                value, winner = (link_points, turn.linker) if won[1] else (points, partners[0])
                tokens[pair].append(value)
                claimed[pair] += value * (winner in turn.claimed)
    unused = {pair: sum(seat in pair.seats for seat in state.links + state.clears) for pair in state.pairs}
    totals = {pair: sum(tokens[pair]) + ESP_POINTS * unused[pair] for pair in state.pairs}
    best = max(totals.values())
    return tuple(
        Score(pair.seats, tuple(tokens[pair]), unused[pair], totals[pair], totals[pair] == best, claimed[pair])
        for pair in state.pairs
    )


def outcome(state: State) -> Outcome | None:
    """The winners and the sets that were played, once the game is over."""
    if state.phase != "over":
        return None
    winners = {seat for score in scores(state) if score.won for seat in score.seats}
    return Outcome(tuple(sorted(winners)), state.sets)
