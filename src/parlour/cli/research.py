"""Commands that measure bots."""

import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

if TYPE_CHECKING:
    from parlour.simulation.games import Plan

_BOTS = "smart, random, chance or module:Name."
_RUN_OPTIONS = (
    click.argument("game", type=click.Choice(["medium", "mysterium"], case_sensitive=False)),
    click.option("--language", metavar="CODE", help="Of Medium's words; en by default."),
    click.option("--record", type=click.Path(dir_okay=False, path_type=Path), help="Write each move as a JSON line."),
    click.option(
        "--timeout",
        type=click.FloatRange(0, min_open=True),
        default=120,
        show_default=True,
        metavar="SECONDS",
        help="For each of your bot's decisions.",
    ),
    click.option("--workers", type=click.IntRange(1), metavar="N", help="Processes; by default one a core."),
    click.option(
        "--at-once", type=click.IntRange(1, 1000), metavar="N", help="Games in one process; 16 for an async bot."
    ),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table."),
)


def _run_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_RUN_OPTIONS):
        command = option(command)
    return command


def _pairs(_context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in typed):
        raise click.BadParameter(f"it takes {option.metavar}")
    return dict(pair.split("=", 1) for pair in typed)


def _value(typed: str) -> Any:
    try:
        return json.loads(typed)
    except ValueError:
        return typed


def _for_game(game: str, **flags: str | None) -> dict[str, str]:
    """Those of these flags that are options of the game. It says so of the others."""
    from parlour.games.registry import GAMES

    given, known = {name: value for name, value in flags.items() if value}, GAMES[game].options_type.__struct_fields__
    for name in given.keys() - known:
        click.echo(f"--{name} has no effect in {game.title()}.", err=True)
    return {name: value for name, value in given.items() if name in known}


@contextmanager
def _running(plan: "Plan", games: int, record: Path | None) -> Iterator[tuple[BinaryIO | None, Callable[[], None]]]:
    """Gives the record's file and a step of the progress bar, and turns what goes wrong into a sentence."""
    from parlour.errors import RefusedError
    from parlour.play import set_up
    from parlour.simulation.loading import BotError, load_bot

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A scheduler's stop keeps the record too.
    try:
        # Before the file is opened, so that a slip of the keys doesn't cost an earlier record.
        set_up(plan.game, len(plan.bots), plan.seed, plan.options)
        for name in plan.bots:
            load_bot(name)
        with ExitStack() as stack:
            file = stack.enter_context(record.open("wb")) if record else None
            bar: Any = click.progressbar(length=games, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty())
            stack.enter_context(bar)
            yield file, lambda: bar.update(1)
    except RefusedError as error:
        raise click.UsageError(error.message) from None
    except BotError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"Can't write {record}: {error.strerror}.") from None


@click.command()
@click.option(
    "--players", type=click.IntRange(0, 99), default=4, show_default=True, metavar="N", help="With the ghost."
)
@click.option("--games", type=click.IntRange(1), default=100, show_default=True, metavar="N")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same result.")
@click.option("--difficulty", type=click.Choice(["easy", "medium", "hard"]), help="For Mysterium; easy by default.")
@click.option("--bots", default="smart", show_default=True, metavar="BOT", help=_BOTS)
@click.option("--seat", "seats", multiple=True, metavar="SEAT=BOT", callback=_pairs, help="Seat 0 is the ghost.")
@click.option("--option", "typed", multiple=True, metavar="NAME=VALUE", callback=_pairs, help="A game's option.")
@_run_options
def simulate(
    game: str,
    players: int,
    games: int,
    seed: int,
    difficulty: str | None,
    bots: str,
    seats: dict[str, str],
    typed: dict[str, str],
    language: str | None,
    record: Path | None,
    timeout: float,
    workers: int | None,
    at_once: int | None,
    as_json: bool,
) -> None:
    """Let bots play many games without a server, and report how they did.

    \b
    Examples:
      parlour simulate mysterium --players 4 --games 200 --difficulty hard
      parlour simulate mysterium --seat 0=my_bots:Ghost --json
      parlour simulate medium --option esp=true --record moves.jsonl
    """
    from parlour.simulation import reports
    from parlour.simulation.games import Plan
    from parlour.simulation.runs import Run

    options = {name: _value(value) for name, value in typed.items()}
    options |= _for_game(game, difficulty=difficulty, language=language)
    seated = tuple(seats.pop(str(seat), bots) for seat in range(players))
    if seats:
        raise click.UsageError(f"The seats are 0 to {players - 1}, so there is no seat {next(iter(seats))}.")
    plan = Plan(game, options, seated, seed, timeout, record=bool(record))
    with _running(plan, games, record) as (file, progress):
        run = Run(plan, file, progress)
        try:
            run.play(range(games), workers, at_once)
        except KeyboardInterrupt:
            if not run.games:
                raise
    report = reports.report(run)
    click.echo(json.dumps(report) if as_json else reports.as_table(report))
    if len(run.games) < games:
        raise click.ClickException(f"Interrupted after {len(run.games)} of {games} games.")


