"""A run's figures, for a program and for a person."""

from collections.abc import Sequence
from typing import Any

from parlour.simulation.games import Played
from parlour.simulation.rates import Tally, rate_and_interval
from parlour.simulation.runs import Run

COUNTS = ("moves", "refused", "errors", "timeouts", "forced")


def rates(tallies: Sequence[Tally]) -> dict[str, Any]:
    """Each rate that had a try, and under `intervals` how sure it is."""
    columns = {name: [tally[name] for tally in tallies] for name in tallies[0]}
    found = {name: rate_and_interval(games) for name, games in columns.items() if any(tries for _, tries in games)}
    intervals = {name: [round(end, 4) for end in interval] for name, (_, interval) in found.items()}
    return {**{name: rate for name, (rate, _) in found.items()}, "intervals": intervals}


def counts(games: Sequence[Played], seat: int) -> dict[str, int]:
    return {name: sum(game.counts[seat][name] for game in games) for name in COUNTS}


def report(run: Run) -> dict[str, Any]:
    plan, games = run.plan, run.games
    return {
        "game": plan.game,
        "players": len(plan.bots),
        "bots": plan.bots,
        "options": plan.options,
        "seed": plan.seed,
        "games": len(games),
        "moves": sum(game.moves for game in games),
        **rates([game.tally for game in games]),
        "seats": [
            {"seat": seat, "bot": bot, **counts(games, seat), **rates([game.seat_tallies[seat] for game in games])}
            for seat, bot in enumerate(plan.bots)
        ],
    }


def label(rate: str) -> str:
    return rate.removesuffix("_rate").replace("_", " ").capitalize()


def rate_lines(figures: dict[str, Any]) -> list[str]:
    intervals = figures["intervals"].items()
    return [f"{label(name):20}{figures[name]:7.1%}   {low:.1%} to {high:.1%}" for name, (low, high) in intervals]


def count_line(figures: dict[str, Any]) -> str:
    failed = "{refused} refused ({errors} errors, {timeouts} time-outs), {forced} made for it"
    return ("{moves} moves, " + (failed if figures["refused"] else "none refused")).format_map(figures)


def as_table(figures: dict[str, Any]) -> str:
    lines = [
        f"{figures['game'].title()}: {figures['games']} games, {figures['moves']} moves, seed {figures['seed']}",
        f"Seats: {', '.join(figures['bots'])}",
        "",
        f"{'':20}{'rate':>7}   95% interval",
        *rate_lines(figures),
    ]
    for seat in figures["seats"]:
        lines += ["", f"Seat {seat['seat']}, {seat['bot']}: {count_line(seat)}", *rate_lines(seat)]
    return "\n".join(lines)
