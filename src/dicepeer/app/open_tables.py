"""Opens an app's tables, and keeps the list of those that are running.

The machines are loaded with the first table, so an app that only waits in the tray does without.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.correspondence import Correspondence
from dicepeer.app.overview import Overview
from dicepeer.app.signals import Signal
from dicepeer.bots.levels import Level
from dicepeer.rules.about import Options
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session import events as ev
from dicepeer.session.commands import Pause
from dicepeer.session.saved import SavedRoom
from dicepeer.session.state import ALREADY_THERE, RoomPhase
from dicepeer.wire.address import Address
from dicepeer.wire.lobby import Lobby, LobbyKind
from dicepeer.wire.members import Member

if TYPE_CHECKING:
    from dicepeer.app.game_night import GameNight
    from dicepeer.app.table import Table
    from dicepeer.app.table_factory import TableFactory
    from dicepeer.session.joining import WayIn

MOST_TABLES = 100
_TOO_MANY = translate("table", "You have {most} tables open, which is the most. Leave one first.")


class OpenTables:
    def __init__(self, app: App) -> None:
        self.pool = app.switchboard.pool
        self.nights: dict[Table, GameNight] = {}
        """What goes on beside each table at which the player stays with a group."""
        self.correspondence = Correspondence(app)
        self.opened: Signal[[Table]] = Signal()
        self.overview = Overview(app, self)
        self._app = app
        self._tables: list[Table] = []
        self._closing: set[asyncio.Task[None]] = set()
        self._gists: dict[Table, object] = {}

    @cached_property
    def _factory(self) -> TableFactory:
        from dicepeer.app.table_factory import TableFactory

        return TableFactory(self._app)

    async def close(self) -> None:
        """Pauses every game, and waits briefly for the others to be told."""
        self.correspondence.stop()
        for table in self._tables:
            table.submit(Pause())
        await asyncio.gather(*(table.stopped() for table in self._tables))
        await asyncio.gather(*self._closing)

    def night_of(self, table: Table) -> GameNight | None:
        """Finds the group that a table is the room of, or one of the tournament's tables in."""
        lobby, nights = table.state.lobby, self.nights.items()
        for own, night in nights:
            paired = lobby and lobby.kind is LobbyKind.PAIRING and lobby.evening.tag == night.tag
            if table in (own, night.pairings.watched) or paired:
                return night
        return None

    # Opening one. Each of these raises `Problem`.

    def host(
        self,
        game: str,
        others: Sequence[Level | None],
        options: Options,
        auto: Level | None = None,
        *,
        stays: bool = False,
        arranged: Callable[[Lobby], Lobby] = lambda lobby: lobby,
    ) -> Table:
        """Opens a lobby. `others` has a level for each bot, and None for each open seat."""
        self._refuse_too_many()
        me = Member(Address(self._app.key), self._app.name, self._app.emblem, stays=stays)
        lobby = arranged(Lobby.hosted_by(me, games.about(game), others, options))
        return self._open(self._factory.hosting(lobby, auto, stays=stays))

    def join(
        self,
        way_in: WayIn,
        auto: Level | None = None,
        *,
        watching: bool = False,
        stays: bool = False,
    ) -> Table:
        """Joins a room, or takes up the seat that this profile has in a game there."""
        for table in self.running:
            if table.machine.is_reached_by(way_in):
                return table
        if not watching and (unfinished := self._factory.unfinished_match(way_in)):
            return self.resume(*unfinished, auto, stays=stays)
        self._refuse_too_many()
        return self._open(self._factory.joining(way_in, auto, watching=watching, stays=stays))

    def resume(
        self,
        room: bytes,
        match: bytes | None = None,
        auto: Level | None = None,
        *,
        stays: bool = False,
    ) -> Table:
        """Goes back to a room as it was left, or to one of its matches."""
        for table in self.running:
            if table.machine.id == room:
                playing = table.state.match and table.state.match.log.table
                if match not in (None, playing) or table.state.phase is RoomPhase.LEAVING:
                    raise Problem(ALREADY_THERE)
                return table
        return self._open(self._factory.resuming(room, match, auto, stays=stays))

    async def closed(self, room: bytes) -> None:
        """Waits for a room that is being closed just now, after which it can be resumed."""
        for table in [table for table in self._tables if table.machine.id == room]:
            if table.machine.room.departure:
                await table.stopped()

    def open_pairing(self, room: SavedRoom, auto: Level | None) -> Table:
        """Opens a tournament's table, unless it is running already."""
        if any(table.machine.id == room.id for table in self.running):
            return self.resume(room.id, auto=auto)
        return self._open(self._factory.pairing(room, auto))

    def _refuse_too_many(self) -> None:
        waiting = (summary.room for summary in self.correspondence.summaries)
        live = sum(not table.state.correspondence for table in self.running)
        if len({*waiting}) + live >= MOST_TABLES:
            raise Problem(_TOO_MANY.fill(most=MOST_TABLES))

    def _open(self, table: Table) -> Table:
        self._tables.append(table)
        if self.pool.reach:
            table.notify(ev.ReachChanged(self.pool.reach))
        for key in self.pool.linked:
            table.notify(ev.Linked(key))
        table.changed.connect(partial(self._follow, table))
        table.task.add_done_callback(lambda _: self._forget(table))
        self.opened.emit(table)
        return table

    @property
    def running(self) -> list[Table]:
        """Lists the tables that have not stopped, the latest last."""
        return [table for table in self._tables if not table.state.stopped]

    def _forget(self, table: Table) -> None:
        self._tables.remove(table)
        self._gists.pop(table, None)
        if night := self.nights.pop(table, None):
            self._closing.add(task := asyncio.create_task(night.close()))
            task.add_done_callback(self._closing.discard)
        self.correspondence.use(table, in_use=False)
        self._app.advertise()
        self._app.follow_wallet()
        self._app.tables_changed.emit()

    def _follow(self, table: Table) -> None:
        from dicepeer.app.game_night import GameNight

        room = table.state
        if room.stays and room.lobby and table not in self.nights and not room.stopped:
            self.nights[table] = GameNight(self._app, table, room.lobby.evening)
        if night := self.nights.get(table):
            night.follow()
        self.correspondence.follow(table)
        self._app.follow_wallet()
        gist = room.phase, room.lobby, room.invited, room.advert  # most changes are in the match
        if self._gists.get(table) != gist:
            self._gists[table] = gist
            self._app.advertise()
            if room.match and not room.watching and len(room.match.terms.apps) > 1:
                self._app.friends.note_players(room.match.terms)
            self._app.tables_changed.emit()
