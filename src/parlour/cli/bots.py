"""The command that seats a bot at a running table."""

import re
import signal
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from parlour.bots import Bot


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
