"""Owns all that one running app has: the profile, the one endpoint, the LAN, the bots, the tables.

It outlives any window. A window or a terminal opens tables here, reads their states, and sends
them commands.
"""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from dicepeer import games
from dicepeer.app import resuming
from dicepeer.app.bot_pool import BotPool
from dicepeer.app.friends import Friends
from dicepeer.app.lan import LanPeers
from dicepeer.app.settings import name_and_emblem, note_own_invite
from dicepeer.app.signals import Signal
from dicepeer.app.table import Services, Table
from dicepeer.bots.levels import Level
from dicepeer.net.peers import PeerPool
from dicepeer.net.transport import Endpoint, Network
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
from dicepeer.store.profile import Profile
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.frames import Envelope, refusal_of
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import Lobby, Member
from dicepeer.wire.reach import Reach
from dicepeer.wire.relays import Relays, read_relays


class App:
    def __init__(
        self, profile: Profile, network: Network, bots: BotPool, name: str = "", relay: str = ""
    ) -> None:
        """`name` and `relay` stand in for the profile's own, for this run only."""
        self.profile, self.network, self.bots = profile, network, bots
        self.key = profile.identity.key
        self.tables: list[Table] = []
        """Those that are running, the latest last."""
        self.lan = LanPeers(network.discovery(), self.key)
        self.pool = PeerPool(self._bind, self)
        self.wallet_changed: Signal[[]] = Signal()
        self.route_changed: Signal[[]] = Signal()
        self._name, self._relay = name, relay
        self._balance = profile.wallet.balance
        self._services = Services(
            profile, network, self.pool, bots, self._recall, lambda it: note_own_invite(profile, it)
        )

    @property
    def me(self) -> Member:
        name, emblem = name_and_emblem(self.profile)
        return Member(Address(self.key), self._name or name, emblem)

    @property
    def relays(self) -> Relays:
        return read_relays(self._relay or self.profile.settings.relay)

    def friends(self) -> Friends:
        return Friends(self.profile.tables, self.key)

    # Opening tables

    def host(
        self, game: str, others: Sequence[Level | None], options: Options, auto: Level | None = None
    ) -> Table:
        """Opens a lobby. `others` has a level for each bot, and None for each open seat."""
        lobby = Lobby.hosted_by(self.me, games.about(game), others, options)
        return self._open(RoomMachine.hosting(self._setup(auto), lobby))

    def join(
        self, way_in: Advert | Invite, auto: Level | None = None, *, watching: bool = False
    ) -> Table:
        """Joins a room, or takes up the seat that this profile has in a game there."""
        for table in self._running:
            if table.machine.is_reached_by(way_in):
                return table
        if not watching and (room := resuming.unfinished_room(self.profile, way_in)):
            return self.resume(room.room, room.terms.table, auto)
        now = asyncio.get_running_loop().time()
        return self._open(RoomMachine.joining(self._setup(auto), way_in, now, watching=watching))

    def resume(self, room: bytes, match: bytes | None = None, auto: Level | None = None) -> Table:
        """Goes back to a room as it was left, or to one of its matches. Raises `Problem`."""
        for table in self._running:
            if table.machine.id == room:
                playing = table.state.match and table.state.match.log.table
                if match not in (None, playing) or table.state.phase is RoomPhase.LEAVING:
                    raise Problem(ALREADY_THERE)
                return table
        profile = self.profile
        stored = (
            resuming.at_match(profile, room, match) if match else resuming.as_left(profile, room)
        )
        if stored is None:
            raise Problem(translate("gui", "That table is no longer open."))
        machine = RoomMachine.resuming(self._setup(auto), stored, asyncio.get_running_loop().time())
        self.profile.wallet.reserve(machine.id, machine.room.reserved)
        return self._open(machine)

    def _setup(self, auto: Level | None) -> Setup:
        profile, me = self.profile, self.me
        known = frozenset(key for key, _ in profile.tables.players())
        entropy, balance = secrets.token_bytes(SIZE), profile.wallet.balance
        return Setup(
            profile.identity, me.name, me.emblem, self.relays, known, balance, auto, entropy
        )

    def _open(self, machine: RoomMachine) -> Table:
        self.tables.append(table := Table(machine, self._services))
        if self.pool.reach:
            table.notify(ev.ReachChanged(self.pool.reach))
        for key in self.pool.linked:
            table.notify(ev.Linked(key))
        table.changed.connect(self._follow_tables)
        table.task.add_done_callback(lambda _: self._forget(table))
        return table

    def _recall(self, room: bytes) -> ev.Recalled:
        already_open = sum(table.machine.id == room for table in self._running) > 1
        return ev.Recalled(
            None if already_open else resuming.as_left(self.profile, room), already_open
        )

    @property
    def _running(self) -> list[Table]:
        return [table for table in self.tables if not table.state.stopped]

    def _forget(self, table: Table) -> None:
        self.tables.remove(table)
        self._follow_tables()

    def _follow_tables(self) -> None:
        self.advertise()
        self.follow_wallet()

    def follow_wallet(self) -> None:
        """Tells every table, and whoever shows the wallet, if it has changed."""
        if self._balance != (balance := self.profile.wallet.balance):
            self._balance = balance
            for table in self.tables:
                table.wake()
            self.wallet_changed.emit()

    async def close(self) -> None:
        """Pauses every game, and waits briefly for the others to be told."""
        for table in self.tables:
            table.submit(Pause())
        await asyncio.gather(*(table.stopped() for table in self.tables))
        await asyncio.gather(self.pool.close(), self.lan.close())
        self.bots.close()

    # The LAN

    def advertise(self) -> None:
        """Tells the LAN of one table: the latest with an open seat, or else the latest."""
        adverts = [table.state.advert for table in self._running if table.state.advert]
        me, settings = self.me, self.profile.settings
        table = max(reversed(adverts), key=_interest, default=Advert(me.address))
        shown = table.free or settings.visible
        advert = replace(table, name=me.name, emblem=me.emblem) if shown else None
        self.lan.advertise(advert, settings.interface)

    def start_discovery(self) -> None:
        self.advertise()
        self.lan.start_discovery()

    # What the pool asks and reports

    async def _bind(self) -> Endpoint:
        """Binds the same port as last time if it is free, so that old addresses still reach us."""
        settings = self.profile.settings
        endpoint = await self.network.bind(self.profile.identity, settings.port, settings.interface)
        if endpoint.port != settings.port:
            with suppress(StorageError):
                self.profile.change(port=endpoint.port)
        self.start_discovery()
        return endpoint

    def locate(self, address: Address) -> Address:
        return self.lan.locate(address)

    async def received(self, key: bytes, envelope: Envelope, *, nearby: bool) -> None:
        room, frame = envelope.room, envelope.frame
        tables = [table for table in self._running if table.machine.may_concern(key, room)]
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
        for table in self._running:
            table.notify(event)


def _interest(advert: Advert) -> tuple[bool, bool]:
    return bool(advert.free), bool(advert.seats)
