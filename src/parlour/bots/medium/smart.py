"""A partner who says what a person would, and can tell why."""

import math
from random import Random

from parlour.bots.bot import BotContext, Decision
from parlour.bots.medium.random import random_move
from parlour.games.medium.actions import ClearMind, PlayCard, PsychicLink, Say
from parlour.games.medium.reason import CueLink, Fact, Reason
from parlour.games.medium.view import PlayView
from parlour.words import associations
from parlour.words.associations import Idea

UNUSED_ESP = 2
"""Points (M20)."""
FIRST_TOKEN = 5.5
"""Points on average (M2)."""
TURN = 3
"""About what a turn brings when both cards are understood."""
PATIENCE = 1
"""The points that a Psychic Link must promise on top while later chances are likely to come."""
LEAN = 16
"""How far a later word moves toward the partner's. They move too, so going the whole way would pass them."""
FOCUS = (55, 85, 120)
"""Two bots share one mind, and would always meld. So each draws a word, by its chance raised to a power, in percent.
It rises with each attempt, as people settle for the obvious.
"""


def decide(view: PlayView, context: BotContext) -> Decision | None:
    if "say" in view.may:
        return _say(view, context.rng)
    if "clear_mind" in view.may and (discards := _cards_to_clear(view)):
        return Decision(ClearMind(view.turn.number, discards))
    if "play_card" in view.may:
        return Decision(PlayCard(view.turn.number, _best_card(view, context.rng)), pause=1.2)
    if "psychic_link" in view.may and _link_pays(view):
        return Decision(PsychicLink(view.turn.number))
    action = random_move(view, context.rng)  # Only moves with no choice in them are left.
    return None if action is None else Decision(action)


def _ideas(view: PlayView) -> tuple[Idea, ...]:
    first, second = view.prompt
    if not view.turn.attempts:
        return associations.between(first, second, language=view.language)
    partner_spoke_second = view.turn.pair[0] == view.seat
    lean = LEAN if partner_spoke_second else -LEAN
    return associations.between(first, second, view.banned, lean, language=view.language)


def _say(view: PlayView, rng: Random) -> Decision:
    ideas = _ideas(view)
    chosen = rng.choices(ideas, _draw_chances(ideas, view))[0] if view.partner_is_bot else ideas[0]
    reason = _reason(view, chosen.word, tuple(idea.word for idea in ideas if idea is not chosen)[:3])
    # An obvious word comes quickly, to a person too.
    return Decision(Say(view.attempt, chosen.word, reason), pause=2.5 - 3 * min(chosen.chance, 0.5))


def _reason(view: PlayView, word: str, runners_up: tuple[str, ...]) -> Reason:
    found = (associations.connection(cue, word, language=view.language) for cue in view.prompt)
    first, second = (CueLink(each.percent / 100, each.link, each.phrase, each.reverse) for each in found)
    text = associations.fact(view.prompt, word, language=view.language)
    return Reason((first, second), runners_up, Fact(text, associations.spoken(view.language)) if text else None)


def _knows(view: PlayView, card: str) -> bool:
    return associations.is_known(card, language=view.language)


def _draw_chances(ideas: tuple[Idea, ...], view: PlayView) -> list[float]:
    return associations.chances([idea.score for idea in ideas], FOCUS[len(view.turn.attempts)])


def _best_card(view: PlayView, rng: Random) -> str:
    hand = [card for card in view.hand if _knows(view, card)] or list(view.hand)
    rng.shuffle(hand)
    if view.turn.cards:
        return max(hand, key=lambda card: associations.bond(view.turn.cards[0], card, language=view.language))

    # Leading, it parts with the card that another in its hand is most like, and keeps a varied hand to answer with.
    def likeness(card: str) -> float:
        others = (other for other in hand if other != card)
        return max((associations.relatedness(card, other, language=view.language) for other in others), default=0)

    return max(hand, key=likeness)


def _link_pays(view: PlayView) -> bool:
    """Whether a Psychic Link (M22) is likely to win more than it is worth unused."""
    if not all(_knows(view, cue) for cue in view.prompt):
        return False
    ideas = _ideas(view)
    if view.partner_is_bot:
        match = math.fsum(chance * chance * (2 - chance) for chance in _draw_chances(ideas, view))
    elif any(seat in view.bots for seat in view.turn.pair):
        # That bot will say the very word this one would. Cashing in on it would be no guess, and no fair play.
        return False
    else:
        match = ideas[0].chance * (2 - ideas[0].chance)
    return match * FIRST_TOKEN > UNUSED_ESP + (PATIENCE if view.balls < 2 else 0)


def _cards_to_clear(view: PlayView) -> tuple[str, ...]:
    """The cards to swap with Clear Mind (M23), which pays only to be rid of a whole hand of unknown words."""
    if any(_knows(view, card) for card in view.hand):
        return ()
    discards = view.hand[: view.deck]
    seen = (*view.hand, *(view.last.cards if view.last else ()))
    known_share = (sum(_knows(view, card) for card in seen) + 0.5) / (len(seen) + 1)
    draws_a_known_word = 1 - (1 - known_share) ** len(discards)
    return discards if draws_a_known_word * TURN > UNUSED_ESP else ()
