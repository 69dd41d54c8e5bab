"""Malformed and out-of-order messages, thrown at the real decoder, driver and store."""

import asyncio
import json
from random import Random
from typing import get_args

import pytest
from msgspec import inspect
from msgspec.structs import replace

from parlour.bots import random_action
from parlour.bots.registry import BOTS
from parlour.games.game import Refusal
from parlour.games.registry import GAMES
from parlour.server.background import background_tasks
from parlour.server.registry import TableRegistry
from parlour.server.socket import read_message
from parlour.store.sqlite import SqliteStore
from parlour.table import seating, snapshot
from parlour.table.actions import TableAction
from parlour.table.messages import Act
from tests.guests import eventually

ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    7,
    2**70,
    0.5,
    "",
    " ",
    "x" * 61,
    "\x00",
    "\u202e猫",
    "<b>",
    [],
    {},
    [0, 0],
    {"pace": 1},
]
ACTIONS = [kind for union in (TableAction, *(game.action_type for game in GAMES.values())) for kind in get_args(union)]
SHAPES = [inspect.type_info(kind) for kind in ACTIONS]


class Ear:
    def __init__(self, member):
        self.member, self.heard, self.view = member, [], None

    async def send(self, message):
        self.heard.append(json.loads(message))
        self.view = self.heard[-1] if self.heard[-1]["type"] == "view" else self.view

    def close(self):
        self.member = None


@pytest.fixture
async def registry(tmp_path):
    store = SqliteStore(tmp_path / "parlour.db")
    yield TableRegistry(store, max_tables=10)
    await store.close()


async def seat(driver):
    member = driver.table.next_member
    seated = await driver.change(
        lambda table: seating.sit(table, "Ann", str(member), program=False, previous=None), (None, "sit")
    )
    ear = Ear(None if isinstance(seated, Refusal) else member)
    await driver.enter(ear)
    return ear


async def act(driver, ear, action, act_id):
    await driver.act(ear, read_message(json.dumps({"type": "act", "id": act_id, "action": action}).encode()))
    return next(message for message in reversed(ear.heard) if message["type"] in ("ack", "refused"))


async def mend(driver, ears):
    """Undoes what would bring play to a stop, and keeps one watcher."""

    def playable(table):
        return replace(
            table, locked=False, paused=False, members=tuple(replace(m, sitting_out=False) for m in table.members)
        )

    await driver.change(playable, (None, "mend"))
    for ear in ears:
        if ear.member is None:
            await driver.leave(ear)
    seated = [ear for ear in ears if ear.member]
    seated += [await seat(driver) for _ in range(4 - len(seated))]
    await driver.enter(watcher := Ear(None))
    return [*seated, watcher]


def some_action(ear, earlier, rng):
    legal = random_action(ear.view, rng) or {"type": "start"}
    shape = rng.choice(SHAPES)
    made_up = {"type": shape.tag} | {field.name: rng.choice([*ODD, *range(9), *GAMES]) for field in shape.fields}
    bent = legal | {rng.choice(list(legal)): rng.choice(ODD)}
    return rng.choice([legal, legal, legal, made_up, made_up, bent, rng.choice(earlier)])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
async def test_nothing_crashes_changes_state_or_leaks(registry, game, seed, caplog):
    rng, earlier, accepted = Random(seed), [{}], 0
    async with registry.visit(await registry.create(game, {"pace": "instant"})) as driver:
        ears = []
        for number in range(1500):
            if number % 40 == 0:
                ears = await mend(driver, ears)
            ear = rng.choice(ears)
            earlier.append(some_action(ear, earlier, rng))
            data = json.dumps({"type": "act", "id": str(number), "action": earlier[-1]}).encode()
            if rng.random() < 0.1:
                cut = rng.randrange(len(data))
                data = data[:cut] + rng.randbytes(rng.randrange(3)) + data[cut + rng.randrange(3) :]
            if not isinstance(message := read_message(data), Act):
                continue
            # The bots finish first, so that any change is this message's doing.
            while running := {task for task in background_tasks if task.get_loop() is asyncio.get_running_loop()}:
                await asyncio.wait(running)
            before = driver.table
            for other in ears:
                other.heard.clear()
            await driver.act(ear, message)
            (answer,) = [message for message in ear.heard if message["type"] in ("ack", "refused")]
            accepted += answer["type"] == "ack"
            assert answer.get("code") != "broken", (data, caplog.text)
            assert not [m for other in ears if other is not ear for m in other.heard if m["type"] in ("ack", "refused")]
            if answer["type"] == "refused":
                assert driver.table is before and sum(len(other.heard) for other in ears) == 1
            for view in (other.view for other in ears if other.view["phase"] == "playing"):
                secret = view["play"]["hand"] or view["play"].get("answers")
                assert not secret or view["seat"] == view["play"].get("ghost", view["seat"]) is not None
        for ear in ears:
            await driver.leave(ear)
        assert accepted > 50
        assert snapshot.decode((await registry.store.load(driver.table.code)).snapshot) == driver.table
    assert not caplog.text


def fail(*_):
    raise RuntimeError("a fault")


async def test_a_rule_that_throws_changes_nothing(registry, monkeypatch):
    async with registry.visit(await registry.create("medium", {"pace": "instant"})) as driver:
        ann, _ = await seat(driver), await seat(driver)
        before = driver.table
        with monkeypatch.context() as patch:
            patch.setitem(GAMES, "medium", type(GAMES["medium"])(**{**vars(GAMES["medium"]), "view": fail}))
            assert (await act(driver, ann, {"type": "start"}, "a"))["code"] == "broken"
        assert driver.table is before
        assert (await act(driver, ann, {"type": "start"}, "a"))["type"] == "ack"


async def test_a_bot_that_throws_still_plays_its_game_out(registry, monkeypatch):
    monkeypatch.setitem(BOTS, "mysterium", type(BOTS["mysterium"])(smart=fail, random=BOTS["mysterium"].random))
    async with registry.visit(await registry.create("mysterium", {"pace": "instant"})) as driver:
        ann = await seat(driver)
        actions = [{"type": "add_bot"}, {"type": "start"}, {"type": "stand_in", "member": ann.member}]
        for number, action in enumerate(actions):
            assert (await act(driver, ann, action, str(number)))["type"] == "ack"
        assert await eventually(lambda: ann.view["phase"] == "over")
