"""People and other things that are modelled in the round."""

import numpy as np
import pytest

from workshop.deck.visions._kit import Clothes, Cutout, Form, Tube, face, model, person, unworn
from workshop.painter import kit
from workshop.painter.canvas import Canvas

RED, GREEN, BLUE = "ff0000", "00ff00", "0000ff"
PIXELS = 2


def painted(*parts):
    """A function that gives the pure colour nearest to a point, or None for bare paper. The origin is at the foot."""
    recipe = kit.Recipe(description="", sun=(0, 0), light="ffffff", shade="808080", air="808080", steps=[])
    canvas = Canvas(recipe, (100, 120), PIXELS, seed=1)
    canvas.run(kit.group(model(*parts), 50, 110))

    def colour_at(x, y):
        pixel = canvas.image[(110 + y) * PIXELS, (50 + x) * PIXELS]
        return None if pixel.min() > 0.99 else (RED, GREEN, BLUE)[np.argmax(pixel)]

    return colour_at


def someone(right_wrist):
    pose = f"0 -51; 0 -81; {right_wrist}; 10 -48; -4 -3; 4 -3"
    return person(face("man", "calm", RED), [], Clothes(GREEN, BLUE), pose, 0, (0, 0, 0))


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_part_is_seen_whichever_comes_first(order):
    slanting = Form([Tube("-40 -50 -20 5; 40 -50 20 5")], RED)
    parts = [
        slanting,
        Form([Tube("-30 -80 0 5; -30 -20 0 5")], BLUE),
        Cutout(kit.flat(kit.box(-15, -70, 50, 40), GREEN), 8),
    ]
    at = painted(*parts[::order])
    assert [at(x, -50) for x in (-38, -30, -10, 30)] == [RED, BLUE, GREEN, RED]


def test_an_arm_is_straight_at_full_reach_and_bends_the_way_it_is_told_when_the_hand_is_nearer():
    straight, up, down = (painted(someone(wrist)) for wrist in ("-38 -76", "-26 -76 0 0 -1 0", "-26 -76 0 0 1 0"))
    assert (straight(-22, -76), straight(-42, -76)) == (GREEN, RED)
    assert [(at(-17, -86), at(-17, -66)) for at in (straight, up, down)] == [(None, None), (GREEN, None), (None, GREEN)]


def test_a_head_casts_no_shadow_on_the_sky():
    at = painted(someone("-10 -48"))
    assert (at(0, -90), at(7, -86), at(8, -88)) == (RED, None, None)


def test_unworn_clothes_have_no_head_or_hands():
    at = painted(unworn(someone("-38 -76")))
    assert (at(0, -65), at(0, -90), at(-42, -76)) == (GREEN, None, None)
