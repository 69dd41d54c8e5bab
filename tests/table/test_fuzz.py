"""Malformed and out-of-order messages, thrown at the real decoder and table."""

import json
from random import Random
from typing import get_args

import pytest
from msgspec import inspect
from msgspec.structs import replace

from parlour.bots import random_action
from parlour.games.registry import GAMES
from parlour.server.socket import read_message
from parlour.table import snapshot
from parlour.table.actions import TableAction
from parlour.table.messages import Act
from tests.table.evening import Evening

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


def mend(evening, ears):
    """Undoes what would bring play to a stop, and keeps one watcher."""

    def playable(table):
        members = tuple(replace(member, sitting_out=False) for member in table.members)
        return replace(table, locked=False, paused=False, members=members)

    evening.change(playable)
    for ear in ears:
        if ear.id is None:
            ear.close()
    seated = [ear for ear in ears if ear.id and not ear.closed]
    return [*seated, *(evening.join("Ann") for _ in range(4 - len(seated))), evening.watch()]


def some_action(ear, earlier, rng):
    legal = random_action(ear.view, rng) or {"type": "start"}
    shape = rng.choice(SHAPES)
    made_up = {"type": shape.tag} | {field.name: rng.choice([*ODD, *range(9), *GAMES]) for field in shape.fields}
    bent = legal | {rng.choice(list(legal)): rng.choice(ODD)}
    return rng.choice([legal, legal, legal, made_up, made_up, bent, rng.choice(earlier)])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_nothing_crashes_changes_state_or_leaks(game, seed, caplog):
    evening, rng, earlier, accepted, ears = Evening(game, pace="instant"), Random(seed), [{}], 0, []
    for number in range(1000):
        if number % 40 == 0 or not (ears := [ear for ear in ears if not ear.closed]):
            ears = mend(evening, ears)
        ear = rng.choice(ears)
        earlier.append(some_action(ear, earlier, rng))
        data = json.dumps({"type": "act", "id": str(number), "action": earlier[-1]}).encode()
        if rng.random() < 0.1:
            cut = rng.randrange(len(data))
            data = data[:cut] + rng.randbytes(rng.randrange(3)) + data[cut + rng.randrange(3) :]
        if not isinstance(message := read_message(data), Act):
            continue
        before = evening.table
        for other in ears:
            other.messages.clear()
        ear.send(message)
        answers = [(other, m) for other in ears for m in other.messages if m["type"] in ("ack", "refused")]
        ((answered, answer),) = answers
        assert answered is ear
        accepted += answer["type"] == "ack"
        if answer["type"] == "refused":
            assert evening.table is before and sum(len(other.messages) for other in ears) == 1
        for view in (other.view for other in ears if other.view["phase"] == "playing"):
            secret = view["play"]["hand"] or view["play"].get("answers")
            assert not secret or view["seat"] == view["play"].get("ghost", view["seat"]) is not None
    assert accepted > 50
    assert snapshot.decode(evening.stored[0]) == evening.table
    assert not caplog.text
