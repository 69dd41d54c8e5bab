"""Work that no request waits for."""

import asyncio
from collections.abc import Coroutine
from typing import Any

background_tasks: set[asyncio.Task[Any]] = set()


def in_background(work: Coroutine[Any, Any, Any]) -> None:
    """Runs `work` as a task, and holds that task, which the event loop does only weakly."""
    task = asyncio.create_task(work)
    background_tasks.add(task)
    task.add_done_callback(background_tasks.discard)
