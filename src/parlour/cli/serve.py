"""Commands for whoever runs a server."""

import sys
from collections.abc import Callable
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO
from urllib.parse import urlsplit

import click

from parlour.cli import terminal

if TYPE_CHECKING:
    from parlour.server.importing import Progress


def _option(name: str, *names: str, **settings: Any) -> Callable[[Any], Any]:
    variable = f"PARLOUR_{name.removeprefix('--').replace('-', '_').upper()}"
    return click.option(name, *names, envvar=variable, show_envvar=True, **settings)


def _data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("parlour", appauthor=False)


def _public_url(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    if not typed:
        return None
    try:
        url = urlsplit(typed.strip())
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and not set("?#{} ") & set(url.geturl()):
            return url.geturl().rstrip("/") + "/"
    except ValueError:
        pass
    raise click.BadParameter("it should look like https://example.org/parlour/")


def _database(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    if typed and not typed.startswith(("postgresql://", "postgres://")):
        raise click.BadParameter("it should start with postgresql://. For SQLite, name a folder with --data.")
    return typed or None


def _networks(
    _context: click.Context, _option: click.Parameter, typed: tuple[str, ...]
) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(part.strip(), strict=False) for text in typed for part in text.split(",") if part)
    except ValueError:
        raise click.BadParameter("it should be an address or a network, such as 127.0.0.1 or 10.0.0.0/8") from None


_data = _option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    default=_data_folder,
    help="Where tables are kept. By default, your user's data folder.",
)
_database_url = _option("--database", metavar="URL", callback=_database, help="Use PostgreSQL instead of SQLite.")


@click.command()
@_option("--share", is_flag=True, help="Invite friends far away, through a tunnel at Cloudflare.")
@_option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@_option("--port", type=click.IntRange(0, 65535), default=8377, show_default=True, help="0 takes any free port.")
@_data
@_database_url
@_option("--public-url", metavar="URL", callback=_public_url, help="The address that guests are given.")
@_option("--pictures", type=click.Path(path_type=Path), metavar="DIR", help="Your own deck, for every new table.")
@_option("--password", help="Ask for this before a table is created.")
@_option("--proxy", "proxies", metavar="ADDRESS", multiple=True, callback=_networks, help="Believe its X-Forwarded-*.")
@click.option("--new-private-link", is_flag=True, help="Replace the private link, if others have seen it.")
@_option("--metrics", is_flag=True, help="Serve Prometheus metrics at /metrics.")
@_option(
    "--keep-days",
    type=click.FloatRange(0, 36500, min_open=True),
    default=30,
    help="Delete tables idle so long.",
    show_default=True,
)
@_option("--keep-games", is_flag=True, help="Keep finished games for `parlour export`, and tell the players.")
@_option("--max-tables", type=click.IntRange(1), default=200_000, show_default=True, help="Stored at once.")
@_option("--max-upload-mb", type=click.IntRange(0), default=2000, show_default=True, help="For all own decks together.")
@_option("--no-browser", is_flag=True, help="Don't open the private link.")
@_option("--no-rate-limits", is_flag=True, help="For load tests and programs.")
def serve(no_rate_limits: bool, no_browser: bool, max_upload_mb: int, **settings: Any) -> None:
    """Host tables, and print an address and a QR code for friends to open.

    \b
    Examples:
      parlour serve --share
      parlour serve --port 9000 --pictures holiday-photos
      parlour serve --host 127.0.0.1 --proxy 127.0.0.1 --public-url https://example.org/parlour/
    """
    from parlour.server.config import Config, StartError
    from parlour.server.serve import Terminal
    from parlour.server.serve import serve as run

    config = Config(rate_limits=not no_rate_limits, max_upload_bytes=max_upload_mb * 1_000_000, **settings)
    try:
        run(
            config,
            Terminal(partial(terminal.welcome, config, browser=not no_browser), _report, terminal.tell_of_sharing),
        )
    except StartError as error:
        raise click.ClickException(str(error)) from None


def _report(task: str, step: "Progress") -> None:
    back = "\r" if sys.stderr.isatty() else ""
    if step.refusal:
        click.echo(f"{back}{step.refusal.message}", err=True)
    if step.total and (back or step.done == step.total or step.done % 20 == 0):
        click.echo(f"{back}{task}: {step.done} of {step.total}", err=True, nl=not back or step.done == step.total)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_data
@_database_url
def backup(file: Path, data: Path, database: str | None) -> None:
    """Copy all tables and decks to FILE. It is safe while serving.

    To restore, stop the server, and put FILE into an empty data folder as parlour.db.

    \b
    Example:
      parlour backup parlour-friday.db
    """
    from parlour.store.sqlite import FILE_NAME, back_up
    from parlour.store.store import StoreError

    if database:
        raise click.ClickException("Back up PostgreSQL with its own pg_dump.")
    try:
        back_up(data / FILE_NAME, file)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Wrote {file}.")


@click.command()
@click.argument("file", type=click.File("wb"), default="-")
@_data
@_database_url
def export(file: BinaryIO, data: Path, database: str | None) -> None:
    """Write the games kept by `serve --keep-games` to FILE, a move a line. It is safe while serving.

    \b
    Example:
      parlour export games.jsonl
    """
    import asyncio

    from parlour.server import archive
    from parlour.store.sqlite import FILE_NAME, SqliteStore
    from parlour.store.store import Store, StoreError, UnavailableError

    async def write(store: Store) -> int:
        try:
            return await archive.export(store, file)
        finally:
            await store.close()

    if not database and not (data / FILE_NAME).is_file():
        raise click.ClickException(f"There is no database in {data}; name the server's folder with --data.")
    try:
        if database:
            from parlour.store.postgres import PostgresStore
        games = asyncio.run(write(PostgresStore(database) if database else SqliteStore(data / FILE_NAME)))
    except (StoreError, UnavailableError, OSError, ImportError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(
        f"Games written: {games}." if games else "No games were kept. Start the server with --keep-games.", err=True
    )
