import json
import socket
import subprocess
import sys
from random import Random

import pytest

import parlour
from parlour.bots import random_action
from parlour.simulation.rates import rate_and_interval
from tests.library.test_api import finish
from tests.servers import Server


def run(*arguments, cwd=None):
    command = [sys.executable, "-m", "parlour", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd, timeout=200)


def test_help_loads_nothing_heavy():
    code = "import sys; from parlour.cli import main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"aiohttp", "numpy", "PIL", "msgspec", "asyncio"} & set(loaded)
    assert "Examples" in run("--help").stdout and parlour.__version__ in run("--version").stdout


@pytest.mark.parametrize(("game", "rate"), [("medium", "first_attempt_rate"), ("mysterium", "win_rate")])
def test_simulate_gives_the_same_at_any_number_of_workers(game, rate):
    command = ["simulate", game, "--players", 3, "--games", 400, "--seed", 5, "--bots", "random", "--json"]
    alone, together = (json.loads(run(*command, "--workers", workers).stdout) for workers in (1, 3))
    assert alone == together and alone["games"] == 400 and alone["moves"] > 4000
    assert alone["intervals"][rate][0] <= alone[rate] <= alone["intervals"][rate][1]


def test_the_interval_covers_the_true_rate_when_games_differ():
    rng, covered = Random(0), 0
    for _ in range(400):
        games = [(sum(rng.random() < luck for _ in range(12)), 12) for luck in rng.choices((0.1, 0.5), k=50)]
        _, (low, high) = rate_and_interval(games)
        covered += low < 0.3 < high
    assert 0.91 < covered / 400 < 0.99
    assert rate_and_interval([(1, 1)] * 5 + [(0, 1)] * 5)[1] == pytest.approx((0.2366, 0.7634), abs=1e-4)


OWN_BOTS = """
from parlour.bots import random_action
class Shy:
    async def act(self, view, rng):
        print(play := view["play"])
        return {"type": "pass", "attempt": play["attempt"]} if "pass" in play["may"] else random_action(view, rng)
def idle(view, rng): return None
def cheat(view, rng): return {"type": "win"}
def faulty(view, rng): return 1 / 0
"""


def test_simulate_seats_one_s_own_bot(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    table = run("simulate", "medium", "--players", 2, "--games", 3, "--seat", "1=mine:Shy", cwd=tmp_path).stdout
    assert table.startswith("Medium") and "smart, mine:Shy" in table and table.split("Meld")[1].split()[0] == "0.0%"


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("simulate medium --players 9", 2, "2 to 8"),
        ("simulate medium --seat 4=random", 2, "no seat 4"),
        ("simulate medium --option tems=true", 2, "tems"),
        ("simulate medium --bots absent:Bot", 1, "absent"),
        ("simulate medium --bots mine:idle", 1, "makes no move"),
        ("simulate medium --bots mine:cheat", 1, "refused"),
        ("simulate medium --bots mine:faulty", 1, "mine.py, line 9"),
        ("replay mine.py", 1, "not a game's record"),
        ("replay absent.json", 2, "absent.json"),
        ("words check absent.txt", 2, "absent.txt"),
        ("pictures export mine.py/deck", 1, "Can't write"),
        ("backup copy.db --data absent", 1, "no database"),
        ("--host 127.0.0.1 --port 0 --data mine.py/data", 1, "Can't write"),
        ("--host 127.0.0.1 --port 0 --data data --pictures absent", 1, "not a folder"),
        ("--host 127.0.0.1 --port 0 --database postgresql://me:hunter2@/x?host=/absent", 1, "Can't reach"),
        ("serve --public-url example.org", 2, "https://"),
    ],
)
def test_a_mistake_gets_a_sentence(tmp_path, arguments, status, said):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    result = run(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (status, "")
    assert (
        said in result.stderr.splitlines()[-1] and "Traceback" not in result.stderr and "hunter2" not in result.stderr
    )


def test_a_busy_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("--host", "127.0.0.1", "--port", taken.getsockname()[1], "--data", tmp_path)
    assert result.returncode == 1 and len(result.stderr.splitlines()) == 1 and "already in use" in result.stderr


def test_serve_prints_its_address_and_a_qr_code(tmp_path):
    with Server(tmp_path, env={"PARLOUR_PUBLIC_URL": "https://example.org/games"}) as server:
        assert "open at https://example.org/games/\n" in server.log and server.log.count("█") > 100


@pytest.mark.parametrize("game", ["medium", "mysterium"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_tells_a_saved_game(tmp_path, game, encoding):
    record = finish(parlour.start(game, 3, seed=1), random_action).record() | {"names": ["Zoë", "猫\x1b[2J", "Cat"]}
    (tmp_path / "game.json").write_text(json.dumps(record, indent=2, ensure_ascii=False), encoding=encoding)
    story = run("replay", tmp_path / "game.json").stdout
    assert "Zoë" in story and "猫" in story and "\x1b" not in story and len(story.splitlines()) > 20


def test_words_check_and_pictures_export(tmp_path):
    (tmp_path / "list.txt").write_bytes(b"\xef\xbb\xbfCat\r\n\r\nCAT\r\nwashing machine\r\n")
    checked = run("words", "check", tmp_path / "list.txt")
    assert checked.stdout == "Cat\nwashing machine\n" and "CAT" in checked.stderr
    assert run("pictures", "export", tmp_path / "deck").returncode == 0
    counts = {folder.name: len(list(folder.iterdir())) for folder in (tmp_path / "deck").glob("*/")}
    assert counts == {"visions": 144, "characters": 24, "locations": 24, "objects": 24}
