"""A psychic weighs its visions, bets on the others' guesses, votes, and says why."""

from parlour.bots.bot import BotContext, Decision
from parlour.bots.mysterium.eye import Eye
from parlour.bots.mysterium.reading import best_pairing, candidates, chances, evidence, group_chances, likeliest
from parlour.bots.remarks import Advice, Cue, Grounds, Guess
from parlour.games.game import Seat
from parlour.games.mysterium import actions
from parlour.games.mysterium.numbers import KINDS, is_small
from parlour.games.mysterium.state import Card, Reason
from parlour.games.mysterium.view import FinaleView, PlayView

_SURE, _UNSURE = 0.75, 0.4
_LAST_USE_OF_TOKENS = (3, 7)
"""The hours after which an unplayed token is wasted (Y12)."""


def decide(view: PlayView, context: BotContext) -> Decision | None:
    if view.finale:
        return _vote(view, view.finale, context) if view.seat in view.waiting_for else None
    if view.phase not in ("visions", "guesses"):
        return None
    for at, one in enumerate(view.psychics):
        if one.seat == view.seat and one.dreaming and one.pawn is None:
            card, reason = guess(view, at, _eye(view, context))
            line = Guess(card, *_grounds(reason))
            return Decision(actions.PlacePawn(view.hour, at, card, reason), context.rng.uniform(1.5, 3), line)
    if bet := _bet(view, context):
        return Decision(bet, pause=0.7)
    # Being ready hurries nobody: the hour goes on until every person is.
    return Decision(actions.Ready(view.hour), pause=0.4) if view.seat in view.waiting_for else None


def advise(view: PlayView, context: BotContext, seat: Seat, psychic: int | None = None) -> Advice | None:
    """If the asker plays two psychics, it is for the one that they name, or else for one with no pawn down yet."""
    theirs = [at for at, one in enumerate(view.psychics) if one.seat == seat and one.dreaming]
    if view.seat == view.ghost or view.finale or not theirs:
        return None
    at = min(theirs, key=lambda at: (at != psychic, view.psychics[at].pawn is not None))
    card, reason = guess(view, at, _eye(view, context))
    return Advice(seat, card, *_grounds(reason), at)


def _eye(view: PlayView, context: BotContext) -> Eye:
    return Eye.of(context.eye, context.sight, with_bot=view.ghost in view.bots)


def _own_chances(view: PlayView, psychic: int, eye: Eye) -> dict[Card, float]:
    one = view.psychics[psychic]
    return chances({card: evidence(eye, one.visions, card) for card in candidates(view, one)})


def beliefs(view: PlayView, psychic: int, eye: Eye) -> dict[Card, float]:
    """No card is two psychics' answer (Y3), so one that fits another's visions well is less likely this one's."""
    weights = _own_chances(view, psychic, eye)
    for at, other in enumerate(view.psychics):
        if at != psychic and other.visions and len(other.found) == len(view.psychics[psychic].found):
            theirs = _own_chances(view, at, eye)
            weights = {card: weight * (1 - 0.7 * theirs.get(card, 0)) for card, weight in weights.items()}
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}


def guess(view: PlayView, psychic: int, eye: Eye) -> tuple[Card, Reason]:
    belief = beliefs(view, psychic, eye)
    card = likeliest(belief)
    code, cues = eye.explain((shown, card) for vision in view.psychics[psychic].visions for shown in vision)
    return card, Reason("last" if len(belief) == 1 else code, () if len(belief) == 1 else cues, round(belief[card], 2))


def _grounds(reason: Reason) -> tuple[Grounds, tuple[Cue, ...]]:
    if not reason.cues:
        return "last" if reason.code == "last" else "look" if reason.code == "look" else "hunch", ()
    cues = tuple(map(Cue.of, reason.cues))
    return "sure" if reason.confidence > _SURE else "unsure" if reason.confidence < _UNSURE else "likely", cues


def _bet(view: PlayView, context: BotContext) -> actions.PlaceToken | None:
    """The surest bet first. A wrong one costs nothing, so tokens that would be wasted are played on less."""
    owner, me = next((at, one) for at, one in enumerate(view.psychics) if one.seat == view.seat)
    nearly_over = all(len(one.found) >= len(KINDS) - 1 for one in view.psychics)
    least = 0.25 if nearly_over or view.hour in _LAST_USE_OF_TOKENS else 0.7
    bets = []
    for at, other in enumerate(view.psychics if me.agree or me.disagree else ()):
        if other.pawn and at != owner and all(token.owner != owner for token in other.tokens):
            belief = beliefs(view, at, _eye(view, context))
            # That another mind chose the card speaks for it too.
            odds = 2.5 * belief.get(other.pawn, 0)
            right = odds / (odds + 1 - belief.get(other.pawn, 0))
            sides = ((right, True, me.agree), (1 - right, False, me.disagree))
            bets += [(chance, at, other.pawn, agrees) for chance, agrees, held in sides if held and chance > least]
    return actions.PlaceToken(view.hour, *max(bets)[1:]) if bets else None


def _vote(view: PlayView, finale: FinaleView, context: BotContext) -> Decision:
    if view.seat in finale.voted:
        return Decision(actions.GiveWay())
    eye = _eye(view, context)
    likeness = {(one, card): eye.likeness(one, card) for one in finale.shown for trio in finale.groups for card in trio}
    belief = dict(enumerate(group_chances(likeness, finale.shown, finale.groups)))
    group = likeliest(belief)
    reason = Reason(*eye.explain(best_pairing(likeness, finale.shown, finale.groups[group])), round(belief[group], 2))
    line = Guess(finale.groups[group][0], *_grounds(reason)) if is_small(view.players) else None
    return Decision(actions.CastVote(group, reason), context.rng.uniform(2, 3.5), line)
