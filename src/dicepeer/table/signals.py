"""How a table tells its window or terminal of a change, and keeps hold of its background work."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, Generic, ParamSpec, TypeVar

A = ParamSpec("A")
T = TypeVar("T")

_log = logging.getLogger(__name__)


class Signal(Generic[A]):
    def __init__(self) -> None:
        self._listeners: list[Callable[A, object]] = []

    def connect(self, listener: Callable[A, object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[A, object]) -> None:
        self._listeners.remove(listener)

    def emit(self, *args: A.args, **kwargs: A.kwargs) -> None:
        for listener in list(self._listeners):
            if listener in self._listeners:  # an earlier one may have disconnected it
                listener(*args, **kwargs)


async def until(
    changed: Signal[[]], holds: Callable[[], object], seconds: float | None = None
) -> bool:
    """Waits for a condition, for at most this long, and says whether it came to hold."""
    stirred = asyncio.Event()
    changed.connect(stirred.set)
    try:
        async with asyncio.timeout(seconds):
            while not holds():
                await stirred.wait()
                stirred.clear()
    except TimeoutError:
        return False
    finally:
        changed.disconnect(stirred.set)
    return True


class Tasks:
    """Background tasks that end with their owner. A failure is logged, and ends only its task."""

    def __init__(self) -> None:
        self._running: list[asyncio.Task[Any]] = []

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.ensure_future(work)
        self._running.append(task)
        task.add_done_callback(self._ended)
        return task

    async def finish(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    def stop(self) -> None:
        """Cancels them, without waiting."""
        for task in self._running:
            task.cancel()

    async def cancel(self) -> None:
        while self._running:
            self.stop()
            await asyncio.wait(self._running)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._running.remove(task)
        if not task.cancelled() and (error := task.exception()):
            _log.error("a background task failed", exc_info=error)
