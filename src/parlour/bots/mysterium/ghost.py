"""The ghost picks the cards that best single out an answer among the others on the table."""

from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from parlour.bots.bot import BotContext, Decision
from parlour.bots.mysterium.eye import Eye
from parlour.bots.mysterium.reading import best_pairing, candidates, chances, evidence, group_chances, together
from parlour.games.mysterium import actions
from parlour.games.mysterium.numbers import KINDS
from parlour.games.mysterium.state import Card, Reason
from parlour.games.mysterium.view import FinaleView, PlayView

_COST_OF_A_CARD = 0.05


class Hint(NamedTuple):
    cards: tuple[Card, ...]
    chance: float
    """That the listener picks the answer."""


def decide(view: PlayView, context: BotContext) -> Decision | None:
    if view.seat not in view.waiting_for:
        return None
    if view.finale:
        return _name_culprit(view, view.finale, context)
    if view.phase == "verdicts":
        return _give_verdict(view)
    return _give_vision(view, context)


def _give_verdict(view: PlayView) -> Decision:
    """People's verdicts come last, and each waits until the screens have shown the one before."""

    def is_person(psychic: int) -> bool:
        return view.psychics[psychic].seat not in view.bots

    pause = 0.6 if not view.verdicts else 3.8 if is_person(view.verdicts[-1].psychic) else 2.4
    return Decision(actions.GiveVerdict(view.hour, min(view.may.give_verdict, key=is_person)), pause)


def _eye_for(view: PlayView, psychic: int, context: BotContext) -> Eye:
    return Eye.of(context.eye, context.sight, with_bot=view.psychics[psychic].seat in view.bots)


def _answer(view: PlayView, psychic: int) -> Card:
    return view.answers[psychic][len(view.psychics[psychic].found)]


def hints(view: PlayView, psychic: int, eye: Eye) -> list[Hint]:
    """Every vision of one to three cards, as this psychic would read it after its earlier ones."""
    listener, answer = view.psychics[psychic], _answer(view, psychic)
    table = candidates(view, listener)
    earlier = {card: evidence(eye, (*listener.visions, ()), card) for card in table}
    likeness = {(vision, card): eye.likeness(vision, card) for vision in view.hand for card in table}

    def chance(cards: tuple[Card, ...]) -> float:
        return chances({card: earlier[card] + together([likeness[one, card] for one in cards]) for card in table})[
            answer
        ]

    return [Hint(cards, chance(cards)) for size in (1, 2, 3) for cards in combinations(view.hand, size)]


def _give_vision(view: PlayView, context: BotContext) -> Decision:
    unserved = [at for at, one in enumerate(view.psychics) if one.seeking and not one.dreaming]
    options = {at: hints(view, at, _eye_for(view, at, context)) for at in unserved}
    best = {at: max(hint.chance for hint in options[at]) for at in unserved}
    # What the others would lose, were this card given away.
    loss = {
        (at, card): best[at] - max((hint.chance for hint in options[at] if card not in hint.cards), default=0)
        for at in unserved
        for card in view.hand
    }

    def worth(psychic: int, hint: Hint) -> float:
        others = sum(loss[at, card] for at in unserved if at != psychic for card in hint.cards)
        return hint.chance - _COST_OF_A_CARD * len(hint.cards) - others

    # The clearest vision goes first, so that the harder ones get the cards that are drawn after it.
    psychic, hint = max(((at, hint) for at in unserved for hint in options[at]), key=lambda pair: worth(*pair))
    if hint.chance < _poor(view):
        useful = {card for at in unserved for card in max(options[at], key=lambda one: worth(at, one)).cards[:1]}
        if spare := tuple(card for card in view.hand if card not in useful or len(useful) > 3):
            return Decision(actions.SpendCrow(view.crows_used, spare), pause=1.0)
    code, cues = _eye_for(view, psychic, context).explain((card, _answer(view, psychic)) for card in hint.cards)
    reason = Reason(code, cues, round(hint.chance, 2))
    return Decision(actions.GiveVision(view.hour, psychic, hint.cards, reason=reason), pause=1.2)


def _poor(view: PlayView) -> float:
    """The chance below which a hand is worth a crow. On easy they don't keep; otherwise the last is for real need."""
    if not view.crows_left:
        return 0
    if view.difficulty == "easy":
        return 0.6
    behind = any(len(KINDS) - len(one.found) >= view.hours_left for one in view.psychics)
    return 0.55 if behind else 0.4 if view.crows_left > 1 else 0.2


def _name_culprit(view: PlayView, finale: FinaleView, context: BotContext) -> Decision:
    eye = Eye.of(context.eye, context.sight, with_bot=all(one.seat in view.bots for one in view.psychics))
    groups = finale.groups
    likeness = {
        (vision, card): eye.likeness(vision, card) for vision in view.hand for group in groups for card in group
    }
    alone = {vision: group_chances(likeness, [vision], groups) for vision in view.hand}
    choices = []
    for cards in combinations(view.hand, len(KINDS)):
        # Some vote after one card, so each must point the right way by itself too.
        for at, chance in enumerate(group_chances(likeness, cards, groups)):
            choices.append((fmean([chance, fmean(alone[card][at] for card in cards)]), at, cards))
    chance, culprit, cards = max(choices)
    if view.crows_left and chance < 0.8:
        keep = [card for card in cards if alone[card][culprit] > 0.6]
        return Decision(actions.SpendCrow(view.crows_used, tuple(card for card in view.hand if card not in keep)))
    pairs = sorted(best_pairing(likeness, cards, groups[culprit]), key=lambda pair: groups[culprit].index(pair[1]))
    reason = Reason(*eye.explain(pairs), round(chance, 2))
    return Decision(actions.ChooseCulprit(culprit, tuple(vision for vision, _ in pairs), reason=reason), pause=2.5)
