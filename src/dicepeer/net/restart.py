"""Keeps a background loop alive through an unexpected error."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

FIRST_PAUSE, LONGEST_PAUSE = 1.0, 60.0

_log = logging.getLogger(__name__)


async def keep_running(loop: Callable[[], Awaitable[None]]) -> None:
    """Runs a loop until it returns. After each error, which is logged, it waits longer."""
    pause = FIRST_PAUSE
    while True:
        try:
            return await loop()
        except Exception:
            _log.exception("a background loop failed, and starts again")
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)
