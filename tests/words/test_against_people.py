"""Against what people really said and typed. That data may not be shipped, so these skip without it."""

import csv
import runpy
from pathlib import Path

import pytest

from parlour.words import same, suggest

DATA = Path(__file__).parents[3] / "shared" / "words"
pytestmark = pytest.mark.skipif(not DATA.exists(), reason="people's answers are not beside the checkout")


@pytest.mark.parametrize(("language", "prefix", "least"), [("en", "", 0.88), ("de", "de-", 0.85), ("es", "es-", 0.9)])
def test_m12_real_misspellings_are_accepted(language, prefix, least):
    with (DATA / f"{prefix}misspellings.csv").open(encoding="utf-8", newline="") as file:
        accepted = [same(typed, meant, language=language) for typed, meant, *_ in list(csv.reader(file))[1:]]
    assert sum(accepted) / len(accepted) >= least


@pytest.mark.parametrize(("name", "least"), [("related.csv", 1.1), ("connector.csv", 1.0)])
def test_the_bot_agrees_with_a_person_more_often_than_people_do(name, least):
    score = runpy.run_path(str(DATA / "score.py"))
    answers = score["read"](DATA / name)
    assert score["bot_agrees"](answers, suggest) / score["people_agree"](answers) >= least
