"""Runs what a group has beside its room: its results, its tournament, and its being kept."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from dicepeer.app.pairings import Pairings
from dicepeer.app.record_files import judge, record_of
from dicepeer.app.result_exchange import ResultExchange
from dicepeer.app.signals import Signal
from dicepeer.app.table import Table
from dicepeer.career.standings import GameResult, Score, standings
from dicepeer.net.restart import keep_running
from dicepeer.protocol.audit import Verdict
from dicepeer.store.database import StorageError
from dicepeer.store.results import Results
from dicepeer.wire.evening import Evening
from dicepeer.wire.frames import Envelope
from dicepeer.wire.result_frames import ResultFrame

if TYPE_CHECKING:
    from dicepeer.app.app import App


class GameNight:
    def __init__(self, app: "App", table: Table, evening: Evening) -> None:
        self.table, self.tag = table, evening.tag
        self.changed: Signal[[]] = Signal()
        """The results, or the tournament's tables, are others."""
        self._app, self._evening = app, evening
        self._store = Results(app.profile.database)
        self.results: list[GameResult] = self._store.of(evening.group, evening.id)
        self.pairings = Pairings(app, self)
        self._exchange = ResultExchange(self._store, evening.group, self._send)
        self._exchange.changed.connect(self._take_results)
        self._met: dict[bytes, float] = {}
        self._to_file: asyncio.Queue[tuple[Verdict, bytes]] = asyncio.Queue()
        self._filed: dict[Table, Verdict] = {}
        self._tasks = [
            asyncio.create_task(keep_running(work)) for work in (self._exchange.run, self._file)
        ]

    @property
    def standings(self) -> list[Score]:
        return standings(self.results)

    def record(self, match: bytes) -> bytes:
        return self._store.record(match, self._evening.group)

    def received(self, key: bytes, frame: ResultFrame) -> None:
        if key in self._met:
            self._exchange.received(key, frame)

    def collect_from(self, table: Table) -> None:
        """Takes in each result at a table, as its verdict comes."""
        verdict = table.state.match and table.state.match.verdict
        if verdict and self._filed.get(table) is not verdict and table.state.match:
            self._filed = {t: v for t, v in self._filed.items() if not t.state.stopped}
            self._filed[table] = verdict
            if sum(not chair.bot for chair in table.state.match.terms.chairs) > 1:
                self._to_file.put_nowait((verdict, table.record()))

    async def settled(self) -> None:
        """Waits until every verdict so far is in the standings."""
        await self._to_file.join()

    async def close(self) -> None:
        self.pairings.close()
        await self.settled()
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        if self._evening.group in self._app.groups.kept:
            with suppress(StorageError):  # the ratings are worked out now, to open at once later
                await asyncio.to_thread(self._store.season, self._evening.group)

    def follow(self) -> None:
        """Acts on a change in the room, before any screen hears of it."""
        room = self.table.state
        assert room.lobby is not None
        listening = room.lobby.chatting if room.key in room.lobby.chatting else []
        earlier, since = self._met, room.connected_since
        self._met = {key: since[key] for key in listening if key in since}
        self._exchange.peers = {*self._met}
        for key in [key for key, at in self._met.items() if earlier.get(key) != at]:
            self._exchange.compare_with(key)
        self.collect_from(self.table)
        self.pairings.follow()
        self._app.groups.follow(self.table)

    def _take_results(self) -> None:
        self.results = self._store.of(self._evening.group, self._evening.id)
        self.pairings.follow()
        self.changed.emit()

    async def _file(self) -> None:
        await self._file_from_history()
        while True:
            verdict, record = await self._to_file.get()
            try:
                await self._exchange.add(verdict, record, time.time())
            finally:
                self._to_file.task_done()

    async def _file_from_history(self) -> None:
        """Takes in the player's own games of this evening that an earlier run did not get to."""
        profile = self._app.profile
        with suppress(StorageError):
            self._store.forget_old_records()
        for entry in profile.history.shared_with(self._evening.tag):
            if entry.finding and not self._store.fullness(entry.terms.table):
                record = await asyncio.to_thread(partial(record_of, profile, entry.terms.table))
                verdict = await asyncio.to_thread(judge, record)
                await self._exchange.add(verdict, record, entry.started)

    def _send(self, frame: ResultFrame, key: bytes) -> None:
        self._app.tables.pool.send(Envelope(self.table.state.id, frame), key)
