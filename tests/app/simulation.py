"""Whole apps, on the in-memory network and a virtual clock, under every fault that we can arrange.

Frames are delayed, reordered, repeated and lost, and the network is split. Apps crash: at any
moment, just before a write, which is then lost, and just after one. Players pause, resign, close
and vanish, restore old backups, and open a second copy. Then the network heals, and those who are
left end the game as best they can. At last everyone comes back.

Nobody may ever be named a cheat, no pot may pay out more than it takes, nothing may stay set
aside, and all must end with one verified record. There can be two only if every player has gone
back to a backup, and so none could tell the others that the game had ended.

Every fourth seed plays an evening instead: the whole life of a room, from its invite through three
games and their results. Nobody leaves, but any app is killed at any moment, and comes back.
Every twentieth plays a group's game night: see `simulated_night`.
"""

import asyncio
import logging
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, ExitStack
from functools import partial
from itertools import combinations
from math import inf
from pathlib import Path
from random import Random
from unittest.mock import patch

from dicepeer.bots.levels import Level
from dicepeer.career.coins import FULL
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.messages import Vote
from dicepeer.session.commands import Decide, StartGame
from dicepeer.session.state import RoomPhase
from dicepeer.wire.invites import find_invite
from dicepeer.wire.members import Intent
from tests.app.people import Person
from tests.app.simulated_night import GameNight
from tests.app.street import Street, comes
from tests.app.virtual_time import VirtualLoop
from tests.memory_network import MemoryNetwork

TABLES = [
    *[("waterdice", apps, {"target": 700}) for apps in (2, 3, 5)],
    ("royals-die", 3, {"tokens": 1}),
    *[("poker-dice", apps, {"hands": 3}) for apps in (2, 3, 3, 4)],
    *[("ship-captain-crew", apps, {"hands": 3}) for apps in (2, 3)],
]
LONG_TABLES = [("fleets", 2, {}), ("routes", 3, {})]
SHORT_TABLES = [
    *[("waterdice", apps, {"target": 100}) for apps in (2, 3, 4)],
    *[
        (game, apps, {"hands": 1})
        for game in ("poker-dice", "ship-captain-crew")
        for apps in (2, 3)
    ],
]
STORM, CALM = 150, 900
"""Virtual seconds of faults, and the most that finishing may take after them."""
FAULTS = {"split": 3, "cut": 3, "heal": 2, "crash": 2, "pause": 1}
LEAVING = {"resign": 0.4, "close": 0.4, "vanish": 0.4}
COPYING = {"back up": 3, "restore": 2, "open another copy": 1}


