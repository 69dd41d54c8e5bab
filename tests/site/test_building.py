"""The site's builder, and the Python that it ships."""

import json
import shutil
from pathlib import Path

import pytest

from tests.site import transcripts
from workshop.site import python, tools
from workshop.site.__main__ import check_room, move_in
from workshop.site.client import MARK


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize("name", ["index.html", "pictures/holiday.jpg"])
def test_it_overwrites_nothing_of_somebody_elses(tmp_path, name):
    with pytest.raises(SystemExit, match=name.split("/")[0]):
        check_room(write(tmp_path, {name: "mine"}))


def test_it_replaces_an_earlier_site_and_leaves_the_rest(tmp_path):
    old = {"index.html": MARK, "assets/old.js": "", "files-0123456789ab.json": "", "CNAME": "", ".git/HEAD": ""}
    folder = write(tmp_path / "public", old)
    check_room(folder)
    move_in(write(tmp_path / "new", {"index.html": "new", "assets/new.js": ""}), folder)
    left = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert left == {"index.html", "assets/new.js", "CNAME", ".git/HEAD"}
    assert (folder / "index.html").read_text() == "new"


@pytest.mark.ci
def test_deals_and_the_bots_answers_are_the_same_in_pyodide(tmp_path):
    fetched = tools.fetch()
    python.stage(fetched, tmp_path)
    (tmp_path / "packages/tests/table").mkdir(parents=True)
    shutil.copy(tools.ROOT / "tests/table/evening.py", tmp_path / "packages/tests/table")
    there = json.loads(python.run_in_pyodide(fetched, tmp_path, Path(transcripts.__file__)))
    here = transcripts.transcripts()
    assert there.keys() == here.keys()
    for name, views in here.items():
        assert len(views) > 5
        for theirs, ours in zip(there[name], views, strict=True):
            assert theirs == ours, name
