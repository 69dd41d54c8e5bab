"""Making the deck, and drawing from it."""

from random import Random

from msgspec.structs import replace

from parlour.games.game import Seat, Setup
from parlour.games.medium.options import HAND, SET_SIZE, Options, cards_needed, sets_needed
from parlour.games.medium.state import BALLS, State
from parlour.words.cards import SETS, WordSet
from parlour.words.judge import spellings


def choose_cards(setup: Setup[Options], rng: Random) -> tuple[list[str], tuple[str, ...]]:
    """The game's word cards, shuffled, and the ids of the sets among them (M3)."""
    needed = cards_needed(setup.players, setup.options)
    own = setup.own.get("word", ())
    if own and setup.options.own_words == "replace":
        return rng.sample(own, needed), ()

    cards = rng.sample(own, min(len(own), needed // 2))
    taken = {key for card in cards for key in spellings(card)}
    built_in: list[str] = []
    sets: list[str] = []
    for word_set in _sets_by_preference(setup, rng):
        if len(cards) + len(built_in) >= sets_needed(setup.players) * SET_SIZE:
            break
        sets.append(word_set.id)
        built_in += (word for word in word_set.words if not taken or taken.isdisjoint(spellings(word)))
    cards += rng.sample(built_in, needed - len(cards))
    rng.shuffle(cards)
    return cards, tuple(sets)


def _sets_by_preference(setup: Setup[Options], rng: Random) -> list[WordSet]:
    """The host's choice, then those never seen, then those seen longest ago."""
    last_seen = {name: when for when, name in enumerate(setup.seen)}
    shuffled = rng.sample(SETS, len(SETS))
    return sorted(shuffled, key=lambda each: (each.id not in setup.options.sets, last_seen.get(each.id, -1)))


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
