"""The fixed games on which any bot is compared with the built-in one and with chance."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from parlour.simulation import reports, trials
from parlour.simulation.games import Plan
from parlour.simulation.rates import difference_and_interval
from parlour.simulation.runs import Run

VERSION = 2
"""Raise it when the roles, the deals or the built-in bots change: figures of different versions don't compare."""
RIVALS = ("smart", "chance")


@dataclass(frozen=True)
class Role:
    """One seat among built-in bots."""

    name: str
    numbers: range
    """Of its games. No two roles share one, so that a record tells them apart."""
    players: int
    seat: int
    options: dict[str, Any]
    is_trial: bool = False

    def plan(self, game: str, bot: str) -> Plan:
        bots = tuple(bot if seat == self.seat else "smart" for seat in range(self.players))
        return Plan(game, self.options, bots, seed=0, trial=self.seat if self.is_trial else None)


GIVING = Role("giving a vision", range(120), trials.PLAYERS, trials.GHOST, trials.OPTIONS, is_trial=True)
READING = Role("reading a vision", range(1000, 1120), trials.PLAYERS, trials.PSYCHIC, trials.OPTIONS, is_trial=True)
SUITES = {
    "medium": (Role("partner", range(60), 2, 0, {"short": True}),),
    "mysterium": (
        Role("ghost", range(2000, 2050), 4, 0, {"difficulty": "medium"}),
        Role("psychic", range(3000, 3050), 4, 1, {"difficulty": "medium"}),
        GIVING,
        READING,
    ),
}


def compare(role: Role, bot: str, play: Callable[[Role, str], Run]) -> dict[str, Any]:
    """One role's figures for the bot and its rivals. `play` plays the role's games with a bot."""
    runs = {name: play(role, name) for name in dict.fromkeys((bot, *RIVALS))}
    tallies = {name: [game.seat_tallies[role.seat] for game in run.games] for name, run in runs.items()}
    figures = {name: reports.rates(each) for name, each in tallies.items()}
    for rival in RIVALS:
        figures[rival]["lead"] = {
            rate: difference_and_interval(*([tally[rate] for tally in tallies[name]] for name in (bot, rival)))
            for rate in figures[bot]["intervals"]
            if rate in figures[rival]
        }
    own = figures[bot] | reports.counts(runs[bot].games, role.seat)
    own.pop("lead", None)
    return {"role": role.name, "games": len(role.numbers), "bot": own, **{rival: figures[rival] for rival in RIVALS}}


def as_table(report: dict[str, Any]) -> str:
    lines = [
        f"{report['game'].title()}, suite {report['suite']}: {report['bot']}",
        "In brackets are 95% intervals. A lead is this bot's, in points, paired on the same deals.",
    ]
    for role in report["roles"]:
        own = role["bot"]
        lines += ["", f"{role['role'].capitalize()}, {role['games']} deals: {reports.count_line(own)}"]
        lines.append(f"{'':14}{'this bot':>18}{'built-in':>11}{'lead':>18}{'chance':>9}{'lead':>18}")
        for rate, (low, high) in own["intervals"].items():
            line = f"{reports.label(rate):14}{f'{own[rate]:.0%} ({low:.0%}–{high:.0%})':>18}"
            for rival, width in zip(RIVALS, (11, 9), strict=True):
                line += _beside(role[rival], rate, width)
            lines.append(line)
    return "\n".join(lines)


def _beside(rival: dict[str, Any], rate: str, width: int) -> str:
    if rate not in rival:
        return f"{'–':>{width}}{'':18}"
    lead, (low, high) = rival["lead"][rate]
    return f"{rival[rate]:{width}.0%}{f'{100 * lead:+.0f} ({100 * low:+.0f} to {100 * high:+.0f})':>18}"
