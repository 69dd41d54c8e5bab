"""Making the deck, and drawing from it."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from parlour.games.game import Seat, Setup
from parlour.games.medium import bookmarks
from parlour.games.medium.options import HAND, SET_SIZE, Options, cards_needed, language_of, only_own_words, sets_needed
from parlour.games.medium.state import BALLS, State
from parlour.words.cards import WordSet


class Chosen(NamedTuple):
    cards: list[str]
    sets: tuple[str, ...]
    bookmarks: tuple[str, ...]


def choose_cards(setup: Setup[Options], rng: Random) -> Chosen:
    """The game's word cards, shuffled: from the guests, the table's own list and the built-in sets (M3)."""
    needed, spellings = cards_needed(setup.players, setup.options), language_of(setup.options).spellings
    own = setup.own.get("word", ())
    share = min(len(own), needed if only_own_words(setup.options) else needed // 2)
    listed, marks = bookmarks.take(own, share, setup.bookmarks, setup.seed)
    cards = _guests_words(setup, needed // 2, listed, rng)
    if len(cards) + share > needed:  # The listed words that make way for the guests' stay next in line.
        listed, marks = bookmarks.take(own, needed - len(cards), setup.bookmarks, setup.seed)
    cards += listed

    sets: list[str] = []
    if len(cards) < needed:
        taken = {key for card in cards for key in spellings(card)}
        built_in: list[str] = []
        for word_set in _sets_by_preference(setup, rng):
            if len(cards) + len(built_in) >= sets_needed(setup.players) * SET_SIZE:
                break
            sets.append(word_set.id)
            built_in += (word for word in word_set.words if not taken or taken.isdisjoint(spellings(word)))
        cards += rng.sample(built_in, needed - len(cards))
    rng.shuffle(cards)
    return Chosen(cards, tuple(sets), marks)


def _guests_words(setup: Setup[Options], most: int, listed: list[str], rng: Random) -> list[str]:
    """Up to `most` of the words that guests added, without any that doubles another, or one of `listed`."""
    spellings = language_of(setup.options).spellings
    taken = {key for word in listed for key in spellings(word)}
    words: list[str] = []
    for word in rng.sample(setup.guest_cards, len(setup.guest_cards)):
        if taken.isdisjoint(spellings(word)) and word not in (*listed, *words):
            words.append(word)
            taken |= spellings(word)
    return words[:most]


def _sets_by_preference(setup: Setup[Options], rng: Random) -> list[WordSet]:
    """The host's choice, and then themed and mixed sets by turns: those never seen, then those seen longest ago."""
    sets = language_of(setup.options).sets
    last_seen = {name: when for when, name in enumerate(setup.seen)}
    freshest = sorted(rng.sample(sets, len(sets)), key=lambda each: last_seen.get(each.id, -1))
    order = [each for each in freshest if each.id in setup.options.sets]
    rest = [each for each in freshest if each.id not in setup.options.sets]
    while rest:
        order.append(next((each for each in rest if not order or each.mixed != order[-1].mixed), rest[0]))
        rest.remove(order[-1])
    return order


def hide_balls(cards: list[str], bottom: int, rng: Random) -> tuple[str | None, ...]:
    """Shuffle the crystal balls in among the last `bottom` cards (M4)."""
    below: list[str | None] = [*cards[-bottom:], *[None] * BALLS]
    rng.shuffle(below)
    return (*cards[:-bottom], *below)


def replaceable(state: State) -> int:
    """How many word cards are left to draw. Anyone can work this out."""
    return len(state.deck) - (BALLS - state.balls)


def refill(state: State, *seats: Seat) -> State:
    """Each draws back to six, past any crystal ball (M13), as far as the deck allows (M16)."""
    hands, balls, drawn = list(state.hands), state.balls, 0
    for seat in seats:
        while len(hands[seat]) < HAND and drawn < len(state.deck):
            card = state.deck[drawn]
            drawn += 1
            if card is None:
                balls += 1
            else:
                hands[seat] += (card,)
    return replace(state, hands=tuple(hands), deck=state.deck[drawn:], balls=balls)


def without(state: State, seat: Seat, cards: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """All hands, after these cards have left one of them."""
    hands = list(state.hands)
    hands[seat] = tuple(card for card in hands[seat] if card not in cards)
    return tuple(hands)


def picked_up(state: State) -> tuple[tuple[str, ...], ...]:
    """All hands, after this turn's cards have gone back to those who played them."""
    hands = list(state.hands)
    for seat, card in zip(state.turn.pair, state.turn.cards, strict=False):
        hands[seat] += (card,)
    return tuple(hands)
