"""A bot that never repeats a guess which the ghost has denied."""

from parlour.bots.bot import Decision, Mind, Remark
from parlour.bots.mysterium.random import random_move
from parlour.games.game import Seat
from parlour.games.mysterium.actions import PlacePawn
from parlour.games.mysterium.state import Card, Psychic, Reason
from parlour.games.mysterium.view import PlayView


def decide(view: PlayView, mind: Mind) -> Decision | None:
    action = random_move(view, mind.rng)
    if isinstance(action, PlacePawn):
        card = guess(view, view.psychics[action.psychic], mind)
        action = PlacePawn(action.hour, action.psychic, card, Reason("hunch"))
    return None if action is None else Decision(action)


def advise(view: PlayView, mind: Mind, seat: Seat) -> Remark | None:
    for psychic in view.psychics:
        if psychic.seat == seat and psychic.dreaming and view.seat != view.ghost:
            return Remark("advice_hunch", {"seat": seat, "card": guess(view, psychic, mind)})
    return None


def guess(view: PlayView, psychic: Psychic, mind: Mind) -> Card:
    return mind.rng.choice([card for card in view.table[len(psychic.found)] if card not in psychic.wrong])
