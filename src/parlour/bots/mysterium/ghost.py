"""The ghost picks the cards that best single out an answer among the others on the table."""

from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from parlour.bots.bot import BotContext, Decision
from parlour.bots.mysterium.eye import Eye
from parlour.bots.mysterium.reading import (
    CERTAIN,
    PER_CENT,
    best_pairing,
    candidates,
    dilution,
    evidence,
    group_chances,
    odds,
    reason_from,
)
from parlour.games.mysterium import actions
from parlour.games.mysterium.numbers import KINDS
from parlour.games.mysterium.state import Card
from parlour.games.mysterium.view import FinaleView, PlayView

_COST_OF_A_CARD = 2 * PER_CENT
_WORTH_ADDING = 105
"""A card with less likeness than this is given only alone, for want of a better one."""


class Hint(NamedTuple):
    cards: tuple[Card, ...]
    chance: int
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


def _answer(view: PlayView, psychic: int) -> Card:
    return view.answers[psychic][len(view.psychics[psychic].found)]


def hints(view: PlayView, psychic: int, eye: Eye) -> list[Hint]:
    """Every fitting vision of one to three cards, as this psychic would read it after its earlier ones."""
    listener = view.psychics[psychic]
    table = candidates(view, listener)
    answer = table.index(_answer(view, psychic))
    earlier = [evidence(eye, (*listener.visions, ()), card) for card in table]
    likeness = {vision: [eye.likeness(vision, card) for card in table] for vision in view.hand}

    def chance(cards: tuple[Card, ...]) -> int:
        totals, divisor = map(sum, zip(*map(likeness.__getitem__, cards), strict=True)), dilution(len(cards))
        weights = odds([before + 100 * total // divisor for before, total in zip(earlier, totals, strict=True)])
        return CERTAIN * weights[answer] // sum(weights)

    helpful = [vision for vision in view.hand if likeness[vision][answer] >= _WORTH_ADDING]
    visions = (*combinations(view.hand, 1), *combinations(helpful, 2), *combinations(helpful, 3))
    return [Hint(cards, chance(cards)) for cards in visions]


def _give_vision(view: PlayView, context: BotContext) -> Decision:
    unserved = [at for at, one in enumerate(view.psychics) if one.seeking and not one.dreaming]
    eye = Eye.of_ghost(context)
    options = {at: hints(view, at, eye) for at in unserved}
    best = {at: max(hint.chance for hint in options[at]) for at in unserved}
    # What the others would lose, were this card given away.
    loss = {
        (at, card): best[at] - max((hint.chance for hint in options[at] if card not in hint.cards), default=0)
        for at in unserved
        for card in view.hand
    }

    def worth(psychic: int, hint: Hint) -> int:
        others = sum(loss[at, card] for at in unserved if at != psychic for card in hint.cards)
        return hint.chance - _COST_OF_A_CARD * len(hint.cards) - others

    # The clearest vision goes first, so that the harder ones get the cards that are drawn after it.
    psychic, hint = max(((at, hint) for at in unserved for hint in options[at]), key=lambda pair: worth(*pair))
    if hint.chance < PER_CENT * _poor(view):
        useful = {card for at in unserved for card in max(options[at], key=lambda one: worth(at, one)).cards[:1]}
        if spare := tuple(card for card in view.hand if card not in useful or len(useful) > 3):
            return Decision(actions.SpendCrow(view.crows_used, spare), pause=1.0)
    links = [eye.link(card, _answer(view, psychic)) for card in hint.cards]
    if any(link.strength == "clear" for link in links):  # The others back it up, and are no last resort.
        links = [replace(link, strength="clear") if link.cues else link for link in links]
    reason = reason_from(links, hint.chance)
    return Decision(actions.GiveVision(view.hour, psychic, hint.cards, reason=reason), pause=1.2)


def _poor(view: PlayView) -> int:
    """The per cent below which a hand is worth a crow. On easy they don't keep; otherwise the last is for need."""
    if not view.crows_left:
        return 0
    if view.difficulty == "easy":
        return 65
    behind = any(len(KINDS) - len(one.found) >= view.hours_left for one in view.psychics)
    return 60 if behind else 45 if view.crows_left > 1 else 25


def _name_culprit(view: PlayView, finale: FinaleView, context: BotContext) -> Decision:
    eye = Eye.of_ghost(context)
    groups = finale.groups
    likeness = {
        (vision, card): eye.likeness(vision, card) for vision in view.hand for group in groups for card in group
    }
    alone = {vision: group_chances(likeness, [vision], groups) for vision in view.hand}
    choices = []
    for cards in combinations(view.hand, len(KINDS)):
        # Some vote after one card, so each must point the right way by itself too.
        for at, chance in enumerate(group_chances(likeness, cards, groups)):
            choices.append(((chance + sum(alone[card][at] for card in cards) // len(cards)) // 2, at, cards))
    chance, culprit, cards = max(choices)
    if view.crows_left and chance < 80 * PER_CENT:
        keep = [card for card in cards if alone[card][culprit] > 60 * PER_CENT]
        return Decision(actions.SpendCrow(view.crows_used, tuple(card for card in view.hand if card not in keep)))
    pairs = sorted(best_pairing(likeness, cards, groups[culprit]), key=lambda pair: groups[culprit].index(pair[1]))
    reason = reason_from([eye.link(*pair) for pair in pairs], chance)
    return Decision(actions.ChooseCulprit(culprit, tuple(vision for vision, _ in pairs), reason=reason), pause=2.5)
