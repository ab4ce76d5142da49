"""A process for long sums, which would otherwise cost the window its frames."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import Protocol, TypeVar, TypeVarTuple

from dicepeer import system

A = TypeVarTuple("A")
T = TypeVar("T")


class _Lifeline(Protocol):
    """One end of a pipe on which nothing is ever sent."""

    def recv(self) -> object: ...
    def close(self) -> None: ...


def _serve(lifeline: _Lifeline) -> None:
    """Sets a worker up to end once the app lets go of the pipe, or is killed, even in mid-sum."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    system.this.lower_priority()

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _start() -> tuple[Executor, _Lifeline]:
    from concurrent.futures import ProcessPoolExecutor  # these would slow the app's start
    from multiprocessing import get_context

    spawn = get_context("spawn")
    theirs, ours = spawn.Pipe(duplex=False)
    return ProcessPoolExecutor(1, spawn, _serve, (theirs,)), ours


class Worker:
    """Runs functions in a process that starts when it is first needed, and again after `stop`."""

    def __init__(self) -> None:
        self._running: tuple[Executor, _Lifeline] | None = None
        self._waiting = 0

    async def run(self, function: Callable[[*A], T], *arguments: *A) -> T:
        """Calls a function there. When the last caller is cancelled, so is the work."""
        self._running = self._running or _start()
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._running[0].submit(function, *arguments))
        except BaseException:
            if self._waiting == 1:
                self.stop()
            raise
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            pool, lifeline = running
            pool.shutdown(wait=False, cancel_futures=True)
            lifeline.close()
