"""Whole apps, on the in-memory network and a virtual clock, under every fault that we can arrange.

Frames are delayed, reordered, repeated and lost. The network is split. Apps resign, are dropped,
and crash: at any moment, just before a write, which is then lost, and just after one. Then all
heals. Honest apps must never sign twice, never fork, and all end with one verified record.
"""

import asyncio
import logging
import selectors
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from functools import wraps
from itertools import combinations
from math import inf
from pathlib import Path
from random import Random
from unittest.mock import patch

from dicepeer.bots.levels import Level
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.messages import Vote
from dicepeer.table.game_frames import Messages, Status
from dicepeer.table.history import resume
from tests.table.clubs import Street

TABLES = [
    *[("waterdice", apps, {"target": 700}) for apps in (2, 3, 3, 4, 5)],
    *[("royals-die", apps, {"tokens": 1}) for apps in (3, 4)],
]
LONG_TABLE = "fleets", 2, {}
STORM, CALM = 150, 900
"""Virtual seconds of faults, and the most that finishing may take after them."""


class Crash(BaseException):
    """The process is gone. Nothing after this point happens in it."""


class VirtualLoop(asyncio.SelectorEventLoop):
    """Time jumps to the next timer, and work for a thread is done in place, a little later."""

    def __init__(self, random):
        loop, self.now, self._random = self, 0.0, random

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "every task is waiting for another"
                loop.now += timeout
                return []

        super().__init__(Selector())

    def time(self):
        return self.now

    def run_in_executor(self, executor, function, *arguments):
        future = self.create_future()

        def run():
            try:
                if not future.cancelled():
                    future.set_result(function(*arguments))
            except Crash:
                pass
            except Exception as error:
                future.set_exception(error)

        self.call_later(self._random.uniform(0, 0.02), run)
        return future


def in_virtual_time(test):
    @wraps(test)
    def run(tmp_path):
        async def body():
            async with AsyncExitStack() as stack:
                await test(Street(tmp_path, stack))

        with asyncio.Runner(loop_factory=lambda: VirtualLoop(Random(0))) as runner:
            runner.run(body())

    del run.__wrapped__
    return run


class App:
    """One player's computer, whose process may die and be started again."""

    def __init__(self, world, room):
        self.world, self.club, self.key, self.table = (
            world,
            room.club,
            room.key,
            room.match.log.table,
        )
        self.heads = set()
        save = self.club.profile.tables.save

        def unsafe_save(*arguments):
            self._maybe_crash("before a write")
            save(*arguments)
            self._maybe_crash("after a write")

        self.club.profile.tables.save = unsafe_save
        self._run(room)

    def _run(self, room):
        self.room, self.alive, send = room, True, room.send
        world, random = self.world, self.world.random

        def deliver(key, frame):
            if self.alive and self.room is room:
                send(frame, key)

        def unreliable(key, frame):
            if isinstance(frame, Messages):
                world.witness(frame.messages)
            if not (world.stormy and isinstance(frame, Messages | Status)):
                return deliver(key, frame)
            for _ in range(random.choices((0, 1, 2), (1, 10, 1))[0]):
                asyncio.get_running_loop().call_later(random.expovariate(2), deliver, key, frame)
            return None

        room.send = lambda frame, *keys: [unreliable(key, frame) for key in keys]
        room.changed.connect(
            lambda: self.heads.update(
                enumerate(room.match.log.heads[1 : len(room.match.steps) + 1])
            )
        )

    def _maybe_crash(self, when):
        if self.alive and self.world.stormy and self.world.random.random() < 0.015:
            self.crash(when)
        if not self.alive:
            raise Crash

    def crash(self, when):
        self.alive = False
        self.world.seen[f"crashes {when}"] += 1
        self.world.spawn(self._restart())

    async def _restart(self):
        await self.room.match.close()
        await self.room.close(keep=True)
        await asyncio.sleep(self.world.random.choice((0.1, 3, 3, 45)))
        self._run(self.world.street.keep(resume(self.club, self.table, Level.RANDOM)))

    @property
    def finished(self):
        verdict = self.room.match.verdict
        return self.alive and verdict is not None and verdict.finding is not Finding.INCOMPLETE


