"""Lines typed at the terminal, for an asyncio loop."""

import asyncio
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from dicepeer.cli.script import script_lines
from dicepeer.rules.errors import Problem


def listen(heard: Callable[[str | None], None]) -> None:
    """Calls `heard` on the running loop with each line, and with None at the end of the input.

    It reads on a daemon thread, the one way that works on every platform, and through a buffer of
    its own, since a thread that waits inside `sys.stdin` would abort the interpreter's exit.
    """
    loop = asyncio.get_running_loop()

    def read() -> None:
        with suppress(RuntimeError):  # the loop has closed
            # Only through `open` does a Windows console give UTF-8, rather than its code page.
            with suppress(OSError, Problem), open(sys.stdin.fileno(), "rb", closefd=False) as keys:
                for line in script_lines(keys):
                    loop.call_soon_threadsafe(heard, line)
            loop.call_soon_threadsafe(heard, None)

    threading.Thread(target=read, daemon=True).start()
