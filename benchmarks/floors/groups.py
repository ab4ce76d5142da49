"""What a full group costs, and a long season."""

import asyncio
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from time import monotonic
from unittest.mock import patch

from benchmarks.floors import beside, ratio, seconds
from benchmarks.floors.records import SLACK
from benchmarks.floors.tables import SlowTable, a_street, throws
from dicepeer import games
from dicepeer.career.standings import GameResult, Placing
from dicepeer.session.commands import Arrange, StartTournament
from dicepeer.store.profile import Profile
from dicepeer.store.results import Results
from dicepeer.wire.evening import Style
from tests.app.friendly import eventually
from tests.app.group import group_of, night
from tests.app.street import Room, comes
from tests.memory_network import MemoryStream

GROUP, EVENINGS_SHOWN = bytes(8), 12


async def throw_among(people):
    """Times one pair's throws, while the other pairs of its group throw every few seconds."""

    async def write(stream, data):
        table.carry(stream, data)

    async def play_on(room):
        while True:
            await asyncio.sleep(random.uniform(1, 5))
            match = room.live
            if match.to_throw is not None:
                match.throw()
            elif match.to_move:
                sight = match.runner.sight(match.to_move[0])
                match.move(sight.seat, sight.position, sight.legal()[:1])

    async with a_street() as street:
        random, members = Random(0), await group_of(street, people, auto=None)
        endless = games.about("waterdice"), {"target": 1_000_000}
        await members[0].do(Arrange(lambda lobby: lobby.with_game(*endless)))
        await members[0].do(StartTournament(Style.ROUND_ROBIN))
        await eventually(lambda: all(night(each).pairings.fixtures for each in members))
        due = [each for each in members if night(each).pairings.own]
        rooms = [Room(each.app, night(each).pairings.play()) for each in due]
        for room in rooms:
            await comes(room, lambda room=room: room.match and room.match.runner)
        table = SlowTable([room for room in rooms if room.id == rooms[0].id], [])
        others = [asyncio.create_task(play_on(room)) for room in rooms if room.id != rooms[0].id]
        with patch.object(MemoryStream, "write", write):
            found = await throws(table)
            await table.settle()
        for task in others:
            task.cancel()
        return found


def eight_tables():
    one, eight = (asyncio.run(throw_among(people)) for people in (3, 16))
    return [ratio("a throw with eight tables running, against one", eight, one, 1.2)]


def season():
    def opening(count):
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        store, random = Results(stack.enter_context(closing(Profile(folder))).database), Random(0)
        for number in range(count):
            keys = tuple(bytes([n]) * 32 for n in random.sample(range(8), 4))
            placings = tuple(Placing(key, "Owl", "owl", True, n) for n, key in enumerate(keys, 1))
            tie = GROUP, (number // 10).to_bytes(4), number % 10
            store.add(GameResult(number.to_bytes(32), *tie, "ur", b"1", keys, placings), b"", 0)
        return lambda: seconds(
            lambda: (store.evenings(GROUP, EVENINGS_SHOWN), store.season(GROUP)), monotonic
        )

    with ExitStack() as stack:
        long, short = opening(1000), opening(10)
        return [beside("opening a season of 1,000 games, against 10", long, short, SLACK, 99)]


TRIALS = {each.__name__: each for each in (eight_tables, season)}
