"""Setting up (Y1–Y5), and the ghost's hand, deck and discards."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from parlour.games.game import Refusal, Setup
from parlour.games.mysterium import refusals
from parlour.games.mysterium.numbers import CROWS, HAND_SIZE, KINDS, PLAYERS, TOKENS, cards_laid, psychics_each
from parlour.games.mysterium.state import Card, Meaning, Options, Psychic, State
from parlour.pictures.deck import built_in_ids


def check(players: int, options: Options, own: Mapping[str, int]) -> Refusal | None:
    """Why the game can't start: the number of players, or too few pictures in a deck of one's own."""
    if players not in PLAYERS:
        return refusals.wrong_player_count(PLAYERS[0], PLAYERS[-1])
    psychics = (players - 1) * psychics_each(players, options.lone_psychics)
    laid = cards_laid(players, options.difficulty, options.extra_cards)
    needs = {"vision": HAND_SIZE + psychics} | dict.fromkeys(KINDS, laid)
    for kind, needed in needs.items():
        if 0 < own.get(kind, 0) < needed:
            return refusals.too_few_pictures(kind, needed, own[kind])
    return None


def start(setup: Setup[Options]) -> State:
    """Lay the table, and deal each psychic's answers and the ghost's hand (Y1–Y5)."""
    rng = Random(setup.seed)
    players = setup.players
    box = {kind: setup.own.get(kind) or cards for kind, cards in built_in_ids().items()}
    last_seen = {card: place for place, card in enumerate(setup.seen)}
    count = cards_laid(players, setup.options.difficulty, setup.options.extra_cards)
    table = tuple(lay_out(box[kind], count, last_seen, rng) for kind in KINDS)
    each = psychics_each(players, setup.options.lone_psychics)
    seats = [seat for seat in range(players) if seat != setup.lead for _ in range(each)]
    visions = tuple(rng.sample(box["vision"], len(box["vision"])))
    return State(
        options=setup.options,
        players=players,
        ghost=setup.lead,
        bots=tuple(sorted(setup.bots)),
        instant=setup.instant,
        seed=setup.seed,
        table=table,
        psychics=tuple(Psychic(seat, TOKENS[players], TOKENS[players]) for seat in seats),
        crows_left=CROWS[setup.options.difficulty],
        answers=tuple(zip(*(rng.sample(row, len(seats)) for row in table), strict=True)),
        meanings=(Meaning(),) * len(seats),
        hand=visions[:HAND_SIZE],
        deck=visions[HAND_SIZE:],
    )


def lay_out(cards: Sequence[Card], count: int, last_seen: Mapping[Card, int], rng: Random) -> tuple[Card, ...]:
    """The cards that this table has gone longest without, in no telling order."""
    freshest = sorted(rng.sample(cards, len(cards)), key=lambda card: last_seen.get(card, -1))
    return tuple(rng.sample(freshest[:count], count))


def shuffle(state: State, cards: Sequence[Card]) -> tuple[State, tuple[Card, ...]]:
    """The cards in a new order, and the state that will shuffle differently next time."""
    rng = Random(f"{state.seed}/{state.shuffles}")
    return replace(state, shuffles=state.shuffles + 1), tuple(rng.sample(cards, len(cards)))


def refill(state: State) -> State:
    """Draw back to seven, or as near to it as the deck and the discards allow (Y7)."""
    short = HAND_SIZE - len(state.hand)
    deck, discards = state.deck, state.discards
    if short > len(deck) and discards:
        state, shuffled = shuffle(state, discards)
        deck, discards = deck + shuffled, ()
    return replace(state, hand=state.hand + deck[:short], deck=deck[short:], discards=discards)


def hand_without(state: State, cards: tuple[Card, ...]) -> tuple[Card, ...] | None:
    """The rest of the hand, or `None` unless these are one or more different cards from it."""
    rest = tuple([card for card in state.hand if card not in cards])
    return rest if cards and len(rest) + len(cards) == len(state.hand) else None
