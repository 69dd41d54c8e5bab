"""The painted deck, as it ships."""

from collections import Counter

from PIL import Image

from parlour.bots.mysterium.eye import Eye
from parlour.bots.mysterium.knowledge import knowledge
from parlour.pictures.deck import FOLDER, built_in, built_in_ids
from workshop import bot_knowledge
from workshop.blind.descriptions import links
from workshop.painter.cards import all_cards


def test_it_has_every_recipe_at_a_good_size_within_its_budget():
    deck = built_in()
    assert Counter(card.kind for card in deck.values()) >= Counter(vision=144, character=24, location=24, object=24)
    for card in all_cards():
        assert deck[card.id].description == card.recipe.description
        with Image.open(FOLDER / deck[card.id].large) as picture:
            assert min(picture.size) >= 600 and max(picture.size) >= 900
    assert sum(file.stat().st_size for file in FOLDER.glob("*.webp")) <= 30_000_000


def test_by_the_blind_descriptions_every_card_has_enough_in_common_with_the_other_kinds():
    for card, shared in links().items():
        assert min(shared.values()) >= (3 if built_in()[card].kind == "vision" else 8), built_in()[card].description


def test_the_bots_can_name_enough_links_for_every_card():
    eye, (visions, *others) = Eye(None, {}, None), built_in_ids().values()
    for cards in others:
        named = [[bool(eye.link(vision, card).cues) for card in cards] for vision in visions]
        assert min(map(sum, named)) >= 2 and min(map(sum, zip(*named, strict=True))) >= 30


def test_the_bots_have_seen_every_card_and_know_its_latest_labels():
    known, labels = knowledge(), bot_knowledge.labels()
    assert set(known.looks) == set(known.labels) == set(built_in())
    assert (known.labels, known.ties, known.glances) == (labels, bot_knowledge.ties(labels), bot_knowledge.glances())
