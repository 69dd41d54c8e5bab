"""Brings a table that an earlier release stored up to today's format.

Each step takes the table as plain JSON and changes it in place. A game's state is `table["match"]["state"]`, and its
options are `table["settings"][game]["options"]`. `tests/table/stored/` holds what each release stored.
"""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from parlour.table import tokens

Step: TypeAlias = Callable[[dict[str, Any]], None]


def _owner_and_secret(table: dict[str, Any]) -> None:
    # Every node must come to the same secret, so it is made from what only the store knows: the tokens' digests.
    table["secret"] = tokens.digest(json.dumps(table)) if table["members"] else tokens.new_token()
    table["owner"], table["seen_by_owner"] = table.pop("host"), table["next_member"]
    for member in table["members"]:
        member["keys"] = [member.pop("key")] if "key" in member else []


def _typed_remarks(table: dict[str, Any]) -> None:
    """A remark was a key of the catalogue, such as `guess_sure_2`, and named its addressee only by seat."""
    table["lines_said"] = table["chat"][-1]["id"] if table["chat"] else 0
    players = table["match"]["players"] if table["match"] and table["game"] == "mysterium" else []
    names = {member["id"]: member["name"] for member in table["members"] + table["former"]}
    by_seat = {seat: names.get(member, "") for seat, member in enumerate(players)}
    for line in table["chat"]:
        if remark := line["remark"]:
            kind, grounds = remark["code"].split("_")[:2]
            cues = [
                dict(zip(("seen", "meant"), cue.split("→"), strict=False)) for cue in remark["args"].get("cues", ())
            ]
            line["remark"] = {**remark["args"], "type": kind, "grounds": grounds, "cues": cues}
            line["to"] = by_seat.get(remark["args"].get("seat"), "")


def _lasting_deck_ids(table: dict[str, Any]) -> None:
    for settings in table["settings"].values():
        if deck := settings["deck"]:
            deck["summary"]["pack"] = tokens.digest(deck["id"])[:12]


STEPS: dict[int, list[Step]] = {
    1: [
        _owner_and_secret,
        _typed_remarks,
        _lasting_deck_ids,
    ],
}
"""By the format that they start from, in the order in which they run."""

FORMAT = max(STEPS) + 1


def migrate(table: dict[str, Any], stored_format: int) -> None:
    """Runs every step from `stored_format` on."""
    for old in range(stored_format, FORMAT):
        for step in STEPS[old]:
            step(table)
