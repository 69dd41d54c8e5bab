"""Searches for a small Medium policy, then compares it with random play on games that it has not seen.

Run it with the extra `env`: python examples/search_policy.py
"""

import numpy as np
from numpy.typing import NDArray

import parlour.env

env = parlour.env.medium(players=2, options={"short": True})
rng = np.random.default_rng(0)


def points(weights: NDArray[np.float64], noise: float, seed: int) -> float:
    """One game's reward, when each action is scored by its weaker and its stronger tie to the cues, plus noise."""
    env.reset(seed=seed)
    total = 0.0
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        total += reward if agent == "player_0" else 0
        mask = seen["action_mask"]
        ties = np.sort(seen["observation"][: 2 * len(mask)].reshape(-1, 2))
        scores = ties @ weights + noise * rng.gumbel(size=len(mask))
        env.step(None if over else int(np.argmax(np.where(mask, scores, -np.inf))))
    return total


def main() -> None:
    tried = rng.normal(scale=20, size=(8, 2))
    best = max(tried, key=lambda weights: sum(points(weights, 1, seed) for seed in range(2)))
    for name, weights in (("random", np.zeros(2)), ("searched", best)):
        games = [points(weights, 1, seed) for seed in range(100, 112)]
        print(f"{name}: {np.mean(games):.1f} ± {1.96 * np.std(games, ddof=1) / len(games) ** 0.5:.1f} points a game")


if __name__ == "__main__":
    main()
