"""Mysterium: a silent ghost leads psychics to a culprit with dream pictures. docs/mysterium.md numbers the rules."""

from parlour.games.game import Game, Pack
from parlour.games.mysterium import cards, rules, view
from parlour.games.mysterium.actions import PlayAction
from parlour.games.mysterium.numbers import PLAYERS
from parlour.games.mysterium.state import Options, State
from parlour.pictures.deck import KINDS, built_in_ids

__all__ = ["GAME"]

GAME: Game[Options, State] = Game(
    name="mysterium",
    players=PLAYERS,
    lead_role="ghost",
    kinds=KINDS,
    pictured=True,
    packs=lambda options: (Pack("painted", "The painted deck", built_in_ids()),),
    options_type=Options,
    state_type=State,
    action_type=PlayAction,
    view_type=view.PlayView,
    recap_type=view.Recap,
    check=cards.check,
    start=cards.start,
    apply=rules.apply,
    view=view.view,
    waiting_for=rules.waiting_for,
    timer=rules.timer,
    expire=rules.expire,
    with_bots=rules.with_bots,
    may_speak=rules.may_speak,
    played=lambda state: state.dreams[-1].verdict.hour if state.dreams else 0,
    outcome=rules.outcome,
    recap=view.recap,
)
