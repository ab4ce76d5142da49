"""Owns the app's one endpoint, and hands what it brings to the tables and to the friends."""

from contextlib import suppress

from dicepeer.app.app import App
from dicepeer.app.presence import FriendsOnline
from dicepeer.app.signals import Signal
from dicepeer.net.peers import PeerPool
from dicepeer.net.transport import Endpoint
from dicepeer.rules.text import Text
from dicepeer.session import events as ev
from dicepeer.session.state import RoomPhase
from dicepeer.store.database import StorageError
from dicepeer.wire.address import Address
from dicepeer.wire.frames import Envelope, refusal_of
from dicepeer.wire.friend_frames import FriendFrame
from dicepeer.wire.reach import Reach
from dicepeer.wire.result_frames import ResultFrame


class Switchboard:
    def __init__(self, app: App) -> None:
        self._app = app
        self.pool = PeerPool(self._bind, self)
        self.presence = FriendsOnline(app, self.pool)
        self.links_changed: Signal[[]] = Signal()
        self.route_changed: Signal[[]] = Signal()

    async def close(self) -> None:
        await self.presence.close()
        await self.pool.close()

    async def _bind(self) -> Endpoint:
        """Binds the same port as last time if it is free, so that old addresses still reach us."""
        profile = self._app.profile
        port, interface = profile.settings.port, profile.settings.interface
        endpoint = await self._app.network.bind(profile.identity, port, interface)
        if endpoint.port != port:
            with suppress(StorageError):
                profile.change(port=endpoint.port)
        self._app.start_discovery()
        return endpoint

    def locate(self, address: Address) -> Address:
        return self._app.lan.locate(address)

    async def received(self, key: bytes, envelope: Envelope, *, nearby: bool) -> None:
        room, frame = envelope.room, envelope.frame
        if isinstance(frame, FriendFrame):
            self.presence.received(key, frame)
            return
        if isinstance(frame, ResultFrame):
            for night in self._app.nights:
                if night.table.state.id == room:
                    night.received(key, frame)
            return
        tables = [table for table in self._app.running if table.machine.may_concern(key, room)]
        for table in tables:
            await table.deliver(
                ev.Received(key, room, frame, nearby, self._app.friends.is_friend(key))
            )
        if not tables and (refusal := refusal_of(frame, RoomPhase.CLOSED)):
            self.pool.send(Envelope(room, refusal), key)
            self.pool.turn_away(key)

    def linked(self, key: bytes) -> None:
        self._tell_tables(ev.Linked(key))
        self.presence.linked(key)
        self.links_changed.emit()

    def unlinked(self, key: bytes) -> None:
        self._tell_tables(ev.Unlinked(key))
        self.presence.unlinked(key)
        self.links_changed.emit()

    def version_mismatch(self, key: bytes, reason: Text) -> None:
        self._tell_tables(ev.VersionMismatch(key, reason))
        self.presence.version_mismatch(key, reason)

    def reach_changed(self, reach: Reach) -> None:
        self._tell_tables(ev.ReachChanged(reach))
        self._app.advertise()
        self.presence.refresh()

    def routes_changed(self) -> None:
        self.route_changed.emit()

    def endpoint_failed(self, reason: Text) -> None:
        self._tell_tables(ev.EndpointFailed(reason))

    def _tell_tables(self, event: ev.Event) -> None:
        for table in self._app.running:
            table.notify(event)
