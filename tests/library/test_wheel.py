"""What is built from a checkout is whole, and plays outside it."""

import re
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest

from tests.guests import gather, http, play
from tests.servers import Server

ROOT = Path(__file__).parents[2]


def install(folder, requirement):
    venv.create(folder, with_pip=False)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python"]
    subprocess.run([*pip, "install", "--quiet", requirement], check=True)
    return folder / "bin" / "parlour"


async def check_it_plays(command, folder):
    with Server(folder, command=[command], env={"PYTHONPATH": ""}) as server:
        script = re.search(r'src="\./(assets/[^"]+\.js)"', http.get(server.url).text)[1]
        assert http.get(f"{server.url}/{script}").status_code == 200
        licences = http.get(f"{server.url}/licences.txt").text
        assert all(name in licences for name in ("game-icons.net", "SUBTLEX", "OpenSubtitles", "Igino Marini", "GPL"))
        for game in ("medium", "mysterium"):
            guests = await gather(server, game, bots=1, start=True)
            await play(guests)
        cards = http.get(f"{server.url}/api/tables/{guests[0].code}/cards").json()
        assert all(http.head(f"{server.url}/{card['large']}").status_code == 200 for card in cards.values())
    assert "Traceback" not in server.log


@pytest.mark.timeout(600)
async def test_the_wheel_from_the_sdist_plays_in_a_fresh_environment(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT], check=True, capture_output=True
    )
    (sdist,), (wheel,) = (tmp_path / "dist").glob("*.tar.gz"), (tmp_path / "dist").glob("*.whl")
    with tarfile.open(sdist) as source, zipfile.ZipFile(wheel) as built:
        assert not [name for name in source.getnames() if re.search("/(workshop|tests|node_modules|static)/", name)]
        assert {name.split("/")[0].partition("-")[0] for name in built.namelist()} == {"parlour"}
        assert {"parlour/py.typed", "parlour/pictures/deck/NOTICE.txt"} <= set(built.namelist())
    await check_it_plays(install(tmp_path / "venv", wheel), tmp_path)
    shutil.rmtree(tmp_path / "venv")


@pytest.mark.slow
@pytest.mark.timeout(600)
async def test_an_install_from_a_git_url_plays(tmp_path):
    await check_it_plays(install(tmp_path / "venv", f"git+{ROOT.as_uri()}"), tmp_path)
