"""What each friend, group, table and line of chat costs, when there are ten times as many.

The apps run on a network in memory and a virtual clock, so only their work is counted.
"""

import asyncio
import gc
import os
import tracemalloc
from functools import partial
from random import Random
from statistics import median
from time import process_time

from benchmarks.floors import ratio
from benchmarks.floors.records import SLACK
from benchmarks.floors.tables import a_street
from benchmarks.trials import Row
from dicepeer.session.commands import Say
from dicepeer.session.friendship import Contact, Relation
from dicepeer.store.groups import Group, Habits, save_group
from dicepeer.wire.address import Address
from dicepeer.wire.evening import GROUP_ID_SIZE, Entrant
from dicepeer.wire.lobby import Hints
from tests.app.friendly import befriend, online
from tests.app.group import group_of
from tests.app.street import kill
from tests.app.test_correspondence import begun, switch_on
from tests.app.virtual_time import VirtualLoop

SETTLING = 150
"""Seconds for the first calls to every friend to end."""
ROUNDS = 3


def strangers(count):
    return [os.urandom(32) for _ in range(count)]


def starting(street, app, has_everything):
    async def start():
        started = switch_on(street, app)
        await asyncio.sleep(SETTLING)
        assert has_everything(started)

    return start


async def friends(street, count):
    """An app starts and calls its friends, of whom one in five is online."""
    app = await online(street, "Owl")
    for _ in range(count // 5):
        await befriend(app, await online(street, "Heron"))
    absent = strangers(count - count // 5)
    app.friends.save(Contact(Address(key), Relation.FRIEND, "Heron") for key in absent)
    await kill(app)
    return starting(street, app, lambda it: len(it.presence.online) == count // 5)


async def groups(street, count):
    """An app starts with groups of eight, and tells a friend that it is online."""
    app, habits = await online(street, "Owl"), Habits("ur", 0, False, False, next(iter(Hints)), ())
    await befriend(app, await online(street, "Heron"))
    for _ in range(count):
        members = tuple(Entrant(key, "Heron", "heron") for key in strangers(7))
        save_group(app.profile.database, Group(os.urandom(GROUP_ID_SIZE), "", members, habits, b""))
    await kill(app)
    return starting(street, app, lambda it: len(it.groups.kept) == count)


async def tables(street, count):
    """An app starts, and takes up its correspondence games with rivals who are all online."""
    app = await online(street, "Owl")
    for _ in range(count // 5):
        await befriend(app, rival := await online(street, "Heron"))
        for _ in range(5):
            await begun(app, "knucklebones", rival)
    await kill(app)
    return starting(street, app, lambda it: len(it.running) == count)


async def chat(street, count):
    """Four people talk in turns."""
    rooms = await group_of(street, 4, auto=None)

    async def talk():
        for number in range(count):
            await rooms[number % len(rooms)].do(Say(f"Line {number}"))
            await asyncio.sleep(0.1)
        assert all(len(room.chat) == count for room in rooms)

    return talk


USUAL = {friends: 50, groups: 5, tables: 10, chat: 30}


def cost(job, count, gauge):
    """Gives how far the gauge moves for each one of `count`."""

    async def measure():
        async with a_street() as street:
            act, before = await job(street, count), gauge()
            await act()
            return (gauge() - before) / count

    with asyncio.Runner(loop_factory=lambda: VirtualLoop(Random(0))) as runner:
        return runner.run(measure())


def bytes_held():
    tracemalloc.start()
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def rows(job, usual):
    counts, what = (10 * usual, usual), f"for each of {10 * usual} {job.__name__}, against {usual}"
    cost(job, usual, process_time)  # loads the modules
    pairs = [[cost(job, count, process_time) for count in counts] for _ in range(ROUNDS)]
    many, few = (cost(job, count, bytes_held) for count in counts)
    tracemalloc.stop()
    memory = f"{many / few:.2f} times, {many:.0f} bytes against {few:.0f}"
    return [
        ratio(f"time {what}", *map(median, zip(*pairs, strict=True)), SLACK),
        Row(f"memory {what}", memory, f"at most {SLACK}", many <= SLACK * few),
    ]


TRIALS = {f"growth of {job.__name__}": partial(rows, job, usual) for job, usual in USUAL.items()}
