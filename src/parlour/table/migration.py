"""Brings a table that an earlier release stored up to today's format.

Each step takes the table as plain JSON and changes it in place. A game's state is `table["match"]["state"]`, and its
options are `table["settings"][game]["options"]`. `tests/table/stored/` holds what each release stored.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

Step: TypeAlias = Callable[[dict[str, Any]], None]

STEPS: dict[int, list[Step]] = {
    1: [],
}
"""By the format that they start from, in the order in which they run."""

FORMAT = max(STEPS) + 1


def migrate(table: dict[str, Any], stored_format: int) -> None:
    """Runs every step from `stored_format` on."""
    for old in range(stored_format, FORMAT):
        for step in STEPS[old]:
            step(table)
