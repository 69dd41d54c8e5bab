import importlib
from random import Random

import numpy as np
import pytest

import parlour
from parlour.bots import random_action, smart_action

PUBLIC = {
    "parlour": ["Play", "RefusedError", "__version__", "start"],
    "parlour.bots": ["Bot", "random_action", "smart_action"],
    "parlour.client": ["Seat", "create_table", "join"],
    "parlour.env": ["medium", "mysterium"],
    "parlour.pictures": ["describe", "likeness"],
    "parlour.words": ["close", "is_banned", "same", "suggest"],
}


@pytest.mark.parametrize(("name", "promised"), PUBLIC.items())
def test_the_public_surface_is_what_was_promised(name, promised):
    module = importlib.import_module(name)
    assert sorted(module.__all__) == promised
    assert all(getattr(module, public) for public in promised)


def finish(play, bot):
    rng = Random(0)
    while not play.over:
        seat, action = next((s, action) for s in range(play.players) if (action := bot(play.view(s), rng)))
        play = play.apply(seat, action)
    return play


@pytest.mark.parametrize("game", ["medium", "mysterium"])
@pytest.mark.parametrize("bot", [random_action, smart_action])
def test_a_seed_decides_a_game_and_an_earlier_moment_never_changes(game, bot):
    first = parlour.start(game, 3, seed=7, people=[1] if bot is random_action else [])
    before = first.view(0)
    assert finish(first, bot).record() == finish(first, bot).record()
    assert first.view(0) == before != parlour.start(game, 3, seed=np.int64(8)).view(0)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: parlour.start("chess", 2), "unknown_game"),
        (lambda: parlour.start("medium", 9), "medium_players"),
        (lambda: parlour.start("medium", 2, options={"tems": True}), "bad_options"),
        (lambda: parlour.start("medium", 2).view(-1), "no_seat"),
        (lambda: parlour.start("medium", 2).apply(0, {"type": "say"}), "malformed"),
        (lambda: parlour.start("mysterium", 2).record(), "not_over"),
    ],
)
def test_a_mistake_is_refused_with_a_code(call, code):
    with pytest.raises(parlour.RefusedError) as refused:
        call()
    assert refused.value.code == code and str(refused.value)
