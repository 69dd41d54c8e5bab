"""Finding a bot by the name that someone typed."""

import importlib
import sys
from functools import cache
from pathlib import Path

from parlour.bots import Bot, random_action, smart_action

BUILT_IN: dict[str, Bot] = {"smart": smart_action, "random": random_action}


class BotError(Exception):
    """Someone's bot can't be loaded or can't play. The message says which and why."""


@cache
def load_bot(name: str) -> Bot:
    """`smart`, `random` or `module:Name`, where the module may be in the current folder or be a file's path."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        raise BotError(f"A bot is smart, random or module:Name, not {name!r}.")
    folder = Path()
    if module.endswith(".py"):
        folder, module = Path(module).parent, Path(module).stem
    sys.path.insert(0, str(folder.absolute()))
    try:
        bot: Bot = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise BotError(f"Can't load the bot {name}: {describe(error)}") from error
    if not hasattr(bot, "act") and (isinstance(bot, type) or not callable(bot)):
        raise BotError(f"{name} is neither a function nor a class with a method act(view, rng).")
    return bot


def describe(error: BaseException) -> str:
    """An error in someone's bot on one line, with the place that raised it."""
    import traceback

    last = traceback.extract_tb(error.__traceback__)[-1]
    ours = last.filename.startswith(("<", str(Path(__file__).parent)))
    return f"{type(error).__name__}: {error}" + ("" if ours else f" ({last.filename}, line {last.lineno})")
