"""Finding a bot by the name that someone typed."""

import importlib
import importlib.util
import inspect
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType

from parlour.bots import Bot, random_action, smart_action
from parlour.simulation.baseline import chance_action

BUILT_IN: dict[str, Bot] = {"smart": smart_action, "random": random_action, "chance": chance_action}


class BotError(Exception):
    """Someone's bot can't be loaded or can't play. The message says which and why."""


@cache
def load_bot(name: str) -> Bot:
    """A built-in name or `module:Name`, where the module may be in the current folder or be a file's path."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        raise BotError(f"A bot is smart, random, chance or module:Name, not {name!r}.")
    is_file = module.endswith(".py")
    sys.path.insert(0, str((Path(module).parent if is_file else Path()).absolute()))
    try:
        with redirect_stdout(sys.stderr):
            loaded = _run_file(module) if is_file else importlib.import_module(module)
        bot: Bot = getattr(loaded, attribute)
    except Exception as error:
        raise BotError(f"Can't load the bot {name}: {describe(error)}") from error
    if not hasattr(bot, "act") and (isinstance(bot, type) or not callable(bot)):
        raise BotError(f"{name} is neither a function nor a class with a method act(view, rng).")
    return bot


@cache
def is_async(name: str) -> bool:
    bot = load_bot(name)
    return inspect.iscoroutinefunction(getattr(bot, "act", bot))


def _run_file(path: str) -> ModuleType:
    """Under a name of its own, so that a file called random.py is not taken for Python's."""
    spec = importlib.util.spec_from_file_location(f"bot_{Path(path).stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def describe(error: BaseException) -> str:
    """An error in someone's bot on one line, with the place that raised it."""
    import traceback

    last = traceback.extract_tb(error.__traceback__)[-1]
    ours = last.filename.startswith(("<", str(Path(__file__).parent)))
    return f"{type(error).__name__}: {error}" + ("" if ours else f" ({last.filename}, line {last.lineno})")
