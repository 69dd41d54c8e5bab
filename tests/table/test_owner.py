"""Who is in charge of a table, and who can see it."""

import pytest

from parlour.table import access, events, limits, refusals, seating, tokens
from tests.table.evening import Evening


def test_the_controls_pass_after_a_moment_to_a_person_who_is_present_and_back():
    evening = Evening()
    ann, ben, cat = evening.gather(3, bots=1)
    tv = evening.watch()
    ann.close()
    evening.wait(4)
    assert ben.member("Ann")["away"] and ben.refusal("start") == "not_host"
    evening.wait(1)
    assert [(guest.view["owner"], guest.view["host"]) for guest in (ben, cat, tv)] == [(ann.id, ben.id)] * 3
    ben.do("start")
    ann.connect()
    assert ben.view["host"] == ann.id and ben.refusal("pause", paused=True) == "not_host"


def test_an_acting_host_cannot_take_the_table():
    evening = Evening()
    ann, ben, cat = evening.gather(3)
    ann.close()
    evening.wait(5)
    assert ben.refusal("kick", member=ann.id) == "not_host"
    assert {ben.refusal("hand_over", member=guest.id) for guest in (ben, cat)} == {"not_host"}
    assert access.owner(evening.table, ben.token) == refusals.NOT_OWNER
    ben.do("kick", member=cat.id)
    ben.do("lock", locked=True)
    assert ann.connect().view["host"] == ann.id
    ann.do("lock", locked=False)


@pytest.mark.parametrize("restart", [False, True])
def test_someone_who_sits_down_while_the_owner_is_away_is_never_the_host(restart):
    evening = Evening()
    ann, ben, cat = evening.gather(3, start=True)
    ann.do("kick", member=ben.id)
    ann.do("pause", paused=True)
    ann.close()
    cat.close()
    if restart:
        evening.restart()
    again = evening.join("Ben")
    evening.wait(1000)
    assert again.view["host"] == ann.id and again.refusal("lock", locked=True) == "not_host"
    assert cat.connect().view["host"] == cat.id


def test_a_newcomer_may_act_as_host_once_the_owner_has_seen_them():
    evening = Evening(pace="instant")
    (ann,) = evening.gather(1)
    ann.close()
    ben = evening.join("Ben")
    version = ben.view["version"]
    ann.connect().close()
    assert (ben.view["host"], ben.view["version"]) == (ben.id, version)


def test_someone_seated_through_another_node_while_the_owner_was_here_may_act_as_host():
    evening = Evening(pace="instant")
    (ann,) = evening.gather(1)
    seated = seating.sit(evening.table, "Ben", tokens.digest("ben"), program=False, previous=None)
    evening.handle(events.Reloaded(seated, evening.live.version + 1))
    ann.close()
    ben = evening.watch("ben")
    assert ben.view["host"] == ben.id


def test_the_owner_changes_by_handing_over_or_leaving():
    evening = Evening(pace="instant")
    ann, ben, cat, dev = evening.gather(4)
    ann.do("hand_over", member=dev.id)
    assert ben.view["owner"] == ben.view["host"] == dev.id
    ann.close()
    dev.do("leave")
    assert cat.view["owner"] == ben.id and dev.bye == "left"


def test_a_locked_table_admits_only_those_who_were_watching():
    evening = Evening()
    ann, ben = evening.gather()
    tv, earlier = evening.watch(), evening.watch()
    version = ann.view["version"]
    assert ben.view["watchers"] == 2
    earlier.close()
    assert (ben.view["watchers"], ben.view["version"]) == (1, version)
    ann.do("lock", locked=True)
    assert evening.watch().bye == earlier.connect().bye == "locked"
    assert evening.watch(tv.token[:-1] + "x").bye == evening.watch(Evening().watch().token).bye == "locked"
    tv.close()
    ann.do("lock", locked=True)
    evening.restart()
    assert not tv.connect().closed and tv.view["watchers"] == 1


def test_the_host_sends_the_watchers_away():
    evening = Evening()
    ann, ben = evening.gather()
    tv = evening.watch()
    ann.do("lock", locked=True)
    assert ben.refusal("send_watchers_away") == "not_host"
    ann.do("send_watchers_away")
    assert (tv.bye, ben.view["watchers"], tv.connect().bye) == ("sent_away", 0, "locked")
    ann.do("lock", locked=False)
    assert not tv.connect().closed


def test_a_key_works_for_as_long_as_its_holder_may_see_the_table():
    evening = Evening()
    ann, ben = evening.gather()
    tokens = {"ann": ann.token, "ben": ben.token, "tv": evening.watch().token, "anyone": None}
    keys = {who: access.key_for(evening.table, access.holder(evening.table, token)) for who, token in tokens.items()}

    def working():
        return [who for who, key in keys.items() if access.key_works(evening.table, key)]

    assert working() == ["ann", "ben", "tv", "anyone"]
    ann.do("kick", member=ben.id)
    assert working() == ["ann", "tv", "anyone"]
    ann.do("lock", locked=True)
    assert working() == ["ann", "tv"]
    assert access.holder(evening.table, ben.token) == access.holder(evening.table, None) == refusals.LOCKED
    assert evening.watch(f"watch.{keys['tv']}").bye == "locked"
    assert not access.key_works(evening.table, keys["ben"].replace(f"{ben.id}_", f"{ann.id}_"))
    ann.do("send_watchers_away")
    assert working() == ["ann"]


def test_a_seat_has_only_so_many_tabs_and_a_table_so_many_watchers():
    evening = Evening()
    (ann,) = evening.gather(1)
    tabs = [ann, *(evening.watch(ann.token) for _ in range(limits.TABS + 2))]
    assert [tab.closed for tab in tabs] == [True] * 3 + [False] * limits.TABS
    assert [evening.watch().bye for _ in range(limits.WATCHERS + 1)][-2:] == [None, "too_many_watchers"]
