"""What Medium needs of the table around it."""

import json

from parlour.table import events, settings
from tests.games.medium.probes import cards
from tests.table.evening import Evening


def dealt(evening):
    return {card for card in cards(evening.table.match.state) if card}


def test_an_unknown_set_or_language_is_refused_as_soon_as_it_is_named():
    assert settings.new_table("TABLE", "medium", {"sets": ["nowhere"]}, {}).code == "unknown_set"
    (ann,) = Evening().gather(1)
    assert ann.refusal("set_options", options={"sets": ["sky", "nowhere"]}) == "unknown_set"
    assert ann.refusal("set_options", options={"language": "xx"}) == "unknown_language"
    assert (ann.view["options"]["sets"], ann.view["options"]["language"]) == ([], "en")


def test_after_a_lost_appeal_the_strict_timer_goes_on_from_where_it_was():
    evening = Evening(timer="strict", seconds=100)
    guests = ann, ben = evening.gather(start=True)
    evening.play(guests, until=lambda view: view["play"]["phase"] == "think")
    ann.do("say", attempt=0, word="quorum")
    ben.do("say", attempt=0, word="sigma")
    evening.wait(ann.view["clock"]["left"] + 70)
    ann.do("appeal", attempt=0, other=1)
    ben.do("vote", step=ben.view["play"]["step"], yes=False)
    evening.wait(15)
    assert (ann.view["clock"]["kind"], ann.view["clock"]["left"]) == ("think", 30)


def test_an_own_list_goes_on_after_a_game_that_was_given_up():
    evening = Evening()
    words = tuple(f"w{number}" for number in range(200))
    evening.supply = lambda need: events.Deal({"word": words}, evening.rng.getrandbits(32))
    ann, *_ = evening.gather(4)
    seen = []
    for _ in range(3):
        ann.do("start")
        seen += dealt(evening)
        ann.do("to_lobby")
    assert len(set(seen)) == len(seen) == 162


def test_guests_add_secret_words_if_the_host_allows_it():
    evening = Evening()
    ann, ben, cat = evening.gather(3)
    assert (ben.view["guest_cards"], ben.refusal("set_guest_cards", cards=["Edna"])) == (None, "too_many_guest_cards")
    ann.do("set_options", options={"guest_words": True})
    assert ben.refusal("set_guest_cards", cards=list("abcdef")) == "too_many_guest_cards"
    ben.do("set_guest_cards", cards=["aunt edna", " Aunt  Edna ", " "])
    cat.do("set_guest_cards", cards=["rudeness"])
    assert ben.view["guest_cards"] == {"most": 5, "yours": ["Aunt Edna"], "total": 2}
    assert "Edna" not in json.dumps(ann.messages)

    ann.do("kick", member=cat.id)
    ann.do("start")
    assert dealt(evening) & {"Aunt Edna", "rudeness"} == {"Aunt Edna"}
    assert ben.refusal("set_guest_cards", cards=[]) == "in_game"
    ann.do("to_lobby")
    ann.do("set_options", options={"guest_words": False})
    ann.do("start")
    assert "Aunt Edna" not in dealt(evening)
