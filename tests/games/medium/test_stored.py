"""Games that format 1 stored in mid-play go on. The states were written by that release, in each of its phases."""

from pathlib import Path

import msgspec
import pytest

from parlour.games.medium import GAME
from tests.games.medium.helpers import finish
from tests.games.medium.probes import cards

STATES = Path(__file__).with_name("format-1-states.jsonl").read_bytes().splitlines()


@pytest.mark.parametrize("stored", STATES, ids=range(len(STATES)))
def test_a_stored_game_plays_to_its_end_with_all_its_cards_and_turns(stored):
    state = start = msgspec.json.decode(stored, type=GAME.state_type)
    while not GAME.outcome(state := finish(state)):
        assert not state.instant
        state = GAME.expire(state)
    assert (cards(state), state.past[: len(start.past)]) == (cards(start), start.past)
    assert [len(score.tokens) for score in GAME.recap(state).scores] == [sum(pair.tokens) for pair in state.pairs]
