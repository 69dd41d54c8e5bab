"""How long Mysterium's bots think, in CPU time: `python -m benchmarks.mysterium_bots`."""

import time
from random import Random
from statistics import median, quantiles
from typing import Any

from parlour.bots.bot import BotContext
from parlour.bots.mysterium import BOTS
from parlour.games.game import Setup
from parlour.games.mysterium import GAME
from parlour.games.mysterium.state import Options

PLAYERS = 7


def thinking_times(seed: int) -> list[float]:
    """In the largest game, with bots that have seen no card yet."""
    state: Any = GAME.start(Setup(PLAYERS, Options("hard"), seed, instant=True))
    contexts, times = [BotContext(Random(seed), seed * PLAYERS + seat) for seat in range(PLAYERS)], []
    while waiting := GAME.waiting_for(state):
        view, began = GAME.view(state, waiting[0]), time.process_time()
        decision = BOTS.smart(view, contexts[waiting[0]])
        times.append(1000 * (time.process_time() - began))
        assert decision
        state = GAME.apply(state, waiting[0], decision.action)
    return times


if __name__ == "__main__":
    first, *times = (taken for seed in range(20) for taken in thinking_times(seed))
    print(f"The first decision, which loads the data: {first:.0f} ms")
    print(f"Median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f}, most {max(times):.1f}")
