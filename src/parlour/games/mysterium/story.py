"""A finished game, told in plain English."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from parlour.games.mysterium.finale import TieBreak
from parlour.games.mysterium.numbers import KINDS
from parlour.games.mysterium.state import Card, Dream, Finale, Meaning, Reason
from parlour.games.mysterium.view import Recap
from parlour.games.record import EarlierPlayer, names_at
from parlour.pictures.deck import built_in
from parlour.pictures.deck import names as card_names

TIES = {"level": "by the higher clairvoyancy", "age": "as the eldest's", "talk": "when the two had differed"}


def tell(recap: Recap, names: Sequence[str], earlier: Sequence[EarlierPlayer] = ()) -> Iterator[str]:
    """The recap as lines of text. `names` has the name in each seat."""
    ghost = names_at(names, earlier, 0)[recap.ghost]
    yield f"Mysterium on {recap.difficulty}, with {ghost} as the ghost."
    for hour, dreams in groupby(recap.dreams, key=lambda dream: dream.verdict.hour):
        then = names_at(names, earlier, hour - 1)
        yield f"Hour {hour}" if then[recap.ghost] == ghost else f"Hour {hour}, with {then[recap.ghost]} as the ghost"
        for dream in dreams:
            yield from tell_dream(dream, recap, psychic_names(recap, then))
    if recap.finale:
        yield from tell_finale(recap.finale, recap.tie, names)
    if recap.won:
        yield "The culprit was unmasked, and everybody won."
    elif recap.finale:
        yield "The culprit got away, and everybody lost."
    else:
        yield "The last hour ended before every card was found, and everybody lost."


def psychic_names(recap: Recap, names: Sequence[str]) -> list[str]:
    seats = [psychic.seat for psychic in recap.psychics]
    return [
        f"{names[seat]} ({seats[: index + 1].count(seat)})" if seats.count(seat) > 1 else names[seat]
        for index, seat in enumerate(seats)
    ]


def tell_dream(dream: Dream, recap: Recap, psychics: Sequence[str]) -> Iterator[str]:
    verdict = dream.verdict
    answer = recap.answers[verdict.psychic][verdict.stage]
    yield f"  {psychics[verdict.psychic]} sought the {KINDS[verdict.stage]} {describe([answer])}"
    yield f"    Vision: {describe(dream.vision) or 'none'}"
    yield from tell_meaning(dream.meaning)
    guess = describe([verdict.guess]) if verdict.guess else "none"
    yield f"    {'Right' if verdict.right else 'Wrong'} guess: {guess}{because(dream.reason)}"
    for token in verdict.tokens:
        yield f"    {psychics[token.owner]} {'agreed' if token.agrees else 'disagreed'}."


def tell_finale(finale: Finale, tie: TieBreak | None, names: Sequence[str]) -> Iterator[str]:
    yield "The finale"
    for index, group in enumerate(finale.groups):
        yield f"  Group {index + 1}{', the culprit' if index == finale.culprit else ''}: {describe(group)}"
    for kind, clue in zip(KINDS, finale.clues, strict=True):
        yield f"    For the {kind}: {describe([clue])}"
    yield from tell_meaning(finale.meaning)
    for vote in finale.votes:
        yield f"  {names[vote.seat]} chose group {vote.group + 1}{because(vote.reason)}."
    if tie:
        yield f"  The vote was tied, and {names[tie.seat]}'s choice stood {TIES[tie.by]}."
    if finale.accused is not None:
        yield f"  Group {finale.accused + 1} was accused."


def tell_meaning(meaning: Meaning) -> Iterator[str]:
    if meaning.note:
        yield f"    The ghost noted: {' '.join(meaning.note.split())}"
    if meaning.reason and meaning.reason.cues:
        yield f"    The ghost meant: {cue_list(meaning.reason)}"


def because(reason: Reason | None) -> str:
    return f" (going by {cue_list(reason)})" if reason and reason.cues else ""


def cue_list(reason: Reason) -> str:
    return ", ".join(reason.cues).replace("_", " ")


def describe(cards: Iterable[Card]) -> str:
    """Cards by name, and visions by what they show. People's own pictures go by their ids."""
    deck = built_in()
    words = (card_names().get(card) or (deck[card].description.rstrip(".") if card in deck else card) for card in cards)
    return ", ".join(f"[{each}]" for each in words)
