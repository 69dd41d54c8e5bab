import asyncio
import sys
from pathlib import Path

import pytest

from parlour import RefusedError
from parlour.bots import random_action
from parlour.client import create_table, join
from tests.guests import eventually, gather, play
from tests.servers import Server

EXAMPLE = Path(__file__).parents[2] / "examples" / "plain_partner.py"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


class Unhurried:
    async def act(self, view, rng):
        await asyncio.sleep(0.01)
        return random_action(view, rng)


async def test_bots_play_on_through_a_crash(server):
    code = await create_table(server.url, "medium", {"pace": "instant"})
    async with join(server.url, code, "Ann", bot=False) as ann, join(server.url + "/", code.lower(), "Ben") as ben:
        await ann.act({"type": "start"})
        games = asyncio.gather(ann.play(random_action), ben.play(Unhurried))
        await eventually(lambda: ann.view["version"] > 10)
        server.kill()
        chat = asyncio.create_task(ann.act({"type": "chat", "text": "said while it was down"}))
        await asyncio.to_thread(server.start)
        assert [view["phase"] for view in await games] == ["over", "over"]
        assert await chat and len(ann.view["chat"]) == 1


async def test_a_bots_refused_move_is_named(server):
    code = await create_table(server.url, "medium", {"pace": "instant"})
    async with join(server.url, code, "Ann", bot=False) as ann, join(server.url, code, "Ben"):
        await ann.act({"type": "start"})
        with pytest.raises(RefusedError, match=r"The bot's .*'pass'.* was refused") as refused:
            await ann.play(lambda view, rng: {"type": "pass", "attempt": 7})
        assert refused.value.code == "stale"


async def test_refusals_and_dead_ends_are_raised(server):
    code = await create_table(server.url, "mysterium")
    for arguments, reason in [(("WRNG", "Ann"), "no_table"), (("WRNG",), "no_table"), ((code, " "), "no_name")]:
        with pytest.raises(RefusedError) as refused:
            async with join(server.url, *arguments):
                pass
        assert refused.value.code == reason
    async with join(server.url, code, "Ann", bot=False) as ann, join(server.url, code, "Ben") as ben:
        with pytest.raises(RefusedError, match="Only the host"):
            await ben.act({"type": "start"})
        await ann.act({"type": "kick", "member": ben.view["you"]})
        with pytest.raises(RefusedError, match="removed"):
            await ben.play(random_action)


@pytest.mark.parametrize(("game", "flags"), [("medium", ["--bot", f"{EXAMPLE}:partner"]), ("mysterium", [])])
async def test_the_command_seats_a_bot_that_is_marked_as_one(server, game, flags):
    (ann,) = await gather(server, game, people=1)
    url = server.url if flags else f"{server.url}/{ann.code}"  # The invitation's link will do too.
    bot = await asyncio.create_subprocess_exec(sys.executable, "-m", "parlour", "bot", url, ann.code, *flags)
    try:
        await ann.until(lambda: len(ann.view["members"]) == 2, seconds=60)
        assert ann.view["members"][1]["bot"]
        await ann.until(lambda: not ann.view["members"][1]["away"])
        await ann.do("start")
        await play([ann])
        assert await asyncio.wait_for(bot.wait(), 30) == 0
    finally:
        if bot.returncode is None:
            bot.kill()
