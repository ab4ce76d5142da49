"""The event loop of a command on Windows.

It uses a selector, because the usual loop stops reading a UDP socket for good after one error, and
mDNS goes deaf. See https://github.com/python/cpython/issues/127057.
"""

import asyncio
import signal
import socket
import threading
from collections.abc import Callable
from contextvars import Context
from typing import TypeVarTuple

A = TypeVarTuple("A")


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._waking = threading.RLock()
        super().__init__()

    def run_forever(self) -> None:
        """Wakes for Ctrl+C, which does not interrupt `select` on Windows."""
        bell, push = socket.socketpair()
        with bell, push:
            push.setblocking(False)
            self.add_reader(bell, bell.recv, 64)
            earlier = signal.set_wakeup_fd(push.fileno())
            try:
                super().run_forever()
            finally:
                signal.set_wakeup_fd(earlier)
                self.remove_reader(bell)

    def call_soon_threadsafe(
        self, callback: Callable[[*A], object], *args: *A, context: Context | None = None
    ) -> asyncio.Handle:
        """Lets one thread at a time send the byte that wakes the loop.

        Wine refuses a send while another is under way. asyncio takes a refusal to mean that a byte
        is waiting already, so the loop would sleep on with work to do.
        """
        with self._waking:
            return super().call_soon_threadsafe(callback, *args, context=context)


class _Policy(asyncio.DefaultEventLoopPolicy):
    def new_event_loop(self) -> asyncio.AbstractEventLoop:
        return _Loop()


def use_selector_loops() -> None:
    asyncio.set_event_loop_policy(_Policy())
