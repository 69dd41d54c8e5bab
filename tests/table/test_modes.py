"""Today's séance and the story, at an ordinary table."""

import datetime
from random import Random

import pytest

from parlour.bots import random_action
from parlour.pictures import describe
from parlour.table import settings
from parlour.table.modes import daily, story
from parlour.words.language import get_language, language_codes
from tests.catalogue import CATALOGUE
from tests.table.evening import Evening

TODAY = {"type": "daily", "date": "2026-12-31"}
LANGUAGES = [code for code in language_codes() if get_language(code).sets]


def begin(game, mode, *, chance=0, name="Ann", **options):
    evening = Evening(game, mode=mode, pace="instant", **options)
    evening.rng = Random(chance)
    person = evening.join(name)
    person.do("start")
    return evening, person


def play_through(evening, person, *, crashing=False):
    """The same moves every time. Gives all that the person saw of the game."""
    rng, seen = Random(5), [person.view["play"]]
    while person.view["phase"] == "playing":
        person.do(random_action(person.view, rng))
        if crashing:
            evening.restart()
            person.connect()
        seen.append(person.view["play"])
    return seen


def case(number, tries=0):
    return {"type": "case", "number": number, "tries": tries}


@pytest.mark.parametrize("game", ["medium", "mysterium"])
def test_the_same_play_gets_the_same_answers_at_any_table_and_through_crashes(game):
    first = play_through(*begin(game, TODAY))
    assert first == play_through(*begin(game, TODAY, chance=1, name="Agatha"), crashing=True)
    assert first[0] != begin(game, {**TODAY, "date": "2027-01-01"})[1].view["play"]


@pytest.mark.parametrize("date", ["0001-01-01", "2028-02-29", "9999-12-31"])
def test_any_date_has_a_seance(date):
    assert begin("mysterium", {**TODAY, "date": date})[1].view["phase"] == "playing"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_five_pairs_of_its_own_cards_and_no_appeal(language):
    evening, person = begin("medium", TODAY, language=language)
    seen = play_through(evening, person)
    assert set(seen[0]["hand"]) <= {word for each in get_language(language).sets for word in each.words}
    assert not any("appeal" in play["may"] for play in seen)
    assert len(person.view["mode"]["result"]["marks"]) == 5


@pytest.mark.parametrize("game", ["medium", "mysterium"])
def test_a_weak_deal_gives_way_to_a_better_one(game):
    days = (datetime.date(2027, 1, day) for day in range(1, 32))
    day = next(day for day in days if daily.shortfall(game, daily.candidates(game, day)[0], "en"))
    assert daily.shortfall(game, daily.seed(game, day, "en"), "en") < daily.shortfall(
        game, daily.candidates(game, day)[0], "en"
    )


def solve(evening, person, misses=(0, 0, 0), *, accuse=True):
    """Plays the only psychic, with a look at the answers."""
    for stage, count in enumerate(misses):
        answer = evening.table.match.state.answers[0][stage]
        decoy = next(card for card in person.view["play"]["table"][stage] if card != answer)
        for card in [decoy] * count + [answer]:
            if person.view["phase"] == "over":
                return person.view["mode"]["result"]
            person.do("place_pawn", hour=person.view["play"]["hour"], psychic=0, card=card)
            person.do("ready", hour=person.view["play"]["hour"])
    person.do("cast_vote", group=(evening.table.match.state.finale.culprit + (not accuse)) % 4)
    return person.view["mode"]["result"]


@pytest.mark.parametrize(
    ("misses", "accuse", "marks"),
    [((0, 2, 1), True, [1, 3, 2, 1]), ((0, 0, 0), False, [1, 1, 1, 0]), ((1, 9, 0), True, [2, 0, 0, 0])],
)
def test_the_marks_count_the_tries_at_each_card_and_the_vote(misses, accuse, marks):
    assert solve(*begin("mysterium", TODAY), misses, accuse=accuse)["marks"] == marks


@pytest.mark.parametrize(("misses", "accuse", "candles"), [(0, True, 3), (1, True, 2), (4, True, 1), (0, False, 0)])
def test_an_earlier_win_earns_more_candles(misses, accuse, candles):
    assert solve(*begin("mysterium", case(1)), (misses, 0, 0), accuse=accuse)["candles"] == candles


def test_todays_seance_has_one_try_one_player_and_no_help():
    evening, person = begin("mysterium", TODAY)
    assert person.view["mode"]["result"] is None
    assert evening.join("Ben") == "for_one"
    assert person.refusal("stand_in", member=person.id) == "for_one"
    assert person.refusal("to_lobby") == "one_try"
    solve(evening, person)
    assert person.refusal("start") == person.refusal("set_options", options={"mode": TODAY}) == "one_try"
    assert person.refusal("add_bot") == person.refusal("choose_game", game="medium") == "for_one"


def test_one_table_plays_the_whole_story_and_deals_each_case_as_a_new_table_would():
    evening = Evening("mysterium", mode=case(1), pace="instant")
    person = evening.join("Ann")
    for number, programme in enumerate(story.PROGRAMMES, 1):
        person.do("set_options", options={"mode": case(number)})
        assert person.view["phase"] == "lobby" and person.view["cannot_start"] is None
        person.do("start")
        play = person.view["play"]
        assert play == begin("mysterium", case(number))[1].view["play"]
        assert (play["seat"] == play["ghost"]) == (number % 2 == 0)
        assert play["players"] == len(person.view["members"]) == programme.players
        assert person.view["members"][play["ghost"]]["name"] == ("Ann" if programme.leads else "Wren")
        witness, scene = person.view["mode"]["cast"]
        assert (describe(witness)["kind"], describe(scene)["kind"]) == ("character", "location")
        assert witness not in play["table"][0]
        evening.play([person])


def test_another_try_at_a_case_is_another_deal():
    tables = {str(begin("mysterium", case(1, tries))[1].view["play"]["table"]) for tries in range(4)}
    assert len(tables) == 4


def test_a_case_keeps_its_options_and_an_ordinary_table_its_secret_seed():
    person = Evening("mysterium", mode=case(12)).join("Ann")
    assert person.refusal("set_options", options={"difficulty": "easy"}) == "for_one"
    assert person.refusal("set_options", options={"mode": TODAY}) == "bad_options"
    evening = Evening("mysterium")
    (host,) = evening.gather(1, bots=1)
    assert host.refusal("set_options", options={"mode": case(1)}) == "bad_options"
    host.do("start")
    assert host.view["mode"] is None and evening.table.match.known_seed is None


@pytest.mark.parametrize(
    ("game", "options", "code"),
    [
        ("medium", {"mode": case(1)}, "bad_options"),
        ("mysterium", {"mode": case(13)}, "bad_options"),
        ("medium", {"mode": {**TODAY, "date": "2026-02-30"}}, "bad_options"),
        ("medium", {"mode": None}, "bad_options"),
        ("medium", {"mode": TODAY, "language": "xx"}, "unknown_language"),
        ("medium", {"mode": TODAY, "esp": True}, "for_one"),
    ],
)
def test_a_mode_that_makes_no_sense_is_refused(game, options, code):
    assert settings.new_table("TABLE", game, options, {}).code == code
    assert f"refusal.{code}" in CATALOGUE


def test_switching_games_takes_the_hosts_language_only_the_first_time():
    (host,) = Evening("mysterium").gather(1)
    host.do("choose_game", game="medium", options={"language": "de"})
    assert host.view["options"]["language"] == "de"
    host.do("choose_game", game="mysterium")
    host.do("choose_game", game="medium", options={"language": "fr"})
    assert host.view["options"]["language"] == "de"
