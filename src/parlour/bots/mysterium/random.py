"""A player who looks at no picture, and only keeps the game moving."""

from random import Random

from parlour.games.mysterium import actions
from parlour.games.mysterium.numbers import KINDS
from parlour.games.mysterium.view import PlayView


def random_move(view: PlayView, rng: Random) -> actions.PlayAction | None:
    if view.seat not in view.waiting_for:
        return None
    return ghost_move(view, rng) if view.seat == view.ghost else psychic_move(view, rng)


def ghost_move(view: PlayView, rng: Random) -> actions.PlayAction:
    if view.finale:
        return actions.ChooseCulprit(rng.randrange(len(view.finale.groups)), tuple(rng.sample(view.hand, len(KINDS))))
    if view.phase == "verdicts":
        return actions.GiveVerdict(view.hour, rng.choice([at for at, one in enumerate(view.psychics) if one.dreaming]))
    unserved = [index for index, psychic in enumerate(view.psychics) if psychic.seeking and not psychic.dreaming]
    cards = rng.sample(view.hand, min(rng.choice((1, 1, 2)), len(view.hand)))
    return actions.GiveVision(view.hour, rng.choice(unserved), tuple(cards))


def psychic_move(view: PlayView, rng: Random) -> actions.PlayAction:
    if view.finale:
        if view.seat in view.finale.voted:
            return actions.GiveWay()
        return actions.CastVote(rng.randrange(len(view.finale.groups)))
    for index, psychic in enumerate(view.psychics):
        if psychic.seat == view.seat and psychic.dreaming and psychic.pawn is None:
            return actions.PlacePawn(view.hour, index, rng.choice(view.table[len(psychic.found)]))
    return actions.Ready(view.hour)
