"""The manual's examples run, its links lead somewhere, and what is generated is up to date."""

import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest

from parlour.pictures.export import export
from tests.guests import gather, play
from tests.library.test_commands import run
from tests.servers import Server
from workshop.protocol_types import generate

ROOT = Path(__file__).parents[2]
PAGES = {
    str(page.relative_to(ROOT)): page for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "web/README.md")
}


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[name].read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] * ("likeness" in str(blocks(name, "python"))))
        for name in sorted(PAGES)
        if blocks(name, "python")
    ],
)
def test_python_examples_run(name, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    export(tmp_path / "my-deck")
    namespace = {}
    for block in blocks(name, "python"):
        exec(compile(block.replace("http://localhost:8377", server.url), name, "exec"), namespace)


@pytest.mark.parametrize(
    "command",
    [
        line
        for name in sorted(PAGES)
        for line in re.findall(r"^\$ parlour (.*)", "".join(blocks(name, "console")), re.M)
    ],
)
def test_commands_run(command):
    result = run(*shlex.split(command), cwd=ROOT)
    assert result.returncode == 0 and result.stdout, result.stderr


@pytest.mark.parametrize("name", sorted(PAGES))
def test_links_lead_somewhere(name):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', PAGES[name].read_text(encoding="utf-8"))
    assert [link for link in links if not (PAGES[name].parent / link).exists()] == []


def test_generated_types_are_up_to_date():
    stale = [path.name for path, text in generate().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "Run: python -m workshop.protocol_types"


@pytest.mark.parametrize("game", ["medium", "mysterium"])
async def test_what_the_server_sends_fits_the_schema(server, game):
    schema = json.loads((ROOT / "docs" / "protocol.schema.json").read_text(encoding="utf-8"))
    whole = jsonschema.Draft202012Validator(schema)
    part = jsonschema.Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{game}.play"})
    guests = await gather(server, game, bots=1, start=True)
    await play(guests)
    for message in guests[0].messages[::-9]:
        whole.validate(message)
        if message.get("play"):
            part.validate(message["play"])
    assert not whole.is_valid({"type": "view"}) and not part.is_valid({})
