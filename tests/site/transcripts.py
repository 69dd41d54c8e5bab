"""Prints all that a player sees who makes the same moves in daily séances and in the story. Pyodide runs it too."""

import json
from random import Random

from parlour.bots import random_action
from parlour.words.language import offered_languages
from tests.table.evening import Evening


def transcript(game, mode, **options):
    evening, rng = Evening(game, mode=mode, pace="instant", **options), Random(5)
    person = evening.join("Ann")
    person.do("start")
    while person.view["phase"] == "playing":
        person.do(random_action(person.view, rng))
    return [[view["play"], view["mode"], view["chat"]] for view in person.messages if view["type"] == "view"]


def transcripts():
    dates = [{"type": "daily", "date": f"2027-01-0{day}"} for day in (1, 2, 3)]
    found = {f"{game} {mode['date']}": transcript(game, mode) for game in ("medium", "mysterium") for mode in dates}
    for language in offered_languages():
        found[language.code] = transcript("medium", {"type": "daily", "date": "2027-02-01"}, language=language.code)
    for number in (1, 2, 11, 12):
        found[f"case {number}"] = transcript("mysterium", {"type": "case", "number": number})
    return found


if __name__ == "__main__":
    print(json.dumps(transcripts()))
