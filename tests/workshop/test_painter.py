import hashlib
import json
import re
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from workshop.painter import kit
from workshop.painter.__main__ import main
from workshop.painter.canvas import Canvas
from workshop.painter.cards import RECIPES, Card, all_cards
from workshop.painter.finish import paint
from workshop.painter.recipe import Kind, Recipe

RED = "ff0000"
PIXELS = 2


def recipe(*steps):
    return Recipe(description="A test.", sun=(0, 0), light="ffffff", shade="404060", air="808080", steps=steps)


def painted(*steps):
    canvas = Canvas(recipe(), (100, 100), PIXELS, seed=1)
    canvas.run(steps)
    return canvas.image


def red_bounds(image):
    rows, columns = np.nonzero(image[..., 1] < 0.5)
    return [edge / PIXELS for edge in (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)]


def run(folder, *arguments):
    return CliRunner().invoke(main, ["--deck", str(folder / "deck"), "--cache", str(folder / "cache"), *arguments])


def test_a_recipe_paints_the_same_each_time_and_differently_under_another_name():
    forest = recipe(kit.sky("102040 8090c0"), kit.tree(50, 140, 90, "302010", "408030", levels=4))
    first, again, other = (paint(forest, Kind.VISION, slug, PIXELS).tobytes() for slug in ("a", "a", "b"))
    assert first == again != other


def test_a_new_step_does_not_reshuffle_the_others():
    tree = kit.tree(70, 95, 40, "302010", levels=4)
    alone, after_another = painted(tree), painted(kit.pebbles((2, 2, 10, 10), 9, "808080"), tree)
    assert np.array_equal(alone[40:], after_another[40:])
    assert not np.array_equal(alone, painted(tree.vary(1)))


def test_a_new_colour_does_not_reshuffle_its_step():
    assert kit.tree(50, 90, 40, "302010").seed == kit.tree(50, 90, 40, "ffffff 808080").seed


@pytest.mark.parametrize(
    ("place", "bounds"),
    [
        ((50, 50), [50, 50, 70, 60]),
        ((50, 50, 2), [50, 50, 90, 70]),
        ((50, 50, -1), [30, 50, 50, 60]),
        ((50, 50, 1, 90), [40, 50, 50, 70]),
    ],
)
def test_a_group_moves_scales_mirrors_and_turns_its_steps(place, bounds):
    assert red_bounds(painted(kit.group(kit.flat(kit.box(0, 0, 20, 10), RED), *place))) == bounds


def test_inside_paints_only_within_its_shape():
    assert red_bounds(painted(kit.inside(kit.box(10, 20, 30, 40), kit.fill(RED)))) == [10, 20, 40, 60]


def test_a_wall_at_the_depth_of_the_lens_is_half_the_size():
    view = kit.View(50, 50, ground=100, lens=80)
    assert red_bounds(painted(view.wall(0, 80, 100, 80, 100, kit.fill(RED)))) == [25, 25, 75, 75]


def test_a_cast_shadow_falls_on_the_side_it_leans_to():
    image = painted(kit.group(kit.flat(kit.box(-2, -30, 4, 30), RED), 50, 50, cast=(1, 0.5)))
    assert image[60 * PIXELS, 70 * PIXELS].max() < 0.9 < image[60 * PIXELS, 30 * PIXELS].min()


def test_new_words_keep_the_painting_and_a_new_step_does_not():
    card = recipe(kit.thing(kit.oval(50, 50, 9), RED))
    assert replace(card, description="Other words.").fingerprint() == card.fingerprint()
    assert recipe(kit.thing(kit.oval(50, 50, 10), RED)).fingerprint() != card.fingerprint()


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (lambda: kit.flat(kit.oval(50, 50, 9), "red"), "not a colour"),
        (lambda: kit.line("1 2 3", RED), "lacks its y"),
        (lambda: kit.fill(RED, ("paisley", RED, 5)), "no pattern 'paisley'"),
    ],
)
def test_a_slip_in_a_recipe_is_named(step, message):
    with pytest.raises(ValueError, match=message):
        painted(step())


def test_every_recipe_has_its_own_id_a_sentence_and_tags():
    cards = all_cards()
    assert len({card.id for card in cards}) == len({card.recipe.description for card in cards}) == len(cards)
    assert [card.slug for card in cards if not card.recipe.description.endswith(".")] == []


def test_the_manual_names_every_word():
    manual = (RECIPES.parent / "painter" / "README.md").read_text(encoding="utf-8")
    assert [word for word in kit.__all__ if word.islower() and not re.search(rf"\b{word}\b", manual)] == []


def test_the_command_adds_to_the_deck_and_removes_outdated_pictures(tmp_path):
    deck = tmp_path / "deck"
    assert run(tmp_path, "shears").exit_code == 0
    (deck / "outdated.webp").touch()
    assert run(tmp_path, "umbrella").exit_code == 0

    entries = json.loads((deck / "cards.json").read_text(encoding="utf-8"))
    assert [entry["id"] for entry in entries] == sorted(Card(Kind.OBJECT, slug).id for slug in ("shears", "umbrella"))
    assert {file.name for file in deck.glob("*.webp")} == {e[size] for e in entries for size in ("small", "large")}
    for entry in entries:
        assert (entry["kind"], entry["width"], entry["height"]) == ("object", 900, 900)
        for size, side in (("small", 240), ("large", 900)):
            assert hashlib.sha256((deck / entry[size]).read_bytes()).hexdigest().startswith(entry[size][:16])
            with Image.open(deck / entry[size]) as picture:
                assert picture.size == (side, side)

    assert run(tmp_path, "--sheet", str(tmp_path / "sheet.jpg")).exit_code == 0
    with Image.open(tmp_path / "sheet.jpg") as sheet:
        assert sheet.width > 2 * 180


def test_a_preview_leaves_the_deck_alone_and_is_painted_once(tmp_path):
    arguments = "--preview", "shears", "--px", "2", "--out", str(tmp_path / "preview.jpg")
    assert run(tmp_path, *arguments).exit_code == 0
    [painting] = (tmp_path / "cache").iterdir()
    written = painting.stat().st_mtime_ns
    assert run(tmp_path, *arguments).exit_code == 0
    assert painting.stat().st_mtime_ns == written
    assert (tmp_path / "preview.jpg").exists()
    assert not (tmp_path / "deck").exists()


def test_an_unknown_card_is_refused_by_name(tmp_path):
    result = run(tmp_path, "no_such_card")
    assert result.exit_code == 2
    assert "no recipe named 'no_such_card'" in result.output
