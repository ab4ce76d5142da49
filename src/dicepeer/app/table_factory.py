"""Builds a table and its machine, for a room that is new, joined, or loaded from the profile."""

import asyncio
import secrets
from dataclasses import replace

from dicepeer.app import resuming
from dicepeer.app.app import App
from dicepeer.app.settings import note_own_invite
from dicepeer.app.table import Services, Table
from dicepeer.bots.levels import Level
from dicepeer.protocol.crypto import SIZE
from dicepeer.session.events import Recalled
from dicepeer.session.joining import WayIn
from dicepeer.session.room import RoomMachine
from dicepeer.session.room_data import Setup
from dicepeer.session.saved import SavedRoom, Stored
from dicepeer.store.rooms import load_room
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import Lobby


class TableFactory:
    """With `auto`, a bot of that level plays for the player. With `stays`, they stay for more."""

    def __init__(self, app: App) -> None:
        self._app, self._profile = app, app.profile
        self._services = Services(
            app.profile, app.network, app.switchboard.pool, app.bots, self._recall, self._remember
        )

    def hosting(self, lobby: Lobby, auto: Level | None, *, stays: bool) -> Table:
        return Table(RoomMachine.hosting(self._setup(auto, stays), lobby), self._services)

    def joining(self, way_in: WayIn, auto: Level | None, *, watching: bool, stays: bool) -> Table:
        setup, now = self._setup(auto, stays), asyncio.get_running_loop().time()
        return Table(RoomMachine.joining(setup, way_in, now, watching=watching), self._services)

    def resuming(
        self, room: bytes, match: bytes | None, auto: Level | None, *, stays: bool
    ) -> Table:
        return self._restoring(resuming.load(self._profile, room, match), auto, stays)

    def pairing(self, room: SavedRoom, auto: Level | None) -> Table:
        """Builds a tournament's table. What an earlier run consented to there still holds."""
        earlier = load_room(self._profile, room.id)
        if earlier and earlier.latest_terms:
            return self.resuming(room.id, None, auto, stays=False)
        room = replace(room, secret=earlier.secret, nonces=earlier.nonces) if earlier else room
        return self._restoring(Stored(room, None), auto, stays=False)

    def unfinished_match(self, way_in: WayIn) -> tuple[bytes, bytes] | None:
        """Gives the room and the match in which the profile still has a seat, by this way in."""
        found = resuming.unfinished_room(self._profile, way_in)
        return (found.room, found.terms.table) if found else None

    def _restoring(self, stored: Stored, auto: Level | None, stays: bool) -> Table:
        now = asyncio.get_running_loop().time()
        machine = RoomMachine.resuming(self._setup(auto, stays), stored, now)
        self._profile.wallet.reserve(machine.id, machine.room.reserved)
        return Table(machine, self._services)

    def _setup(self, auto: Level | None, stays: bool) -> Setup:
        profile, app = self._profile, self._app
        known = frozenset(key for key, _ in profile.history.players())
        entropy, balance = secrets.token_bytes(SIZE), profile.wallet.balance
        return Setup(
            profile.identity, app.name, app.emblem, app.relays, known, balance, auto, entropy, stays
        )

    def _remember(self, invite: Invite) -> None:
        note_own_invite(self._profile, invite.fingerprint)

    def _recall(self, room: bytes) -> Recalled:
        already_open = sum(table.machine.id == room for table in self._app.running) > 1
        return Recalled(
            None if already_open else resuming.as_left(self._profile, room), already_open
        )
