"""Opens an app's tables, and keeps the list of those that are running."""

import asyncio
import secrets
from collections.abc import Sequence
from functools import partial

from dicepeer import games
from dicepeer.app import resuming
from dicepeer.app.app import App
from dicepeer.app.settings import note_own_invite
from dicepeer.app.table import Services, Table
from dicepeer.bots.levels import Level
from dicepeer.protocol.crypto import SIZE
from dicepeer.rules.about import Options
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session import events as ev
from dicepeer.session.commands import Pause
from dicepeer.session.following import ALREADY_THERE
from dicepeer.session.joining import WayIn
from dicepeer.session.room import RoomMachine
from dicepeer.session.room_data import Setup
from dicepeer.session.state import RoomPhase
from dicepeer.wire.address import Address
from dicepeer.wire.lobby import Lobby, Member


class OpenTables:
    def __init__(self, app: App) -> None:
        self.pool = app.switchboard.pool
        self._app, self._profile = app, app.profile
        self._tables: list[Table] = []
        self._gist: object = None
        remember = partial(note_own_invite, app.profile)
        self._services = Services(
            app.profile, app.network, self.pool, app.bots, self._recall, remember
        )

    async def pause_all(self) -> None:
        """Pauses every game, and waits briefly for the others to be told."""
        for table in self._tables:
            table.submit(Pause())
        await asyncio.gather(*(table.stopped() for table in self._tables))

    # Opening one

    def host(
        self, game: str, others: Sequence[Level | None], options: Options, auto: Level | None = None
    ) -> Table:
        """Opens a lobby. `others` has a level for each bot, and None for each open seat."""
        me = Member(Address(self._app.key), self._app.name, self._app.emblem)
        lobby = Lobby.hosted_by(me, games.about(game), others, options)
        return self._open(RoomMachine.hosting(self._setup(auto), lobby))

    def join(self, way_in: WayIn, auto: Level | None = None, *, watching: bool = False) -> Table:
        """Joins a room, or takes up the seat that this profile has in a game there."""
        for table in self.running:
            if table.machine.is_reached_by(way_in):
                return table
        if not watching and (room := resuming.unfinished_room(self._profile, way_in)):
            return self.resume(room.room, room.terms.table, auto)
        now = asyncio.get_running_loop().time()
        return self._open(RoomMachine.joining(self._setup(auto), way_in, now, watching=watching))

    def resume(self, room: bytes, match: bytes | None = None, auto: Level | None = None) -> Table:
        """Goes back to a room as it was left, or to one of its matches. Raises `Problem`."""
        for table in self.running:
            if table.machine.id == room:
                playing = table.state.match and table.state.match.log.table
                if match not in (None, playing) or table.state.phase is RoomPhase.LEAVING:
                    raise Problem(ALREADY_THERE)
                return table
        profile = self._profile
        stored = (
            resuming.at_match(profile, room, match) if match else resuming.as_left(profile, room)
        )
        if stored is None:
            raise Problem(translate("gui", "That table is no longer open."))
        machine = RoomMachine.resuming(self._setup(auto), stored, asyncio.get_running_loop().time())
        self._profile.wallet.reserve(machine.id, machine.room.reserved)
        return self._open(machine)

    def _setup(self, auto: Level | None) -> Setup:
        profile, app = self._profile, self._app
        known = frozenset(key for key, _ in profile.history.players())
        entropy, balance = secrets.token_bytes(SIZE), profile.wallet.balance
        return Setup(
            profile.identity, app.name, app.emblem, app.relays, known, balance, auto, entropy
        )

    def _open(self, machine: RoomMachine) -> Table:
        self._tables.append(table := Table(machine, self._services))
        if self.pool.reach:
            table.notify(ev.ReachChanged(self.pool.reach))
        for key in self.pool.linked:
            table.notify(ev.Linked(key))
        table.changed.connect(self._follow_tables)
        table.task.add_done_callback(lambda _: self._forget(table))
        return table

    def _recall(self, room: bytes) -> ev.Recalled:
        already_open = sum(table.machine.id == room for table in self.running) > 1
        return ev.Recalled(
            None if already_open else resuming.as_left(self._profile, room), already_open
        )

    @property
    def running(self) -> list[Table]:
        """Lists the tables that have not stopped, the latest last."""
        return [table for table in self._tables if not table.state.stopped]

    def _forget(self, table: Table) -> None:
        self._tables.remove(table)
        self._follow_tables()

    def _follow_tables(self) -> None:
        self._app.advertise()
        self._app.follow_wallet()
        rooms = [table.state for table in self.running]
        gist = [(r.phase, r.lobby, r.invited) for r in rooms]  # most changes are in the match
        if gist != self._gist:
            self._gist = gist
            if any(room.match and len(room.match.terms.apps) > 1 for room in rooms):
                self._app.friends.reload()  # it may have met somebody new
            self._app.tables_changed.emit()
