"""Measuring someone's bot: `simulate`, `evaluate`, the trials, the record and the chat example."""

import asyncio
import base64
import hashlib
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from click.testing import CliRunner

from parlour.cli import parlour
from parlour.simulation import suites
from parlour.simulation.games import TRIES, SimulatedGame
from parlour.simulation.rates import difference_and_interval

BOTS = """
import asyncio, threading
from parlour.bots import random_action, smart_action

def saying(view, word):
    return {"type": "say", "attempt": view["play"]["attempt"], "word": word}

def stubborn(view, rng):
    return saying(view, view["play"]["prompt"][0]) if "say" in view["play"]["may"] else random_action(view, rng)

def learner(view, rng):
    return random_action(view, rng) if view.get("refusal", {}).get("code") == "banned_word" else stubborn(view, rng)

def faulty(view, rng):
    action = random_action(view, rng)
    return 1 / 0 if action and action["type"] == "place_pawn" else action

def hanging(view, rng):
    if view["play"]["turn"]["number"] == 0 and "say" in view["play"]["may"]:
        threading.Event().wait()
    return random_action(view, rng)

def garbled(view, rng):
    return saying(view, "\\ud800") if "say" in view["play"]["may"] else random_action(view, rng)

everyone = asyncio.Barrier(5)
class Together:
    async def act(self, view, rng):
        if not hasattr(self, "met"):
            self.met = await everyone.wait()
        return random_action(view, rng)

def stuck_in_game_two(view, rng, started=[]):
    if view["version"] == 5 and view["seat"] == 0:
        started.append(1)
    if len(started) == 2:
        open("stuck", "w").close()
        threading.Event().wait()
    return random_action(view, rng)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("research")
    (folder / "researched.py").write_text(BOTS)
    return folder


@pytest.fixture
def command(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    return lambda line: CliRunner().invoke(parlour, line.split(), catch_exceptions=False)


def lines(file):
    return [json.loads(line) for line in Path(file).read_bytes().splitlines()]


def short_medium(command, bot, more=""):
    line = "simulate medium --players 2 --option short=true --bots random --workers 1 --json --record moves"
    report = json.loads(command(f"{line} --games 1 --seat 1=researched:{bot} {more}").stdout)
    return report, *report["seats"], [move for move in lines("moves") if move["seat"] == 1]


@pytest.mark.parametrize(("bot", "code"), [("stubborn", "banned_word"), ("garbled", "malformed")])
def test_a_word_that_is_always_refused_is_passed(command, bot, code):
    report, other, own, moves = short_medium(command, bot)
    forced = [move for move in moves if move["forced"]]
    assert (other["refused"], own["refused"], report["meld_rate"]) == (0, TRIES * len(forced), 0)
    assert {(move["action"]["type"], move["refused"][0]["code"]) for move in forced} == {("pass", code)}


def test_a_bot_sees_its_refusal_and_tries_again(command):
    _, _, own, moves = short_medium(command, "learner")
    assert own["forced"] == 0 and own["refused"] == sum(move["action"]["type"] == "say" for move in moves) > 0


def test_a_bot_that_hangs_loses_only_that_move(command):
    report, _, own, _ = short_medium(command, "hanging", "--timeout 0.2")
    assert report["games"] == 1 and own["timeouts"] >= TRIES and own["forced"] >= 1 and own["moves"] > 10


def test_an_exception_costs_one_seat_and_the_record_has_every_move(command):
    line = "simulate mysterium --games 3 --workers 1 --bots random --seat 2=researched:faulty --json --record moves"
    report, moves = json.loads(command(line).stdout), lines("moves")
    assert [seat["errors"] > 0 for seat in report["seats"]] == [False, False, True, False]
    assert len(moves) == report["moves"] and {move["game"] for move in moves} == {0, 1, 2}
    assert {(move["seat"], move["by"], move["action"]["type"]) for move in moves if move["forced"]} == {
        (2, "researched:faulty", "place_pawn")
    }
    assert all(bool(move["view"]["play"]["answers"]) == (move["seat"] == 0) for move in moves)
    assert report["seats"][0]["right_guess_rate"] == report["right_guess_rate"]
    assert len({seat["right_guess_rate"] for seat in report["seats"]}) > 2


def test_an_async_bot_plays_games_at_once(command):
    report, _, own, _ = short_medium(command, "Together", "--games 5 --timeout 30")
    assert (report["games"], own["refused"]) == (5, 0)


def test_a_flag_of_the_other_game_is_said_to_have_no_effect(command):
    result = command("simulate medium --games 1 --bots random --difficulty hard")
    assert result.exit_code == 0 and "--difficulty has no effect" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without a signal.")
def test_an_interrupted_run_keeps_what_it_had(folder):
    line = "simulate mysterium --workers 1 --bots random --seat 0=researched:stuck_in_game_two --json --record cut"
    with subprocess.Popen([sys.executable, "-m", "parlour", *line.split()], cwd=folder, stdout=subprocess.PIPE) as run:
        while not (folder / "stuck").exists():
            assert run.poll() is None
            time.sleep(0.02)
        run.terminate()
        assert json.loads(run.stdout.read())["games"] == 1
    assert run.returncode == 1
    assert {(move["game"], move["won"] is None) for move in lines(folder / "cut")} == {(0, False), (1, True)}


def test_evaluate_sets_a_bot_between_the_built_in_one_and_chance(command, monkeypatch):
    (role,) = suites.SUITES["medium"]
    monkeypatch.setitem(suites.SUITES, "medium", (suites.Role(**vars(role) | {"numbers": range(4)}),))
    (partner,) = json.loads(command("evaluate medium --bot researched:stubborn --workers 1 --json").stdout)["roles"]
    assert partner["bot"]["meld_rate"] == 0 and partner["chance"]["meld_rate"] < 0.1 < partner["smart"]["meld_rate"]
    assert partner["smart"]["lead"]["meld_rate"][1][1] < 0
    assert "+0 (+0 to +0)" in command("evaluate medium --workers 1").stdout


def test_the_suite_s_version_goes_with_its_deals():
    games = [
        SimulatedGame(role.plan(game, "smart"), role.numbers[0])
        for game in suites.SUITES
        for role in suites.SUITES[game]
    ]
    dealt = [getattr(game.state, "hands", None) or (game.state.table, game.state.hand) for game in games]
    assert (suites.VERSION, hashlib.sha256(repr(dealt).encode()).hexdigest()[:8]) == (2, "6342bb0a")


def test_a_paired_interval_covers_the_true_lead_and_is_narrower_for_the_pairing():
    rng, covered, widths = Random(0), 0, []
    for _ in range(300):
        lucks = rng.choices((0.1, 0.7), k=60)
        ours, theirs = (
            [(sum(rng.random() < luck + gain for _ in range(10)), 10) for luck in lucks] for gain in (0.1, 0)
        )
        _, (low, high) = difference_and_interval(ours, theirs)
        covered += low < 0.1 < high
        widths.append((high - low, difference_and_interval(ours, theirs[::-1])))
    assert 0.91 < covered / 300 < 0.99 and all(width < high - low for width, (_, (low, high)) in widths)


def test_the_trials_on_paper(command):
    command("trials draw sheets --count 3")
    drawn = sorted(path.relative_to("sheets").as_posix() for path in Path("sheets").glob("*/*"))
    assert drawn == ["give/0-1.png", "give/2.png", "read/0-1.png", "read/2.png"]
    scores = []
    for letter in "ABCDEFG":
        Path("answers").write_text(json.dumps({"read": {"0": letter}}), encoding="utf-8-sig")
        scores.append(command("trials score answers"))
    assert sum(" 100.0%   " in score.stdout for score in scores) == 1 and "read/0" in scores[-1].stderr


@pytest.mark.parametrize("game", ["medium --option short=true", "mysterium"])
async def test_the_chat_example_plays_with_a_stand_in(game):
    pictures = []

    async def complete(request):
        text, *rest = (await request.json())["messages"][0]["content"]
        pictures.extend(base64.b64decode(part["image_url"]["url"].split(",")[1])[:3] for part in rest[1::2])
        form = text["text"].rpartition("form: ")[2]
        reply = f"```json\n{form}\n```" if '"refusal"' in text["text"] or len(pictures) > 10 else "Let me think."
        return web.json_response({"choices": [{"message": {"content": reply}}]})

    app, example = web.Application(client_max_size=2**24), Path(__file__).parents[2] / "examples/chat_model.py"
    app.router.add_post("/v1/chat/completions", complete)
    async with TestServer(app, host="127.0.0.1") as server:
        env = os.environ | {"OPENAI_BASE_URL": str(server.make_url("/v1")), "OPENAI_MODEL": "stand-in"}
        line = ["simulate", *game.split(), "--players=2", "--games=1", "--json", f"--seat=1={example}:play"]
        run = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "parlour", *line, env=env, stdout=subprocess.PIPE
        )
        own = json.loads((await run.communicate())[0])["seats"][1]
    assert own["forced"] == 0 and own["refused"] == own["errors"] > 0
    assert set(pictures) == ({b"\xff\xd8\xff"} if game == "mysterium" else set())
    assert len(example.read_text(encoding="utf-8").splitlines()) < 60
