"""Keeps one task running for as long as what it is for stays the same."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic, TypeVar

from dicepeer.net.restart import keep_running

P = TypeVar("P")


class StandingTask(Generic[P]):
    def __init__(self, work: Callable[[P], Awaitable[None]]) -> None:
        self._work = work
        self._purpose: P | None = None
        self._tasks: list[asyncio.Task[None]] = []

    def follow(self, purpose: P | None) -> None:
        """Replaces the task if its purpose has changed. With none, no task runs."""
        if purpose != self._purpose:
            if self._purpose is not None:
                self._tasks[-1].cancel()
            self._purpose, self._tasks = purpose, [t for t in self._tasks if not t.done()]
            if purpose is not None:
                self._tasks.append(asyncio.create_task(self._run(purpose, [*self._tasks])))

    async def close(self) -> None:
        self.follow(None)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, purpose: P, earlier: list[asyncio.Task[None]]) -> None:
        if earlier:
            await asyncio.wait(earlier)  # they may hold what this one needs
        await keep_running(partial(self._work, purpose))
