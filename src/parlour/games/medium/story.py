"""A recap in plain English."""

from collections.abc import Iterator, Sequence

from parlour.games.medium.recap import Recap, RecapTurn
from parlour.games.medium.scoring import Score
from parlour.games.record import EarlierPlayer, names_at

_ORDINALS = ("first", "second", "third")


def tell(recap: Recap, names: Sequence[str], earlier: Sequence[EarlierPlayer] = ()) -> Iterator[str]:
    """Every turn and then the scores, a line at a time. `names` has the name in each seat."""
    for number, turn in enumerate(recap.turns, 1):
        then = names_at(names, earlier, number - 1)
        yield f"Turn {number}: {then[turn.pair[0]]} and {then[turn.pair[1]]}"
        yield from (f"  {line}" for line in _turn(turn, then))
        yield ""
    yield "Scores"
    for score in sorted(recap.scores, key=lambda score: -score.total):
        yield f"  {_score(score, names)}"


def _turn(turn: RecapTurn, names: Sequence[str]) -> Iterator[str]:
    if turn.cleared is not None:
        yield f"{names[turn.cleared]} used Clear Mind."
    yield f"The cards were {turn.cards[0].upper()} and {turn.cards[1].upper()}."
    if turn.linker is not None:
        yield f"{names[turn.linker]} joined in with Psychic Link."
    speakers = turn.pair if turn.linker is None else (*turn.pair, turn.linker)
    for number, words in enumerate(turn.words, 1):
        cut_off = turn.cut_off if number == len(turn.words) else ()
        said = [(seat, word) for seat, word in zip(speakers, words, strict=False) if word != "" and seat not in cut_off]
        if said:
            yield "; ".join(f"{names[seat]} said {word.upper() if word else 'nothing'}" for seat, word in said) + "."
    if turn.linker is not None and turn.link_points:
        how = ", on appeal" if turn.link_appealed else ""
        yield f"{names[turn.linker]}'s link won {_points(turn.link_points)}{how}."
    if turn.meld:
        how = ", on appeal" if turn.appealed else ""
        yield f"A mind meld at the {_ORDINALS[turn.meld - 1]} attempt{how}: {_points(turn.points)}."
    else:
        yield "No meld."


def _score(score: Score, names: Sequence[str]) -> str:
    esp = f", with {score.unused_esp} ESP unused" if score.unused_esp else ""
    won = " (winners)" if score.won else ""
    return f"{names[score.seats[0]]} and {names[score.seats[1]]}: {_points(score.total)}{esp}{won}"


def _points(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"
