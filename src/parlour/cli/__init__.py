"""The command line. Commands import what they need when they run, so that help is quick."""

import io
import sys

import click

from parlour import __version__
from parlour.cli import bots, files, research, serve, words


class _ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_ServeByDefault, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, message="parlour %(version)s")
def parlour() -> None:
    """Medium and Mysterium for friends with phones. With no command, it serves.

    \b
    Examples:
      parlour                                    host a game night
      parlour simulate mysterium --players 4     let bots play, and count
      parlour bot http://localhost:8377 KXM4P    seat a bot at a table
      parlour words check our-words.txt          see how a list is read
    """


for _command in (
    serve.serve,
    serve.backup,
    serve.export,
    research.simulate,
    research.evaluate,
    research.trials,
    bots.bot,
    files.replay,
    words.words,
    files.pictures,
):
    parlour.add_command(_command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # Words and names come in every script.
    parlour(prog_name="parlour")
