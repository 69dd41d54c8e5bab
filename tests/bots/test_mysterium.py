"""Mysterium's smart bots."""

import struct
import subprocess
import sys
from array import array
from hashlib import sha256
from itertools import product
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from parlour.bots.bot import BotContext
from parlour.bots.characters import CHARACTERS
from parlour.bots.mysterium import BOTS
from parlour.bots.mysterium.eye import Eye
from parlour.bots.mysterium.knowledge import knowledge
from parlour.bots.remarks import Comment, Grounds
from parlour.games.game import Refusal, Setup
from parlour.games.mysterium import GAME, actions
from parlour.games.mysterium.state import Cue, Options
from parlour.pictures.deck import built_in_ids
from parlour.simulation.games import Plan
from parlour.simulation.runs import play_game
from tests.catalogue import CATALOGUE
from tests.games.mysterium.probes import SETUPS

GHOST = 0


def named(name="Agatha"):
    return BotContext(Random(0), 0, name=name)


def card(kind, recipe):
    return sha256(f"{kind}/{recipe}".encode()).hexdigest()[:8]


def decisions(setup, sight=None):
    """Every seat is played by a bot, whatever the rules take it for."""
    state, contexts = GAME.start(setup), [BotContext(Random(seat), seat, sight) for seat in range(setup.players)]
    while not GAME.outcome(state):
        moves = ((seat, BOTS.smart(GAME.view(state, seat), context)) for seat, context in enumerate(contexts))
        seat, decision = next(move for move in moves if move[1])
        yield state, seat, decision
        state = GAME.apply(state, seat, decision.action)
        assert not isinstance(state, Refusal), (state, decision)


def seeking(characters, *visions):
    """The first hour, with a person as the ghost and these visions given to the first psychics."""
    state = GAME.start(Setup(4, Options(), seed=1, bots=frozenset({1, 2})))
    psychics = list(state.psychics)
    for at, vision in enumerate(visions):
        psychics[at] = replace(psychics[at], dreaming=True, visions=((card("vision", vision),),))
    row = tuple(card("character", each) for each in characters.split())
    answers = tuple((row[at], *trio[1:]) for at, trio in enumerate(state.answers))
    return replace(state, table=(row, *state.table[1:]), psychics=tuple(psychics), answers=answers)


@pytest.mark.parametrize("seed", range(len(SETUPS)))
def test_every_move_is_legal_and_every_card_given_has_its_own_reason(seed):
    for state, seat, decision in decisions(replace(SETUPS[seed], seed=seed)):
        action, view = decision.action, GAME.view(state, seat)
        assert msgspec.json.decode(msgspec.json.encode(action), type=GAME.action_type) == action
        if seat == state.ghost:
            assert not decision.remark and not BOTS.advise(view, named(), state.psychics[0].seat)
            assert not BOTS.comment(view, named(), ())
        if isinstance(action, actions.GiveVision):
            answer = state.answers[action.psychic][len(state.psychics[action.psychic].found)]
            assert [(link.vision, link.card) for link in action.reason.links] == [(one, answer) for one in action.cards]
        elif isinstance(action, actions.ChooseCulprit):
            meant = list(zip(action.cards, state.finale.groups[action.group], strict=True))
            assert [(link.vision, link.card) for link in action.reason.links] == meant
        elif isinstance(action, actions.PlacePawn):
            assert action.card not in state.psychics[action.psychic].wrong
            assert f"mysterium.reason.{action.reason.code}" in CATALOGUE


def test_the_page_can_say_every_motif_and_every_line_of_every_voice():
    ties = [(seen, meant, tie.shared) for seen, row in knowledge().ties.items() for meant, tie in row.items()]
    motifs = {f"motif.{motif}" for each in ties for motif in each if motif}
    assert motifs == {key for key in CATALOGUE if key.startswith("motif.")}
    lines = ("sure", "likely", "unsure", *get_args(Comment.__annotations__["feeling"]))
    assert len({CATALOGUE[f"voice.{each.voice}.{line}"] for each in CHARACTERS.values() for line in lines}) == 64
    assert all(f"remark.advice_{grounds}" in CATALOGUE for grounds in get_args(Grounds))


@pytest.mark.parametrize(
    ("vision", "kind", "recipe", "strength", "cues"),
    [
        ("card_tower", "object", "honey_cake", "clear", [Cue("tiers")]),
        ("raining_room", "object", "umbrella", "clear", [Cue("umbrella"), Cue("rain")]),
        ("teapot_caravan", "location", "library", "faint", []),
        ("mirror_lake_city", "location", "observatory", "faint", []),
    ],
)
def test_a_link_names_what_both_pictures_have_or_admits_that_there_is_nothing(vision, kind, recipe, strength, cues):
    link = Eye.of_ghost(named()).link(card("vision", vision), card(kind, recipe))
    assert (link.strength, list(link.cues)) == (strength, cues)


