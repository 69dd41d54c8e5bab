"""A psychic's brief word after a verdict, or about a person's guess. The ghost has none."""

from collections.abc import Sequence

from parlour.bots.bot import BotContext
from parlour.bots.mysterium.psychic import chance_of_pawn, eye_of
from parlour.bots.mysterium.reading import PER_CENT
from parlour.bots.remarks import Comment, Remark
from parlour.games.game import Seat
from parlour.games.mysterium.view import PlayView

_AGREES_FROM, _DOUBTS_BELOW = 90 * PER_CENT, 15 * PER_CENT


def comment(view: PlayView, context: BotContext, said: Sequence[Remark]) -> Comment | None:
    if view.seat == view.ghost or view.finale or view.ending:
        return None
    comments = [each for each in said if isinstance(each, Comment)]
    if view.phase == "verdicts" or not any(one.pawn for one in view.psychics):
        word = _on_verdict(view, context)
        return None if word in comments else word
    # One opinion a person and hour, or moving a pawn about would draw out the answer.
    heard = [each.seat for each in comments if each.hour == view.hour]
    return _on_guess(view, context, heard)


def _has_the_word(view: PlayView, turn: int) -> bool:
    """The bots take turns, so that a table full of them is no louder than one with few."""
    bots = [seat for seat in view.bots if seat != view.ghost]
    return bool(bots) and bots[turn % len(bots)] == view.seat


def _on_verdict(view: PlayView, context: BotContext) -> Comment | None:
    if not view.verdicts or (verdict := view.verdicts[-1]).guess is None:
        return None
    seat, voice = view.psychics[verdict.psychic].seat, context.character.voice
    if seat == view.seat and _has_the_word(view, verdict.hour):
        return Comment(seat, verdict.guess, verdict.hour, "right" if verdict.right else "wrong", voice)
    if seat not in view.bots and verdict.right and _has_the_word(view, verdict.hour + seat + 1):
        return Comment(seat, verdict.guess, verdict.hour, "praise", voice)
    return None


def _on_guess(view: PlayView, context: BotContext, heard: Sequence[Seat]) -> Comment | None:
    for at, one in enumerate(view.psychics):
        if one.pawn and one.seat not in (*view.bots, *heard) and _has_the_word(view, view.hour + one.seat):
            chance = chance_of_pawn(view, at, eye_of(view, context))
            if not _DOUBTS_BELOW <= chance < _AGREES_FROM:
                agrees = chance >= _AGREES_FROM
                return Comment(one.seat, one.pawn, view.hour, "agree" if agrees else "doubt", context.character.voice)
    return None
