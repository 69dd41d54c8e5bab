"""The painted deck, as it ships."""

from collections import Counter

import pytest
from PIL import Image

from parlour.bots.mysterium.knowledge import knowledge
from parlour.pictures.deck import FOLDER, built_in
from workshop import bot_knowledge
from workshop.blind.descriptions import links
from workshop.painter.cards import all_cards


def test_it_has_every_recipe_at_a_good_size_within_its_budget():
    deck = built_in()
    assert Counter(card.kind for card in deck.values()) >= Counter(vision=144, character=24, location=24, object=24)
    for card in all_cards():
        assert (deck[card.id].description, deck[card.id].tags) == (card.recipe.description, dict(card.recipe.tags))
        with Image.open(FOLDER / deck[card.id].large) as picture:
            assert min(picture.size) >= 600 and max(picture.size) >= 900
    assert sum(file.stat().st_size for file in FOLDER.glob("*.webp")) <= 30_000_000


@pytest.mark.parametrize("by_tags", [False, True], ids=["by the blind descriptions", "by the tags"])
def test_every_card_has_enough_in_common_with_the_other_kinds(by_tags):
    for card, shared in links({card.id: card.tags for card in built_in().values()} if by_tags else None).items():
        assert min(shared.values()) >= (3 if built_in()[card].kind == "vision" else 8), built_in()[card].description


def test_the_bots_have_seen_every_card_and_know_its_latest_labels():
    known, labels = knowledge(), bot_knowledge.labels()
    assert set(known.looks) == set(known.labels) == set(built_in())
    assert (known.labels, known.ties, known.glances) == (labels, bot_knowledge.ties(labels), bot_knowledge.glances())
