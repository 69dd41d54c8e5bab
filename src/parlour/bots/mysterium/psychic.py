"""A psychic weighs its visions, bets on the others' guesses, votes, and says why."""

from collections.abc import Iterable

from msgspec.structs import replace

from parlour.bots.bot import BotContext, Decision
from parlour.bots.mysterium.eye import Eye
from parlour.bots.mysterium.reading import (
    CERTAIN,
    PER_CENT,
    best_pairing,
    candidates,
    chances,
    evidence,
    given_others,
    group_chances,
    likeliest,
    reason_from,
)
from parlour.bots.remarks import Advice, Grounds, Guess
from parlour.games.game import Seat
from parlour.games.mysterium import actions
from parlour.games.mysterium.numbers import KINDS, is_small
from parlour.games.mysterium.state import Card, Cue, Reason
from parlour.games.mysterium.view import FinaleView, PlayView

_SURE, _UNSURE = 0.8, 0.5
_LAST_USE_OF_TOKENS = (3, 7)
"""The hours after which an unplayed token is wasted (Y12)."""
_WITHOUT_CUES: dict[str, Grounds] = {"last": "last", "elsewhere": "elsewhere", "look": "look", "hunch": "hunch"}


def decide(view: PlayView, context: BotContext) -> Decision | None:
    if view.finale:
        return _vote(view, view.finale, context) if view.seat in view.waiting_for else None
    if view.phase not in ("visions", "guesses"):
        return None
    eye = eye_of(view, context)
    for at, one in enumerate(view.psychics):
        if one.seat == view.seat and one.dreaming and _wants_to_move(view, at, eye):
            card, reason = guess(view, at, eye)
            line = Guess(card, *_grounds(reason), context.character.voice)
            return Decision(actions.PlacePawn(view.hour, at, card, reason), context.rng.uniform(1.5, 3), line)
    if bet := _bet(view, eye, context.character.bets_from):
        return Decision(bet, pause=0.7)
    # Being ready hurries nobody: the hour goes on until every person is.
    return Decision(actions.Ready(view.hour), pause=0.4) if view.seat in view.waiting_for else None


def advise(view: PlayView, context: BotContext, seat: Seat, psychic: int | None = None) -> Advice | None:
    """If the asker plays two psychics, it is for the one that they name, or else for one with no pawn down yet."""
    theirs = [at for at, one in enumerate(view.psychics) if one.seat == seat and one.dreaming]
    if view.seat == view.ghost or view.finale or not theirs:
        return None
    at = min(theirs, key=lambda at: (at != psychic, view.psychics[at].pawn is not None))
    card, reason = guess(view, at, eye_of(view, context))
    return Advice(seat, card, *_grounds(reason), at)


def eye_of(view: PlayView, context: BotContext) -> Eye:
    return Eye.of_psychic(context, blurred=view.ghost in view.bots)


def _wants_to_move(view: PlayView, psychic: int, eye: Eye) -> bool:
    """A vision that another psychic gets later can change its mind. A pawn that a person placed stays."""
    one = view.psychics[psychic]
    if one.pawn is None or one.reason is None:
        return one.pawn is None
    belief = beliefs(view, psychic, eye)
    return 2 * max(belief.values()) > 3 * belief.get(one.pawn, 0)


def _own_chances(view: PlayView, psychic: int, eye: Eye) -> dict[Card, int]:
    one = view.psychics[psychic]
    return chances({card: evidence(eye, one.visions, card) for card in candidates(view, one)})


def beliefs(view: PlayView, psychic: int, eye: Eye) -> dict[Card, int]:
    """The chance of each card, by this psychic's visions and by those of the others who seek the same kind."""
    stage = len(view.psychics[psychic].found)
    rivals = [at for at, one in enumerate(view.psychics) if at != psychic and one.visions and len(one.found) == stage]
    return given_others(_own_chances(view, psychic, eye), (_own_chances(view, at, eye) for at in rivals))


def guess(view: PlayView, psychic: int, eye: Eye) -> tuple[Card, Reason]:
    belief = beliefs(view, psychic, eye)
    card = likeliest(belief)
    if len(belief) == 1:
        return card, Reason("last", confidence=1.0)
    pairs = ((shown, card) for vision in view.psychics[psychic].visions for shown in vision)
    reason, alone = _reason(eye, pairs, belief[card]), _own_chances(view, psychic, eye)
    return card, replace(reason, code="elsewhere") if 2 * max(alone.values()) > 3 * alone[card] else reason


def _reason(eye: Eye, pairs: Iterable[tuple[Card, Card]], chance: int) -> Reason:
    """The two links that spoke most for the choice, or the best of the faint ones."""
    links = [eye.link(*pair) for pair in sorted(pairs, key=lambda pair: -eye.likeness(*pair))]
    clear = [link for link in links if link.strength == "clear"]
    return reason_from(clear[:2] or [link for link in links if link.cues][:1], chance)


def _grounds(reason: Reason) -> tuple[Grounds, tuple[Cue, ...]]:
    if reason.code in _WITHOUT_CUES:
        return _WITHOUT_CUES[reason.code], ()
    cues = tuple(dict.fromkeys(cue for link in reason.links for cue in link.cues))[:2]
    if reason.confidence < _UNSURE or reason.links[0].strength == "faint":
        return "unsure", cues
    return "sure" if reason.confidence > _SURE else "likely", cues


def chance_of_pawn(view: PlayView, psychic: int, eye: Eye) -> int:
    """That another mind chose the card speaks for it too."""
    chance = beliefs(view, psychic, eye).get(view.psychics[psychic].pawn or "", 0)
    return CERTAIN * 3 * chance // (2 * chance + CERTAIN)


def _bet(view: PlayView, eye: Eye, bets_from: int) -> actions.PlaceToken | None:
    """The surest bet first. A wrong one costs nothing, so tokens that would be wasted are played on less."""
    owner, me = next((at, one) for at, one in enumerate(view.psychics) if one.seat == view.seat)
    nearly_over = all(len(one.found) >= len(KINDS) - 1 for one in view.psychics)
    least = PER_CENT * (25 if nearly_over or view.hour in _LAST_USE_OF_TOKENS else bets_from)
    bets = []
    for at, other in enumerate(view.psychics if me.agree or me.disagree else ()):
        if other.pawn and at != owner and all(token.owner != owner for token in other.tokens):
            right = chance_of_pawn(view, at, eye)
            sides = ((right, True, me.agree), (CERTAIN - right, False, me.disagree))
            bets += [(chance, at, other.pawn, agrees) for chance, agrees, held in sides if held and chance > least]
    return actions.PlaceToken(view.hour, *max(bets)[1:]) if bets else None


def _vote(view: PlayView, finale: FinaleView, context: BotContext) -> Decision:
    if view.seat in finale.voted:
        return Decision(actions.GiveWay())
    eye = eye_of(view, context)
    likeness = {(one, card): eye.likeness(one, card) for one in finale.shown for trio in finale.groups for card in trio}
    belief = dict(enumerate(group_chances(likeness, finale.shown, finale.groups)))
    group = likeliest(belief)
    reason = _reason(eye, best_pairing(likeness, finale.shown, finale.groups[group]), belief[group])
    line = Guess(finale.groups[group][0], *_grounds(reason), context.character.voice)
    return Decision(
        actions.CastVote(group, reason), context.rng.uniform(2, 3.5), line if is_small(view.players) else None
    )
