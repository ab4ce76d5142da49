"""Finds out whether a relay is there, so that iroh is given only those that are.

Given a relay whose name gets no answer, iroh sends hundreds of DNS packets a second. And what it
sends to a relay that is down waits in a queue which, once full, holds up every other relay too.
"""

import asyncio
import socket
from collections.abc import AsyncIterator
from concurrent.futures import Future
from enum import Enum, auto
from threading import Thread
from urllib.parse import urlsplit

CONNECTING = 4.0
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 8.0
"""Seconds between probes of a relay that is not there. Each pause is twice the last."""
RECHECK = 20.0
"""Seconds between probes of one that is."""


class Probe(Enum):
    NAME_UNKNOWN = auto()
    SILENT = auto()
    ANSWERED = auto()


async def probe(url: str) -> Probe:
    """Tries a relay, on a thread of its own.

    A lookup cannot be stopped. In asyncio's own threads it would hold up saving and quitting.
    """
    result: Future[Probe] = Future()
    result.set_running_or_notify_cancel()
    Thread(target=lambda: result.set_result(_connect(url)), daemon=True).start()
    return await asyncio.wrap_future(result)


async def probes(url: str) -> AsyncIterator[Probe]:
    """Probes a relay again and again, less often the longer it is away."""
    pause = FIRST_PAUSE
    while True:
        yield (result := await probe(url))
        answered = result is Probe.ANSWERED
        await asyncio.sleep(RECHECK if answered else pause)
        pause = FIRST_PAUSE if answered else min(2 * pause, LONGEST_PAUSE)


def _connect(url: str) -> Probe:
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    try:
        socket.create_connection((parts.hostname, port), CONNECTING).close()
    except (socket.gaierror, UnicodeError):
        return Probe.NAME_UNKNOWN
    except OSError:
        return Probe.SILENT
    return Probe.ANSWERED
