"""People come, go and change their minds, and nobody loses their place."""

import pytest

from parlour.games.registry import STORIES
from parlour.table import limits, seat_requests, seating, tokens
from parlour.table.record import record
from tests.table.evening import Evening


def instant(game="medium", **options):
    return Evening(game, pace="instant", **options)


def test_a_bot_stands_in_for_someone_away_until_they_return():
    evening = instant()
    ann, ben, cat = evening.gather(3, start=True)
    assert ben.refusal("stand_in", member=cat.id) == "not_away"
    cat.close()
    ben.do("stand_in", member=cat.id)
    evening.play([ann, ben], until=lambda view: view["play"]["turn"]["number"] >= 4)
    assert not cat.connect().member("Cat")["stand_in"]
    evening.play([ann, ben, cat])


def test_a_stand_in_plays_the_next_game_only_for_someone_who_is_still_away():
    evening = instant()
    ann, ben, cat = evening.gather(3, start=True)
    cat.close()
    for guest in (ben, cat):
        ann.do("stand_in", member=guest.id)
    ann.do("to_lobby")
    ann.do("start")
    assert [member["stand_in"] for member in ann.view["members"]] == [False, False, True]


def test_a_removed_ghost_is_told_replaced_and_can_never_be_a_psychic():
    evening = instant("mysterium")
    ann, ben, cat = evening.gather(3, bots=1)
    ben.do("choose_lead", member=ben.id)
    ann.do("start")
    ann.do("kick", member=ben.id)
    assert ben.bye == ben.connect().bye == "kicked"
    players = ann.view["players"]
    assert ann.refusal("take_over", member=players[ann.view["lead_seat"]]) == "already_playing"
    again = evening.join("Ben", previous=ben.token)
    assert again.refusal("take_over", member=players[3]) == "other_side"
    assert again.refusal("chat", text="it was the butler") == "silent"
    evening.play([ann, cat])
    assert not any(m["play"]["answers"] for m in cat.messages if m.get("phase") == "playing")


def test_a_latecomer_watches_takes_a_bots_seat_or_is_dealt_in_next():
    evening = instant(short=True)
    (ann,) = evening.gather(1, bots=7, start=True)
    ben, cat = evening.join("Ben"), evening.join("Cat")
    assert (ben.view["seat"], len(ben.view["players"])) == (None, 8)
    ben.do("take_over", member=ben.view["players"][3])
    assert ben.view["seat"] == 3 and ben.view["play"]["hand"]
    ann.do("to_lobby")
    ann.do("start")
    assert cat.view["seat"] is not None and len(cat.view["players"]) == 8


def answer(host, agree):
    (request,) = host.view["requests"]
    return host.refusal("answer_request", request=request["id"], agree=agree)


def test_the_ghosts_seat_is_given_only_if_the_host_agrees():
    evening = instant("mysterium")
    ann, _ = evening.gather(bots=1, start=True)
    cat, ghost = evening.join("Cat"), ann.view["players"][ann.view["lead_seat"]]
    cat.do("take_over", member=ghost)
    assert answer(cat, True) == "not_host"
    assert answer(ann, False) is None and not cat.view["requests"]
    assert not any(message["play"]["answers"] for message in cat.messages if message["type"] == "view")
    cat.do("take_over", member=ghost)
    assert answer(ann, True) is None and cat.view["play"]["answers"]


def test_a_latecomer_asks_for_a_seat_that_a_bot_is_minding():
    evening = instant()
    ann, ben, cat = evening.gather(3, start=True)
    dev = evening.join("Dev")
    assert dev.refusal("take_over", member=cat.id) == "not_a_bot"
    cat.close()
    dev.do("stand_in", member=cat.id)
    dev.do("take_over", member=cat.id)
    cat.connect().close()
    assert not ann.view["requests"]
    dev.do("stand_in", member=cat.id)
    dev.do("take_over", member=cat.id)
    assert answer(ann, True) is None
    assert (dev.view["seat"], cat.connect().view["seat"], len(cat.view["members"])) == (2, None, 4)
    ann.do("stand_in", member=ann.id)
    assert cat.refusal("take_over", member=ann.id) == "owners_seat"
    evening.play([ben, dev])


def claim(evening, member, token="stranger", previous=None):
    digests = tokens.digest(token), previous and tokens.digest(previous)
    return evening.change(lambda table: seat_requests.claim(table, member, *digests, evening.live.present, evening.now))


def state_of_claim(evening):
    return seat_requests.claim_state(evening.table, tokens.digest("stranger"), evening.live.present, evening.now)


def test_a_stranger_gets_an_absent_seat_back_when_the_host_agrees():
    evening = instant()
    ann, ben = evening.gather(start=True)
    ann.do("lock", locked=True)
    assert claim(evening, ben.id) == "not_away"
    ben.close()
    assert claim(evening, ben.id) is None and claim(evening, ben.id, "another") == "already_asked"
    assert (state_of_claim(evening), evening.watch("stranger").bye) == ("waiting", "bad_token")
    assert answer(ann, True) is None and state_of_claim(evening) == "granted"
    assert evening.watch("stranger").view["play"]["hand"] == ben.view["play"]["hand"] != []