class World:
    risk_in_play, risk_between_games = 0.015, 0.15
    """The chances of a crash, just before and just after each write."""
    lossy = True
    """A link that stays up loses, repeats and reorders a match's frames, as no real one does."""

    def __init__(self, street, random):
        self.street, self.random = street, random
        self.stormy, self.seen, self.people = False, Counter(), []
        self.wrongs = []
        self._signed, self._tasks = {}, []

    def spawn(self, work):
        self._tasks.append(asyncio.ensure_future(work))

    def witness(self, copy, messages):
        """Two copies may each send a version, of which peers take one. One copy never may."""
        for message in (signed.message for signed in messages):
            if message.takes_a_turn or isinstance(message.body, Vote):
                slot = message.step, message.previous, getattr(message.body, "ballot", None)
            else:
                slot = message.table, type(message.body)
            own = message.app == copy.app
            if own and self._signed.setdefault((copy, slot), message) != message:
                self.wrongs.append("an app signed twice")

    async def play(self, game, count, options):
        rooms = await self._sit_down(game, count, options)
        self.people, self.stormy = [Person(self, room) for room in rooms], True
        await self._storm()
        self.stormy = False
        self.street.network.parted.clear()
        await self._calm(lambda person: person.done)
        self._check_those_who_stayed()
        for person in self.people:
            await person.come_back()
        await self._calm(lambda person: person.verified)
        await asyncio.gather(*self._tasks)
        self._check_the_end()

    async def _sit_down(self, game, count, options):
        host = await self.street.host(game, [None] * (count - 1), Level.RANDOM, **options)
        await host.arrange(time_limit=self.random.choice((0, 10, 10)))
        guests = [
            await self.street.guest(host, f"Guest {n}", Level.RANDOM) for n in range(1, count)
        ]
        await host.do(StartGame())
        for guest in guests:
            await comes(guest, lambda guest=guest: guest.match)
        return [host, *guests]

    async def _storm(self):
        random, loop = self.random, asyncio.get_running_loop()
        copiers = random.sample(self.people, random.choice((0, 1, 1, 2)))
        acts = FAULTS | LEAVING | (COPYING if copiers else {})
        for person in copiers:
            await person.act("back up")
        while loop.time() < STORM and not all(person.done for person in self.people):
            await asyncio.sleep(random.expovariate(1 / 5))
            [act] = random.choices([*acts], acts.values())
            if act in ("split", "cut", "heal"):
                self._rewire(act)
            else:
                await random.choice(copiers if act in COPYING else self.people).act(act)
            self.check_coins()

    def _rewire(self, act):
        random, network, people = self.random, self.street.network, self.people
        if act == "split":
            side = random.sample(people, random.randint(1, len(people) // 2))
            for one, other in combinations(people, 2):
                if (one in side) != (other in side):
                    network.part(one.key, other.key)
            self.seen["partitions"] += 1
        elif act == "cut":
            network.part(*(each.key for each in random.sample(people, 2)))
        else:
            network.parted.clear()

    async def _calm(self, finished):
        loop = asyncio.get_running_loop()
        began = loop.time()
        while not all(map(finished, self.people)):
            assert not self.wrongs, self.wrongs[0]
            assert loop.time() < began + CALM, "it never ended:\n" + "\n".join(
                map(str, self.people)
            )
            await asyncio.sleep(1)
            for person in self.people:
                await person.cope(loop.time() - began)

    def check_coins(self):
        if sum(person.coins - FULL for person in self.people) > 0:
            self.wrongs.append("a pot paid out more than it took")

    def _check_those_who_stayed(self):
        for person in self.people:
            person.check_settled()
        assert not self.wrongs, self.wrongs[0]

    def _check_the_end(self):
        assert not self.wrongs, self.wrongs[0]
        matches = [person.match for person in self.people]
        assert {match.verdict.finding for match in matches} == {Finding.VERIFIED}
        if len({match.log.head for match in matches}) > 1:
            assert all(each.has_copies for each in self.people), "the apps ended on different logs"
            self.seen["games played again"] += 1
        log = matches[0].log
        dropped = {app for step in log.steps for app in step.dropped}
        for person, match in zip(self.people, matches, strict=True):
            person.check_settled()
            # An app that has left has no vote, so it may follow a step that is later dropped.
            astray = [step for step, _ in person.heads.difference(enumerate(log.heads[1:]))]
            gone = log.removed.get(match.app, inf)
            forked = min(astray, default=inf) < gone and not person.has_copies
            assert not forked, "an app that was still in the game forked"
            self.seen["apps sent back"] += bool(astray)
        self.seen["drops"] += len(dropped)
        self.seen["resignations"] += len(log.removed) - len(dropped)
        self.head = log.head


class Evening(World):
    risk_in_play, risk_between_games, lossy, games = 0.01, 0.05, False, 3

    async def play(self, game, count, options):
        street, random, loop = self.street, self.random, asyncio.get_running_loop()
        host = await street.host(game, [None] * (count - 1), Level.RANDOM, **options)
        await host.arrange(private=random.random() < 0.5)
        invite = find_invite((await host.make_invite()).link)
        self.people, self.stormy = [Person(self, host)], True
        for number in range(1, count):
            guest = street.join(await street.app(f"Guest {number}"), invite, Level.RANDOM)
            self.people.append(Person(self, guest))
            self.people[-1].way_in = invite
        while any(len(self._verified(person)) < self.games for person in self.people):
            assert not self.wrongs, self.wrongs[0]
            assert loop.time() < 4 * STORM + CALM, "it never ended:\n" + "\n".join(
                map(str, self.people)
            )
            await asyncio.sleep(random.expovariate(1))
            await self._disturb(calm=loop.time() > 4 * STORM)
            for person in self.people:
                await self._carry_on(person)
        self.stormy = False
        await asyncio.gather(*self._tasks)
        self._check_the_end()

    async def _disturb(self, *, calm):
        act = self.random.choices(("crash", "cut", "heal", None), (1, 1, 4, 6))[0]
        if calm:
            self.stormy = False
            self._rewire("heal")
        elif act == "crash":
            await self.random.choice(self.people).act(act)
        elif act:
            self._rewire(act)

    async def _carry_on(self, person):
        """Does what a player would who wants another game, once all have a verified record."""
        await person.try_again()
        room, played = person.room, len(self._verified(person))
        settled = room.match is None or (
            room.match.verdict and room.match.verdict.finding is Finding.VERIFIED
        )
        if room.phase is RoomPhase.RESULT and settled and played < self.games:
            room.tell(
                Decide(
                    self.random.choice((Intent.PLAY, Intent.PLAY, Intent.ANOTHER_GAME))
                    if room.is_leader
                    else Intent.PLAY
                )
            )
        elif room.phase is RoomPhase.LOBBY and room.is_leader and not room.lobby.free:
            level = all(len(self._verified(other)) == played for other in self.people)
            if played < self.games and level:
                room.tell(StartGame())

    def _verified(self, person):
        entries = person.room.app.profile.history.entries()
        return {entry.terms for entry in entries if entry.finding is Finding.VERIFIED}

    def _check_the_end(self):
        assert not self.wrongs, self.wrongs[0]
        played = self._verified(self.people[0])
        for person in self.people:
            entries = person.room.app.profile.history.entries()
            assert {entry.terms for entry in entries} == played, "a game was lost, or never ended"
            assert person.balance.held == 0, "coins stay set aside"
        assert sum(person.balance.coins - FULL for person in self.people) == 0
        self.seen["evenings"] += 1
        self.head = sorted(terms.table for terms in played)


class Unsynced(sqlite3.Connection):
    """A crash here is ours to arrange, so nothing need wait for the disk."""

    def execute(self, statement, *values):
        return super().execute(
            statement.replace("synchronous = FULL", "synchronous = OFF"), *values
        )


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
            street = Street(folder, stack, MemoryNetwork(copies=True))
            if seed % 4 == 2:
                world, tables = Evening(street, random), SHORT_TABLES
            elif seed % 20 == 7:
                world, tables = GameNight(street, random), SHORT_TABLES
            else:
                world, tables = World(street, random), LONG_TABLES if seed % 25 == 24 else TABLES
            await world.play(*random.choice(tables))
            return world.seen, world.head

    with ExitStack() as stack:
        stack.enter_context(patch("secrets.token_bytes", random.randbytes))
        stack.enter_context(patch("secrets.randbits", random.getrandbits))
        stack.enter_context(patch("sqlite3.connect", partial(sqlite3.connect, factory=Unsynced)))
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
        f"{count} seeds ended verified, through:",
        *(f"{n} {what}" for what, n in seen.items()),
        sep="\n  ",
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
