from parlour.bots.remarks import Advice, Guess
from parlour.table import chat
from tests.table.evening import Evening


def test_peoples_last_hundred_lines_outlast_any_number_of_remarks_and_views_stay_small():
    evening = Evening()
    (ann,) = evening.gather(1, bots=1)
    for number in range(110):
        ann.do("chat", text=f"line {number}")
        for _ in range(2):
            evening.change(lambda table: chat.say(table, table.members[1], Guess("card", "hunch")))
    evening.restart()
    history = ann.connect().history()
    assert [line["text"] for line in history if not line["remark"]] == [f"line {number}" for number in range(10, 110)]
    assert len(history) == 120 and ann.view["chat"] == history[-20:]


def test_advice_keeps_its_addressee_after_a_switch_of_game():
    evening = Evening("mysterium")
    ann, ben = evening.gather(bots=2, start=True)
    evening.change(lambda table: chat.say(table, table.members[3], Advice(1, "card", "hunch")))
    ann.do("to_lobby")
    ann.do("choose_game", game="medium")
    ann.do("reorder", members=[4, 3, 2, 1])
    ann.do("start")
    assert [line["to"] for line in ben.view["chat"]] == ["Ben"]


def test_the_lines_of_someone_who_is_removed_go_and_no_number_is_used_twice():
    evening = Evening()
    ann, ben, cat = evening.gather(3)
    cat.do("chat", text="good night")
    ben.do("chat", text="something rude")
    cat.do("leave")
    ann.do("kick", member=ben.id)
    ann.do("chat", text="sorry about that")
    assert [(line["id"], line["name"]) for line in ann.history()] == [(1, "Cat"), (3, "Ann")]
    assert b"rude" not in evening.stored[0]


def test_a_line_that_waited_so_long_that_its_id_is_forgotten_is_not_said_twice():
    (ann,) = Evening().gather(1)
    act = {"type": "act", "id": "kept", "version": ann.view["version"], "action": {"type": "chat", "text": "once"}}
    for number in range(20):
        ann.send(act)
        ann.do("chat", text=f"from another device, {number}")
    assert [line["text"] for line in ann.history()].count("once") == 1


def test_bot_psychics_comment_in_their_own_voices_and_never_twice_and_the_ghost_says_nothing():
    evening = Evening("mysterium")
    (ann,) = evening.gather(1, bots=3, start=True)
    evening.play([ann])
    heard = {line["id"]: line for message in ann.messages for line in message.get("chat", ())}.values()
    comments = [line for line in heard if line["remark"]["type"] == "comment"]
    assert {line["remark"]["feeling"] for line in comments} >= {"doubt", "right"}
    assert all(line["remark"]["voice"] == line["name"].lower() for line in heard)
    assert all(line["to"] == "Ann" for line in comments if line["remark"]["feeling"] == "doubt")
    assert len({str(line["remark"]) for line in comments}) == len(comments)
    assert ann.view["players"][ann.view["play"]["ghost"]] not in {line["member"] for line in heard}
