"""The numbers that the rules fix."""

from typing import Literal, TypeAlias

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]

PLAYERS = range(2, 8)
KINDS = ("character", "location", "object")
"""In the order that they are sought (Y7)."""
HAND_SIZE = 7
LAST_HOUR = 7
TOKENS_RETURN = 4
"""The hour at whose start spent tokens come back (Y12)."""
FINAL_GROUPS = 4
"""With two or three players, decoys make the groups up to this many (Y22)."""

CARDS_LAID: dict[Difficulty, dict[int, int]] = {
    "easy": {2: 4, 3: 5, 4: 5, 5: 6, 6: 6, 7: 7},
    "medium": {2: 5, 3: 6, 4: 6, 5: 7, 6: 8, 7: 8},
    "hard": {2: 6, 3: 7, 4: 7, 5: 8, 6: 9, 7: 9},
}
"""Cards of each kind on the table, by the number of players (Y2)."""

MOST_LAID = 9

CROWS: dict[Difficulty, int] = {"easy": 1, "medium": 3, "hard": 1}
"""On easy for each hour, otherwise for the game (Y2)."""

TOKENS = {2: 0, 3: 0, 4: 2, 5: 2, 6: 3, 7: 3}
"""A psychic's tokens that agree, and as many that disagree (Y5)."""

TRACK: dict[int, tuple[int, ...]] = {2: (), 3: (), 4: (5, 7), 5: (5, 7), 6: (7, 10), 7: (7, 10)}
"""The levels from which a psychic sees the second and the third of the final cards (Y17)."""

SCORE_WEIGHTS: dict[Difficulty, int] = {"easy": 1, "medium": 2, "hard": 3}
"""What a win scores for the hour of the last find, and for each hour left after it."""


def is_small(players: int) -> bool:
    """Whether the rules for two or three players apply (Y21–Y23)."""
    return players <= 3


def cards_laid(players: int, difficulty: Difficulty, extra: int) -> int:
    """How many cards of each kind lie on the table (Y2)."""
    return min(CARDS_LAID[difficulty][players] + extra, MOST_LAID)


def psychics_each(players: int, lone: bool) -> int:
    """How many psychics each player but the ghost plays (Y21)."""
    return 2 if is_small(players) and not lone else 1


def spare_levels(players: int, hour: int) -> int:
    """The levels gained by finding the object in this hour (Y13, Y21)."""
    return 0 if is_small(players) else LAST_HOUR - hour


def cards_seen(players: int, level: int) -> int:
    """How many of the final cards a psychic sees before voting (Y17, Y23)."""
    if is_small(players):
        return len(KINDS)
    return 1 + sum(level >= step for step in TRACK[players])
