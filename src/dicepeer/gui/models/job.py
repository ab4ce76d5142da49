"""Runs a model's one piece of background work."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

_log = logging.getLogger(__name__)


class Job:
    """Runs one task at a time.

    Starting it again cancels the run before. An unexpected error is logged.
    """

    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and not (self._task.done() or self._task.cancelling())

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.cancel()
        self._task = asyncio.ensure_future(work)
        self._task.add_done_callback(_log_failure)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def close(self) -> None:
        self.cancel()
        await self.wait()

    async def wait(self) -> None:
        if self._task:
            await asyncio.wait([self._task])


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()):
        _log.error("a background job failed", exc_info=error)
