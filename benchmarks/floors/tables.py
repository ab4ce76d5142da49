"""Tables on a network in memory, whose links take 25 ms each way.

All apps share one thread. So what a throw does not wait for, which is all that watchers are sent
and all that the other players send each other, is read between throws, as if on other processors.
"""

import asyncio
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from statistics import median
from time import monotonic
from unittest.mock import patch

from benchmarks.floors import ratio
from benchmarks.floors.records import SLACK
from dicepeer.app.signals import until
from dicepeer.rules.press.turn import Decision
from tests.app.street import Street, comes
from tests.memory_network import MemoryStream

ROUND_TRIP = 0.05
THROWS = 21


class SlowTable:
    def __init__(self, players, watchers):
        self.players, self._watchers = players, watchers
        self._awaited, self._held = set(), []

    def throw_by(self, thrower):
        self._awaited = {frozenset((thrower.key, room.key)) for room in self.players}

    def carry(self, stream, data):
        arrive = partial(stream.peer._chunks.put_nowait, data)
        if self._awaited and {stream.key, stream.peer.key} not in self._awaited:
            self._held.append(arrive)
        else:
            asyncio.get_running_loop().call_later(ROUND_TRIP / 2, arrive)

    async def settle(self):
        self._awaited = set()
        while self._held:
            self._held.pop(0)()
        await asyncio.sleep(2 * ROUND_TRIP)
        steps = max(room.match.log.number for room in self.players)
        for room in (*self.players, *self._watchers):
            await comes(room, lambda room=room: len(room.match.steps) >= steps)
        await asyncio.sleep(ROUND_TRIP)


@asynccontextmanager
async def a_street():
    with tempfile.TemporaryDirectory() as folder:
        async with AsyncExitStack() as stack:
            yield Street(Path(folder), stack)


@asynccontextmanager
async def slow_table(apps, watching=0):
    async def write(stream, data):
        table.carry(stream, data)

    async with a_street() as street:
        watchers = []
        players = await street.table("waterdice", apps, auto=None, target=1_000_000)
        for number in range(watching):
            app = await street.app(f"Watcher {number}")
            watchers.append(street.join(app, players[0].listing, watching=True))
            await comes(watchers[-1], lambda: watchers[-1].match)
        for room in players:
            await comes(room, lambda room=room: len(room.connected) == apps - 1 + watching)
        table = SlowTable(players, watchers)
        with patch.object(MemoryStream, "write", write):
            yield table
            await table.settle()


async def throws(table):
    """From choosing to roll on, which is also the throw, until the thrower has the dice on disk.

    That is the worst case. A throw that is made a moment later finds the others' shares there.
    """
    times = []
    while len(times) < THROWS:
        await table.settle()
        for room in table.players:
            match, steps, began = room.live, len(room.match.steps), monotonic()
            if match.to_throw is not None:
                match.throw()
                break
            if match.to_move:
                sight = match.runner.sight(match.to_move[0])
                match.move(sight.seat, sight.position, [move := sight.legal()[0]])
                if move is Decision.ROLL:
                    table.throw_by(room)
                    await until(room.changed, lambda m=match, n=steps: len(m.steps) > n + 1)
                    times.append(monotonic() - began)
                break
    return median(times)


async def round_trip():
    """Times the same links with nothing at their ends, since a timer always fires a little late."""
    times = []
    for _ in range(THROWS):
        began = monotonic()
        await asyncio.sleep(ROUND_TRIP / 2)
        await asyncio.sleep(ROUND_TRIP / 2)
        times.append(monotonic() - began)
    return median(times)


def throwing():
    async def timed(*company):
        async with slow_table(*company) as table:
            return await throws(table)

    two, eight, watched = (asyncio.run(timed(*table)) for table in ((2,), (8,), (8, 32)))
    bare = asyncio.run(round_trip())
    return [
        ratio("a throw with 2 apps, against the round trip", two, bare, 1.3),
        ratio("a throw with 8 apps, against the round trip", eight, bare, 1.8),
        ratio("a throw with 8 apps and 32 watchers, against none", watched, eight, SLACK),
    ]


TRIALS = {"throwing": throwing}
