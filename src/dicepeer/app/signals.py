"""Tells a window or a terminal of a change, and lets a coroutine wait for one."""

import asyncio
from collections.abc import Callable
from typing import Generic, ParamSpec

A = ParamSpec("A")


class Signal(Generic[A]):
    def __init__(self) -> None:
        self._listeners: list[Callable[A, object]] = []

    def connect(self, listener: Callable[A, object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[A, object]) -> None:
        self._listeners.remove(listener)

    def emit(self, *args: A.args, **kwargs: A.kwargs) -> None:
        """Calls every listener, and only then raises whatever any of them raised."""
        errors = []
        for listener in list(self._listeners):
            try:
                if listener in self._listeners:  # an earlier one may have disconnected it
                    listener(*args, **kwargs)
            except Exception as error:
                errors.append(error)
        if errors:
            raise errors[0]


async def until(
    changed: Signal[[]], holds: Callable[[], object], seconds: float | None = None
) -> bool:
    """Waits for a condition, for at most this long, and says whether it came to hold."""
    woken = asyncio.Event()
    changed.connect(woken.set)
    try:
        async with asyncio.timeout(seconds):
            while not holds():
                await woken.wait()
                woken.clear()
    except TimeoutError:
        return False
    finally:
        changed.disconnect(woken.set)
    return True
