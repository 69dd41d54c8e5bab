"""What the table asks about its mode."""

from typing import Any

from parlour.table.events import Deal, NeedModeDeal
from parlour.table.modes import daily, story
from parlour.table.modes.mode import Case, Mode, ModeView, Programme, Result
from parlour.table.state import Table


def programme(game: str, mode: Mode) -> Programme:
    return story.PROGRAMMES[mode.number - 1] if isinstance(mode, Case) else daily.PROGRAMMES[game]


def deal(need: NeedModeDeal) -> Deal:
    """Bots rehearse a day's deals first, so a driver runs this outside the table's queue."""
    mode = need.mode
    return Deal({}, story.seed(mode) if isinstance(mode, Case) else daily.seed(need.game, mode.date, need.language))


def view(table: Table) -> ModeView | None:
    if table.mode is None:
        return None
    planned = programme(table.game, table.mode)
    result = _result(table.match.state, planned) if table.match and table.match.over else None
    return ModeView(table.mode, planned.cast, planned.par, result)


def _result(state: Any, planned: Programme) -> Result:
    return daily.result(state) if planned.par is None else Result(candles=story.candles(state, planned.par))