class World:
    def __init__(self, street, random):
        self.street, self.random = street, random
        self.stormy, self.seen, self.apps = False, Counter(), []
        self._signed, self._tasks = {}, []

    def spawn(self, work):
        self._tasks.append(asyncio.ensure_future(work))

    def witness(self, messages):
        for message in (signed.message for signed in messages):
            if message.takes_a_turn or isinstance(message.body, Vote):
                slot = message.step, message.previous, getattr(message.body, "ballot", None)
            else:
                slot = type(message.body)
            if self._signed.setdefault((message.app, slot), message) != message:
                self.seen["signed twice"] += 1

    async def play(self, game, count, options):
        random, street = self.random, self.street
        host = await street.host(game, [None] * (count - 1), Level.RANDOM, **options)
        host.arrange(replace(host.lobby, time_limit=random.choice((0, 10, 10))))
        rooms = [host] + [
            await street.guest(host, f"Guest {n}", Level.RANDOM) for n in range(1, count)
        ]
        for room in rooms:
            with room.club.profile._database.transaction() as db:
                db.execute("COMMIT").execute(
                    "PRAGMA synchronous = OFF"
                )  # a crash here is ours to arrange
        host.start()
        while not all(room.club.profile.tables.entries() for room in rooms):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        self.apps, self.stormy = [App(self, room) for room in rooms], True
        await self._storm()
        self.stormy = False
        street.network.parted.clear()
        async with asyncio.timeout(CALM):
            while not all(app.finished for app in self.apps):  # noqa: ASYNC110
                await asyncio.sleep(1)
        await asyncio.gather(*self._tasks)
        self._check()

    async def _storm(self):
        random, network, loop = self.random, self.street.network, asyncio.get_running_loop()
        while loop.time() < STORM and not all(app.finished for app in self.apps):
            await asyncio.sleep(random.expovariate(1 / 6))
            app = random.choice(self.apps)
            match random.choices(("split", "cut", "heal", "crash", "resign"), (3, 3, 2, 2, 0.6))[0]:
                case "split":
                    side = random.sample(self.apps, random.randint(1, len(self.apps) // 2))
                    for one, other in combinations(self.apps, 2):
                        if (one in side) != (other in side):
                            network.part(one.key, other.key)
                    self.seen["partitions"] += 1
                case "cut":
                    network.part(*(each.key for each in random.sample(self.apps, 2)))
                case "heal":
                    network.parted.clear()
                case "crash" if app.alive:
                    app.crash("at any moment")
                case "resign" if app.alive:
                    app.room.match.resign()

    def _check(self):
        assert not self.seen["signed twice"], "an app signed twice"
        matches = [app.room.match for app in self.apps]
        assert {match.verdict.finding for match in matches} == {Finding.VERIFIED}
        assert len({match.log.head for match in matches}) == 1, "the apps ended on different logs"
        log = matches[0].log
        dropped = {app for step in log.steps for app in step.dropped}
        for app, match in zip(self.apps, matches, strict=True):
            # An app that has left has no vote, so it may follow a step that is later dropped.
            astray = [step for step, _ in app.heads.difference(enumerate(log.heads[1:]))]
            gone = log.removed.get(match.app, inf)
            assert gone <= min(astray, default=inf), "an app that was still in the game forked"
            self.seen["apps sent back"] += bool(astray)
        self.seen["drops"] += len(dropped)
        self.seen["resignations"] += len(log.removed) - len(dropped)
        self.head = log.head


class Failures(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


def simulate(seed):
    """Gives what happened and the final head. A failure names its seed."""
    random, failures = Random(seed), Failures()

    async def play(folder):
        async with AsyncExitStack() as stack:
            world = World(Street(folder, stack), random)
            await world.play(*(LONG_TABLE if seed % 25 == 24 else random.choice(TABLES)))
            return world.seen, world.head

    with ExitStack() as stack:
        stack.enter_context(patch("secrets.token_bytes", random.randbytes))
        stack.enter_context(patch("secrets.randbits", random.getrandbits))
        logging.getLogger().addHandler(failures)
        stack.callback(logging.getLogger().removeHandler, failures)
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        runner = stack.enter_context(asyncio.Runner(loop_factory=lambda: VirtualLoop(random)))
        try:
            outcome = runner.run(play(folder))
            assert not failures.records
        except (AssertionError, TimeoutError) as error:
            logged = "\n".join(failures.records)
            raise AssertionError(
                f"repeat this with: scripts/simulate-faults 1 {seed}\n{logged}"
            ) from error
        return outcome


def main(count, first=0):
    seen = Counter()
    for seed in range(first, first + count):
        seen += simulate(seed)[0]
    print(
        f"{count} games ended verified, through:",
        *(f"{n} {what}" for what, n in seen.items()),
        sep="\n  ",
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
