"""Commands that let bots play."""

import json
import re
import signal
import sys
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from parlour.bots import Bot


def _pairs(_context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in typed):
        raise click.BadParameter(f"it takes {option.metavar}")
    return dict(pair.split("=", 1) for pair in typed)


def _value(typed: str) -> Any:
    try:
        return json.loads(typed)
    except ValueError:
        return typed


@click.command()
@click.argument("game", type=click.Choice(["medium", "mysterium"], case_sensitive=False))
@click.option(
    "--players", type=click.IntRange(0, 99), default=4, show_default=True, metavar="N", help="With the ghost."
)
@click.option("--games", type=click.IntRange(1), default=100, show_default=True, metavar="N")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same result.")
@click.option("--difficulty", type=click.Choice(["easy", "medium", "hard"]), help="For Mysterium; easy by default.")
@click.option("--bots", default="smart", show_default=True, metavar="BOT", help="smart, random or module:Name.")
@click.option("--seat", "seats", multiple=True, metavar="SEAT=BOT", callback=_pairs, help="Seat 0 is the ghost.")
@click.option("--option", "typed", multiple=True, metavar="NAME=VALUE", callback=_pairs, help="A game's option.")
@click.option("--workers", type=click.IntRange(1, 61), metavar="N", help="Processes; by default one a core.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table.")
def simulate(
    game: str,
    players: int,
    games: int,
    seed: int,
    difficulty: str | None,
    bots: str,
    seats: dict[str, str],
    typed: dict[str, str],
    workers: int | None,
    as_json: bool,
) -> None:
    """Let bots play many games without a server, and report how they did.

    \b
    Examples:
      parlour simulate mysterium --players 4 --games 200 --difficulty hard
      parlour simulate mysterium --seat 0=my_bots:Ghost --json
      parlour simulate medium --option esp=true --bots random
    """
    from parlour.errors import RefusedError
    from parlour.play import set_up
    from parlour.simulation import runs
    from parlour.simulation.games import Plan
    from parlour.simulation.loading import BotError, load_bot

    options = {name: _value(value) for name, value in typed.items()}
    if difficulty and game == "mysterium":
        options["difficulty"] = difficulty
    plan = Plan(game, options, tuple(seats.pop(str(seat), bots) for seat in range(players)), seed)
    try:
        set_up(game, players, seed, options)
        if seats:
            raise click.UsageError(f"The seats are 0 to {players - 1}, so there is no seat {next(iter(seats))}.")
        for name in plan.bots:
            load_bot(name)
        with click.progressbar(length=games, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            report = runs.simulate(plan, games, workers, lambda: bar.update(1))
    except RefusedError as error:
        raise click.UsageError(error.message) from None
    except BotError as error:
        raise click.ClickException(str(error)) from None
    click.echo(json.dumps(report) if as_json else _table(report))


def _table(report: dict[str, Any]) -> str:
    lines = [
        f"{report['game'].title()}: {report['games']} games, {report['moves']} moves, seed {report['seed']}",
        f"Seats: {', '.join(report['bots'])}",
        "",
        f"{'':20}{'rate':>7}   95% interval",
    ]
    for name, (low, high) in report["intervals"].items():
        label = name.removesuffix("_rate").replace("_", " ").capitalize()
        lines.append(f"{label:20}{report[name]:7.1%}   {low:.1%} to {high:.1%}")
    return "\n".join(lines)


@click.command()
@click.argument("url")
@click.argument("code")
@click.option("--bot", "name", default="smart", show_default=True, metavar="BOT", help="smart, random or module:Name.")
@click.option("--name", "shown", help="What the table calls it.")
@click.option("--stay", is_flag=True, help="Play game after game, until stopped or removed.")
def bot(url: str, code: str, name: str, shown: str | None, stay: bool) -> None:
    """Seat a bot at a running table, and play one game.

    \b
    Examples:
      parlour bot http://localhost:8377 KXM4P
      parlour bot http://localhost:8377 KXM4P --bot my_bots:Partner --stay
    """
    import asyncio

    from parlour.errors import RefusedError
    from parlour.simulation.loading import BotError, describe, load_bot

    shown = shown or (name.rpartition(":")[2][:32] if ":" in name else f"{name.title()} bot")
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # So it leaves its seat too.
    # An invitation's link ends in the code.
    base = re.sub(f"/{re.escape(code.strip())}/?$", "", url if "://" in url else f"http://{url}", flags=re.I)
    try:
        asyncio.run(_sit_and_play(base, code, load_bot(name), shown, stay))
    except (BotError, RefusedError, ConnectionError) as error:
        raise click.ClickException(str(error)) from None
    except Exception as error:
        raise click.ClickException(f"{name} raised {describe(error)}") from None


async def _sit_and_play(url: str, code: str, player: "Bot", name: str, stay: bool) -> None:
    import asyncio
    from contextlib import suppress

    from parlour.client import join

    async with join(url, code, name) as seat:
        click.echo(f"{name} is seated at {seat.view['code']}.")
        try:
            while True:
                await seat.play(player)
                click.echo("The game is over.")
                if not stay:
                    break
        finally:
            # An empty chair would hold up the next game. In this one, a built-in bot takes it.
            with suppress(Exception):
                await asyncio.wait_for(seat.act({"type": "leave"}), 3)