@click.command()
@click.option("--bot", default="smart", show_default=True, metavar="BOT", help=_BOTS)
@click.option("--trials-only", is_flag=True, help="Of Mysterium's suite, only the blind picture trials.")
@_run_options
def evaluate(
    game: str,
    bot: str,
    trials_only: bool,
    language: str | None,
    record: Path | None,
    timeout: float,
    workers: int | None,
    at_once: int | None,
    as_json: bool,
) -> None:
    """Compare a bot with the built-in one and with chance, on fixed deals in each role.

    \b
    Examples:
      parlour evaluate medium --bot my_bots:Partner
      parlour evaluate mysterium --bot examples/chat_model.py:play --trials-only
    """
    from parlour.simulation import suites
    from parlour.simulation.runs import Run

    options = _for_game(game, language=language)
    roles = [
        replace(role, options=role.options | options)
        for role in suites.SUITES[game]
        if role.is_trial or not trials_only
    ]
    if not roles:
        raise click.UsageError(f"{game.title()} has no picture trials.")
    games = sum(len(role.numbers) for role in roles) * len({bot, *suites.RIVALS})
    with _running(roles[0].plan(game, bot), games, record) as (file, progress):

        def play(role: suites.Role, name: str) -> Run:
            plan = replace(role.plan(game, name), timeout=timeout, record=bool(file) and name == bot)
            run = Run(plan, file, progress)
            run.play(role.numbers, workers, at_once if name == bot else None)
            return run

        compared = [suites.compare(role, bot, play) for role in roles]
    report = {"game": game, "suite": suites.VERSION, "bot": bot, "options": options, "roles": compared}
    click.echo(json.dumps(report) if as_json else suites.as_table(report))


@click.group()
def trials() -> None:
    """The blind picture trials as sheets, for a viewer that is not a program."""


@trials.command("draw")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--first", type=click.IntRange(0), default=0, metavar="N", help="Other numbers are other deals.")
@click.option("--count", type=click.IntRange(1), default=120, show_default=True, metavar="N")
@click.option("--per-sheet", type=click.IntRange(1, 10), default=2, show_default=True, metavar="N")
def draw_trials(folder: Path, first: int, count: int, per_sheet: int) -> None:
    """Draw the sheets into FOLDER/give and FOLDER/read."""
    from parlour.simulation.sheets import draw_sheet

    try:
        for number in range(first, first + count, per_sheet):
            draw_sheet(range(number, min(number + per_sheet, first + count)), folder)
    except OSError as error:
        raise click.ClickException(f"Can't write to {folder}: {error.strerror}.") from None
    click.echo('Save the answers, by trial, as {"give": {"0": [2, 5]}, "read": {"0": "C"}} for `parlour trials score`.')


@trials.command("score")
@click.argument("file", type=click.File("rb"))
def score_trials(file: BinaryIO) -> None:
    """Score the answers in FILE."""
    import msgspec

    from parlour.simulation import reports, sheets

    try:
        results = sheets.score(msgspec.convert(json.load(file), sheets.Answers, str_keys=True))
    except (ValueError, msgspec.ValidationError) as error:
        raise click.ClickException(f"Can't score {file.name}: {error}") from None
    for role, tallies in results.items():
        if tallies:
            click.echo(
                "\n".join([f"The viewer {role}, {len(tallies)} trials", *reports.rate_lines(reports.rates(tallies))])
            )
