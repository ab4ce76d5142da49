"""Opens an app's tables, and hands each of them its part of what the one endpoint brings."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from dicepeer import games
from dicepeer.app import resuming
from dicepeer.app.app import App
from dicepeer.app.settings import note_own_invite
from dicepeer.app.signals import Signal
from dicepeer.app.table import Services, Table
from dicepeer.bots.levels import Level
from dicepeer.net.peers import PeerPool
from dicepeer.net.transport import Endpoint
from dicepeer.protocol.crypto import SIZE
from dicepeer.rules.about import Options
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.session import events as ev
from dicepeer.session.commands import Pause
from dicepeer.session.following import ALREADY_THERE
from dicepeer.session.room import RoomMachine
from dicepeer.session.room_data import Setup
from dicepeer.session.state import RoomPhase
from dicepeer.store.database import StorageError
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.frames import Envelope, refusal_of
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import Lobby, Member
from dicepeer.wire.reach import Reach


class OpenTables:
    def __init__(self, app: App) -> None:
        self.pool = PeerPool(self._bind, self)
        self.route_changed: Signal[[]] = Signal()
        self._app, self._profile = app, app.profile
        self._tables: list[Table] = []
        remember = partial(note_own_invite, app.profile)
        self._services = Services(
            app.profile, app.network, self.pool, app.bots, self._recall, remember
        )

    async def close(self) -> None:
        """Pauses every game, and waits briefly for the others to be told."""
        for table in self._tables:
            table.submit(Pause())
        await asyncio.gather(*(table.stopped() for table in self._tables))
        await self.pool.close()

    # Opening one

    def host(
        self, game: str, others: Sequence[Level | None], options: Options, auto: Level | None = None
    ) -> Table:
        """Opens a lobby. `others` has a level for each bot, and None for each open seat."""
        me = Member(Address(self._app.key), self._app.name, self._app.emblem)
        lobby = Lobby.hosted_by(me, games.about(game), others, options)
        return self._open(RoomMachine.hosting(self._setup(auto), lobby))

    def join(
        self, way_in: Advert | Invite, auto: Level | None = None, *, watching: bool = False
    ) -> Table:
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

    # What the pool asks and reports

    async def _bind(self) -> Endpoint:
        """Binds the same port as last time if it is free, so that old addresses still reach us."""
        settings = self._profile.settings
        endpoint = await self._app.network.bind(
            self._profile.identity, settings.port, settings.interface
        )
        if endpoint.port != settings.port:
            with suppress(StorageError):
                self._profile.change(port=endpoint.port)
        self._app.start_discovery()
        return endpoint

    def locate(self, address: Address) -> Address:
        return self._app.lan.locate(address)

    async def received(self, key: bytes, envelope: Envelope, *, nearby: bool) -> None:
        room, frame = envelope.room, envelope.frame
        tables = [table for table in self.running if table.machine.may_concern(key, room)]
        for table in tables:
            await table.deliver(ev.Received(key, room, frame, nearby))
        if not tables and (refusal := refusal_of(frame, RoomPhase.CLOSED)):
            self.pool.send(Envelope(room, refusal), key)
            self.pool.turn_away(key)

    def linked(self, key: bytes) -> None:
        self._tell_tables(ev.Linked(key))

    def unlinked(self, key: bytes) -> None:
        self._tell_tables(ev.Unlinked(key))

    def version_mismatch(self, key: bytes, reason: Text) -> None:
        self._tell_tables(ev.VersionMismatch(key, reason))

    def reach_changed(self, reach: Reach) -> None:
        self._tell_tables(ev.ReachChanged(reach))

    def routes_changed(self) -> None:
        self.route_changed.emit()

    def endpoint_failed(self, reason: Text) -> None:
        self._tell_tables(ev.EndpointFailed(reason))

    def _tell_tables(self, event: ev.Event) -> None:
        for table in self.running:
            table.notify(event)
