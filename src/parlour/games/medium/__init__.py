"""Medium: two partners see two words, and each tries to say the same word between them."""

from parlour.games.game import Game
from parlour.games.medium import flow, options, recap, rights, rules, scoring, view
from parlour.games.medium.actions import MediumAction
from parlour.games.medium.state import State

__all__ = ["GAME"]

GAME: Game[options.Options, State] = Game(
    name="medium",
    players=options.PLAYERS,
    lead_role=None,
    kinds=("word",),
    pictured=False,
    packs=options.packs,
    options_type=options.Options,
    state_type=State,
    action_type=MediumAction,
    view_type=view.PlayView,
    recap_type=recap.Recap,
    check=options.check,
    start=flow.start,
    apply=rules.apply,
    view=view.view,
    waiting_for=rights.waiting_for,
    timer=flow.timer,
    expire=flow.expire,
    with_bots=flow.with_bots,
    may_speak=lambda state, seat: True,
    played=lambda state: state.turn.number + state.turn.decided,
    outcome=scoring.outcome,
    recap=recap.recap,
    check_options=options.check_options,
    bookmarks=lambda state: state.bookmarks,
    guest_cards=lambda chosen: options.GUEST_WORDS if chosen.guest_words else 0,
)
