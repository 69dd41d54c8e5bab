"""How fast the rules run on one core, and how soon help is printed: `python -m benchmarks.rules`."""

import subprocess
import sys
import time
from statistics import median

from parlour.simulation.games import Plan
from parlour.simulation.runs import play_game


def moves_a_second(game: str) -> float:
    """Each move is a view, a random bot's choice and the rules. Dealing and the recap count too."""
    plan = Plan(game, {}, ("random",) * 4, seed=0)

    def one_round(first: int) -> float:
        began = time.process_time()
        moves = sum(play_game(plan, number).moves for number in range(first, first + 100))
        return moves / (time.process_time() - began)

    return median(one_round(first) for first in range(0, 700, 100))


def seconds(*arguments: str) -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began

    return median(once() for _ in range(7))


if __name__ == "__main__":
    for name in ("medium", "mysterium"):
        print(f"{name}: {moves_a_second(name):,.0f} moves a second")
    bare, helping = seconds("-c", ""), seconds("-m", "parlour", "--help")
    print(f"parlour --help: {helping:.3f} s, {helping / bare:.1f} times Python's own start")
