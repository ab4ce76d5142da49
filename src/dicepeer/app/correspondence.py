"""Keeps every correspondence table going in the background, without loading them all.

A table whose players are all offline is only a summary, and a few addresses to call now and then.
It is opened when a link to one of them comes up, and closed again when the last has gone.
"""

from __future__ import annotations

import asyncio
import logging
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from dicepeer.app.signals import Signal
from dicepeer.app.table_summaries import summary_of
from dicepeer.protocol.findings import Finding
from dicepeer.session.commands import Leave, Pause
from dicepeer.session.state import MatchPhase, RoomPhase, RoomState
from dicepeer.session.timeouts import FORTNIGHT
from dicepeer.store import waiting_tables as stored
from dicepeer.store.database import StorageError
from dicepeer.store.waiting_tables import TableSummary, WaitingTable
from dicepeer.wire.reach import Needs

if TYPE_CHECKING:
    from dicepeer.app.app import App
    from dicepeer.app.table import Table

_log = logging.getLogger(__name__)


class Correspondence:
    def __init__(self, app: App) -> None:
        self.changed: Signal[[]] = Signal()
        self.damaged: set[bytes] = set()
        """The rooms that could not be opened, or have failed. They wait for the player."""
        self._app, self._database = app, app.profile.database
        self._tables = {each.summary.room: each for each in stored.load_waiting(self._database)}
        self._in_use: set[Table] = set()
        self._unattended = False
        self._due: asyncio.Handle | None = None

    @property
    def summaries(self) -> list[TableSummary]:
        return [table.summary for table in self._tables.values() if not table.left_at]

    def start(self) -> None:
        """Looks after the tables from now on, without being asked to resume any."""
        if not self._unattended:
            self._unattended = True
            self._app.settings_changed.connect(self.refresh)
            self._app.switchboard.links_changed.connect(self.refresh)
            self.refresh()

    def stop(self) -> None:
        self._unattended = False

    def use(self, table: Table, *, in_use: bool) -> None:
        """Keeps a table open, as while it is on a screen, or lets it be closed again."""
        (self._in_use.add if in_use else self._in_use.discard)(table)
        self.refresh()

    def is_in_use(self, room: bytes) -> bool:
        return any(table.state.id == room for table in self._in_use)

    def follow(self, table: Table) -> None:
        """Keeps a table's summary in step with it."""
        room, earlier = table.state, self._tables.get(table.state.id)
        summary = summary_of(room, self._app.friends) if room.correspondence else None
        if room.phase is RoomPhase.FAILED or (
            room.match and room.match.phase is MatchPhase.REPLACED
        ):
            self.damaged.add(room.id)
            self.changed.emit()
        elif summary and not room.watching:
            self.damaged.discard(room.id)
            self._keep(room.id, _waiting(table, summary, earlier))
        elif earlier:
            self._keep(room.id, None)
        if earlier or summary:
            self.refresh()

    def refresh(self) -> None:
        if self._due is None and self._unattended:
            self._due = asyncio.get_event_loop().call_soon(self._act)

    def _keep(self, room: bytes, table: WaitingTable | None) -> None:
        if table != self._tables.get(room):
            with suppress(StorageError):  # the table itself tells of that, and is summed up anew
                if table:
                    stored.save_waiting(self._database, table)
                else:
                    stored.delete_waiting(self._database, room)
            self._tables = {key: it for key, it in (self._tables | {room: table}).items() if it}
            self.changed.emit()

    def _act(self) -> None:
        self._due = None
        if not self._unattended:
            return
        pool, running = self._app.switchboard.pool, {t.machine.id: t for t in self._app.running}
        for online in (False, True):
            pool.need((self, online), self._needs(online=online))
        linked = {*pool.linked}
        for room, waiting in [*self._tables.items()]:
            wanted = not waiting.summary.begun or any(a.key in linked for a in waiting.addresses)
            if table := running.get(room):
                if table not in self._in_use and table.state.phase is not RoomPhase.LEAVING:
                    self._rest(table, waiting, wanted=wanted)
            elif waiting.left_at and (not waiting.addresses or _has_lapsed(waiting)):
                self._keep(room, None)
            elif wanted and room not in self.damaged:
                self._open(room)
                self.refresh()  # one at a time, so that the window is not held up
                return

    def _rest(self, table: Table, waiting: WaitingTable, *, wanted: bool) -> None:
        if waiting.left_at and not waiting.addresses:
            table.submit(Leave())
        elif not (wanted or (table.state.match and table.state.match.bots_thinking)):
            table.submit(Pause())

    def _open(self, room: bytes) -> None:
        try:
            self._app.tables.resume(room)
        except Exception:
            _log.exception("a correspondence table cannot be opened")
            self.damaged.add(room)
            self.changed.emit()

    def _needs(self, *, online: bool) -> Needs | None:
        """Calls every player who is needed. Those who appear offline look on the LAN alone."""
        may_go_online = not self._app.profile.settings.appear_offline
        tables = [t for t in self._tables.values() if (t.online and may_go_online) == online]
        called = {address.key: address for table in tables for address in table.addresses}
        setting, used = self._app.relays, {url for table in tables for url in table.relays}
        relays = tuple(sorted(used)) if setting.are_public else setting.urls
        needs = Needs(online, relays if online else (), call=tuple(called.values()), idle=True)
        return needs if called else None


def _waiting(
    table: Table, summary: TableSummary, earlier: WaitingTable | None
) -> WaitingTable | None:
    """Gives what is to be kept of a table. One that was left is kept while it owes anything."""
    room, data = table.state, table.machine.room
    same_game = earlier is not None and earlier.summary.over == summary.over
    served = {*(earlier.served if earlier and same_game else ()), *_served(room)}
    keys = [key for key in data.match_players if key not in (room.key, *served)]
    left_at = earlier.left_at if earlier else 0
    if room.phase is RoomPhase.CLOSED and not room.returning:
        match = room.match
        if not (keys and match and summary.begun and (match.verdict or not match.seated)):
            return None
        left_at = left_at or int(time.time())
    addresses, network = tuple(map(data.address_of, keys)), data.network
    way = network.online, network.relays_to_keep
    return WaitingTable(summary, addresses, *way, tuple(sorted(served)), left_at)


def _served(room: RoomState) -> list[bytes]:
    match = room.match
    if match is None or match.verdict is None or match.verdict.finding is Finding.INCOMPLETE:
        return []
    return [match.terms.apps[app].key for app in match.caught_up]


def _has_lapsed(table: WaitingTable) -> bool:
    return time.time() > table.left_at + FORTNIGHT