@pytest.mark.parametrize("how", ["declined", "unanswered", "back", "made owner"])
def test_a_claim_that_ends_gives_nothing(how):
    evening = instant()
    ann, ben = evening.gather()
    ben.close()
    claim(evening, ben.id)
    (request,) = ann.view["requests"]
    {
        "declined": lambda: answer(ann, False),
        "unanswered": lambda: evening.wait(limits.REQUEST_SECONDS),
        "back": ben.connect,
        "made owner": lambda: ann.do("hand_over", member=ben.id),
    }[how]()
    assert (ann.view["requests"], state_of_claim(evening)) == ([], "over")
    assert ann.refusal("answer_request", request=request["id"], agree=True) == "no_request"
    assert evening.watch("stranger").bye == "bad_token"


def test_a_claim_never_gives_the_owners_seat_nor_the_other_side():
    evening = instant("mysterium")
    ann, ghost, cat, dev, eve = evening.gather(5)
    ann.do("choose_lead", member=ghost.id)
    ann.do("start")
    ann.do("kick", member=eve.id)
    cat.do("leave")
    for guest in (ann, ghost, dev):
        guest.close()
    assert claim(evening, ann.id) == "owners_seat"
    assert claim(evening, ghost.id, previous=cat.token) == claim(evening, dev.id, previous=ghost.token) == "other_side"
    assert claim(evening, dev.id, previous=eve.token) == "kicked"
    assert claim(evening, dev.id, previous=cat.token) is None


def test_a_second_link_to_another_device_leaves_the_first_working():
    evening = instant()
    (ann,) = evening.gather(1)

    def use(key, token):
        return evening.change(lambda table: seating.use_key(table, key, token, evening.now))

    for key in ("first", "second", "third"):
        evening.change(lambda table, key=key: seating.cut_key(table, ann.id, key, evening.now))
    assert [use("first", "a"), use("first", "a"), use("first", "b"), use("second", "c")] == [
        None,
        None,
        "bad_key",
        None,
    ]
    assert ann.view["devices"] == 2
    evening.wait(limits.KEY_SECONDS)
    assert use("third", "d") == "bad_key"


def test_a_new_name_is_distinct_and_old_lines_keep_the_old_one():
    ann, ben = instant().gather()
    ben.do("chat", text="hello")
    assert ben.refusal("rename", name=" ") == "no_name"
    ben.do("rename", name="ann")
    ann.do("rename", name="ANN")
    assert [member["name"] for member in ann.view["members"]] == ["ANN", "ann 2"]
    assert ann.view["chat"][0]["name"] == "Ben"


@pytest.mark.parametrize(
    ("game", "people", "options"), [("medium", 1, {}), ("medium", 5, {"teams": True}), ("mysterium", 1, {})]
)
def test_a_wrong_number_of_players_is_told_why(game, people, options):
    ann, *_ = instant(game, **options).gather(people)
    assert ann.refusal("start") == ann.view["cannot_start"]["code"]


def test_eight_who_switch_to_mysterium_choose_who_sits_out():
    ann, ben, *_ = instant(esp=True).gather(8)
    ann.do("choose_game", game="mysterium")
    assert len(ann.view["members"]) == 8 and ann.refusal("start")
    ben.do("sit_out", member=ben.id, out=True)
    ann.do("start")
    assert ben.view["seat"] is None and len(ann.view["players"]) == 7
    ann.do("to_lobby")
    ann.do("choose_game", game="medium")
    assert ann.view["options"]["esp"]


def test_a_rematch_offers_the_ghost_to_the_next_and_a_result_outlasts_its_players():
    evening = instant("mysterium")
    ann, ben, cat = guests = evening.gather(3, start=True)
    evening.play(guests)
    assert ann.view["lead"] == ben.id
    cat.do("leave")
    assert [[member["name"] for member in ann.view[part]] for part in ("members", "departed")] == [
        ["Ann", "Ben"],
        ["Cat"],
    ]
    assert record(evening.table).names == ("Ann", "Ben", "Cat")
    ann.do("reorder", members=[ben.id, ann.id])
    ann.do("start")
    assert (ann.view["lead_seat"], ann.view["departed"], ann.member("Ben")["games"]) == (0, [], 1)


def test_the_host_locks_reorders_and_hands_over():
    evening = instant()
    ann, ben = evening.gather(bots=1)
    evening.join("Cat")
    ann.do("lock", locked=True)
    assert [member["name"] for member in ann.view["members"]][:3] == ["Ann", "Ben", "Cat"]
    assert evening.join("Dev") == "locked"
    order = [member["id"] for member in ann.view["members"]][::-1]
    assert ann.refusal("reorder", members=order[1:]) == "bad_order"
    ann.do("reorder", members=order)
    assert ann.refusal("hand_over", member=order[0]) == "not_a_person"
    ann.do("hand_over", member=ben.id)
    ben.do("start")
    assert ben.view["players"] == order


@pytest.mark.parametrize("game", ["medium", "mysterium"])
def test_the_record_names_who_played_each_turn(game):
    evening = instant(game)
    ann, ben = evening.gather(start=True)
    evening.play(
        [ann, ben], until=lambda view: view["play"].get("hour") == 3 or view["play"].get("turn", {}).get("number") == 2
    )
    ben.do("leave")
    evening.play([ann])
    saved = record(evening.table)
    story = "\n".join(STORIES[game](saved.recap, saved.names, saved.earlier))
    before, after = story.split("Turn 3" if game == "medium" else "Hour 3")
    assert "Ben" in before and "Agatha" not in before and "Agatha" in after and "Ben" not in after
