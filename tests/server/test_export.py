"""Games that are kept for research."""

import json
from random import Random

import pytest

from parlour.bots import random_action
from tests.guests import gather, level, play
from tests.library.test_commands import run
from tests.servers import Server


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
async def test_only_whole_games_played_with_the_option_on_are_exported_and_nobody_is_named(tmp_path, database, request):
    flags = ["--database", request.getfixturevalue("postgres").new_database()] if database == "postgres" else []
    with Server(tmp_path, *flags) as server:
        await play(await gather(server, "medium", start=True, short=True))
        half_kept = await gather(server, "medium", start=True, short=True)
    with Server(tmp_path, *flags, "--keep-games") as server:
        await play([await guest.connect(server) for guest in half_kept])
        await gather(server, "medium", start=True)
        ann, ben = guests = await gather(server, "mysterium", bots=2)
        await ann.do("choose_lead", member=ann.view["you"])
        await ann.do("start")
        await ben.do("chat", text="Gossip")
        await level(guests)
        vision = random_action(ann.view, Random(0)) | {"note": "Whisper"}
        assert (await ann.act(vision))["type"] == "ack"
        await play(guests)
        await ann.do("to_lobby")
        result = run("export", tmp_path / "games.jsonl", "--data", server.data, *flags)
    text = (tmp_path / "games.jsonl").read_text(encoding="utf-8")
    moves = [json.loads(line) for line in text.splitlines()]
    assert "written: 1." in result.stderr and [move["move"] for move in moves] == list(range(len(moves)))
    assert {(move["seat"], move["by"]) for move in moves} == {(0, "person"), (1, "person"), (2, "smart"), (3, "smart")}
    assert moves[0]["action"]["cards"] == vision["cards"] and vision["cards"][0] in moves[0]["view"]["play"]["hand"]
    assert [secret for secret in ('"Ann"', '"Ben"', "Gossip", "Whisper", ann.code) if secret in text] == []