def test_labelled_pictures_are_never_said_just_to_look_alike():
    eye, ids = Eye.of_ghost(named()), built_in_ids()
    links = [eye.link(*pair) for pair in product(ids["vision"], ids["location"])]
    assert all(link.cues for link in links if link.strength == "clear")
    assert any(cue.meant for link in links for cue in link.cues)


def test_each_character_notices_its_own_facet_first():
    pair = card("vision", "king_of_crumbs"), card("location", "frozen_fountain")
    firsts = [Eye.of_psychic(named(name)).link(*pair).cues[0] for name in ("Agatha", "Horace")]
    assert firsts == [Cue("coin"), Cue("tiers")]


def test_the_ghost_avoids_a_card_that_fits_another_candidate_as_well():
    clockwork, owl = card("vision", "curtain_sky"), card("vision", "hourglass_town")
    for rival, given in (("aviator", owl), ("astronomer", clockwork)):
        state = seeking(f"clockmaker {rival} judge")
        served = (state.psychics[0], *(replace(one, dreaming=True) for one in state.psychics[1:]))
        view = GAME.view(replace(state, hand=(clockwork, owl), psychics=served, crows_left=0), GHOST)
        assert BOTS.smart(view, named()).action.cards[0] == given


def test_a_psychic_leaves_the_clockmaker_when_another_gets_an_obvious_clock():
    table = "blacksmith clockmaker judge widow jockey"
    alone = seeking(table, "tightrope_elephant")
    first = BOTS.smart(GAME.view(alone, 1), named()).action
    assert first.card == card("character", "clockmaker")
    state = GAME.apply(seeking(table, "tightrope_elephant", "cuckoo_flood"), 1, first)
    second = BOTS.smart(GAME.view(state, 1), named())
    assert second.action.card != first.card and second.remark.grounds == "elsewhere"


def test_a_bold_bot_bets_where_a_careful_one_does_not():
    def bets(name):
        count = 0
        for vision in ("hat_rain", "flour_sheep", "crow_jury", "ink_horse", "root_sleeper", "sun_picker", "tear_lake"):
            state = seeking("judge clockmaker widow jockey butler")
            person = replace(state.psychics[2], dreaming=True, visions=((card("vision", vision),),))
            for pawn in state.table[0]:
                placed = replace(state, psychics=(*state.psychics[:2], replace(person, pawn=pawn)))
                count += BOTS.smart(GAME.view(placed, 1), named(name)) is not None
        return count

    assert bets("Barnaby") > bets("Agatha") > bets("Horace") > 0


def test_one_bot_has_one_word_about_a_persons_guess_however_the_pawn_moves():
    state = seeking("judge widow clockmaker jockey butler", "crow_jury", "hat_rain", "cuckoo_flood")

    def comments(recipe, said):
        guessed = GAME.apply(state, 3, actions.PlacePawn(1, 2, card("character", recipe)))
        return [word for seat in range(3) if (word := BOTS.comment(GAME.view(guessed, seat), named(), said))]

    (agreed,), (doubted,) = comments("clockmaker", ()), comments("judge", ())
    assert (agreed.seat, agreed.feeling, doubted.feeling) == (3, "agree", "doubt")
    assert comments("clockmaker", [doubted]) == []


def test_bots_play_people_s_own_pictures_by_what_the_image_model_saw():
    own = {kind: tuple(f"own-{card}" for card in cards) for kind, cards in built_in_ids().items()}
    embeddings = {f"own-{card}": struct.pack("<768e", *array("b", look)) for card, look in knowledge().looks.items()}

    def right_guesses(sight):
        guesses = [
            decision.action.card in state.answers[decision.action.psychic]
            for seed in range(5)
            for state, _, decision in decisions(Setup(4, Options(), seed, own=own), sight)
            if isinstance(decision.action, actions.PlacePawn)
        ]
        return sum(guesses) / len(guesses)

    assert right_guesses(embeddings) > right_guesses(None) + 0.25


def digest_of_play():
    setups = (Setup(4, Options("hard"), seed, bots=frozenset(range(4))) for seed in range(3))
    played = [decision.action for setup in setups for _, _, decision in decisions(setup)]
    return sha256(msgspec.json.encode(played)).hexdigest()


def test_another_process_decides_alike_and_opens_no_word_data():
    script = """if True:
        import sys
        from tests.bots.test_mysterium import digest_of_play
        sys.addaudithook(lambda event, args: event == "open" and "words" in str(args[0]) and print(args[0]))
        print(digest_of_play())
    """
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.strip() == digest_of_play()


def test_smart_bots_win_less_as_it_gets_harder_and_random_ones_hardly_ever():
    def wins(bot, difficulty):
        plan = Plan("mysterium", {"difficulty": difficulty}, (bot,) * 4, seed=1)
        return sum(play_game(plan, number).tally["win_rate"][0] for number in range(40))

    easy, hard = (wins("smart", difficulty) for difficulty in ("easy", "hard"))
    assert easy >= 30 and easy > hard + 4 and wins("random", "easy") < 3
