"""Decides how far a room is open to the network, and what it says of itself there.

The app's endpoint may be online for another room. A room that is not online itself still gives out
only its address on the LAN, and dials nobody beyond it.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from dicepeer.session.bench import seats_on_offer
from dicepeer.session.saved import SavedRoom
from dicepeer.session.state import InviteState
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.reach import Needs, Reach, RelayState
from dicepeer.wire.relays import PUBLIC, Relays


class RoomNetwork:
    def __init__(self, own_key: bytes) -> None:
        self.shared = False
        """The room has needed the network, and so goes on listening for watchers."""
        self.online = False
        self.relays: tuple[str, ...] = ()
        self.relays_to_keep: tuple[str, ...] = ()
        """The relays to store, which outlast a run in which relays are turned off."""
        self.reach: Reach | None = None
        self.listening_for: Invite | None = None
        self._own_key = own_key

    def go_online(self, relays: tuple[str, ...]) -> None:
        self.online, self.relays, self.relays_to_keep = True, relays, relays

    def restore(self, saved: SavedRoom, setting: Relays) -> None:
        """Goes online if the saved room was, by the player's own relays if any are set."""
        if not saved.online:
            return
        public = {*saved.relays} & {*PUBLIC} or (saved.invite and saved.invite.public)
        earlier = PUBLIC if public else saved.relays
        self.go_online(earlier if setting.are_public else setting.urls)
        self.relays_to_keep = self.relays or earlier

    @property
    def address(self) -> Address:
        """Gives as much of this app's address as the room may hand out."""
        if self.reach is None:
            return Address(self._own_key)
        if not self.online:
            return self.reach.lan_address
        return self.reach.address if self.relays else replace(self.reach.address, relay="")

    @property
    def relay(self) -> RelayState:
        if not self.relays:
            return RelayState.UNUSED
        told = self.reach is not None and self.reach.relay is not RelayState.UNUSED
        return self.reach.relay if self.reach and told else RelayState.TRYING

    @property
    def relay_answers(self) -> bool:
        return self.relay is RelayState.ANSWERS

    def needs(
        self,
        dial: Sequence[Address],
        connected: Collection[bytes],
        expected: Collection[bytes],
        *,
        invite_open: bool,
        correspondence: bool,
    ) -> Needs:
        """Gives what the room asks of the endpoint. A correspondence room sends no keep-alives."""
        kept, known = frozenset(connected), frozenset(expected)
        if correspondence:
            called = (*dial, *map(Address, kept - {address.key for address in dial}))
            idle = Needs(self.online, self.relays, call=called, known=known, idle=True)
            return replace(idle, invite_open=invite_open)
        return Needs(
            self.online, self.relays, tuple(dial), kept, known=known, invite_open=invite_open
        )

    def invite_state(self, invite: Invite) -> InviteState | None:
        """Gives an invite once guests can use it. Its link names a relay, even a silent one."""
        if invite != self.listening_for or self.relay is RelayState.TRYING:
            return None
        address = replace(self.address, relay=self.address.relay or next(iter(self.relays), ""))
        return InviteState(invite, replace(invite, host=address).link)

    def advert(self, room: bytes, lobby: Lobby, held: int) -> Advert | None:
        """Gives what the LAN is told. `held` counts the open seats that are kept for friends."""
        if self.reach is None or not self.shared:
            return None
        here = Advert(self.reach.lan_address)
        if lobby.private or (lobby.begun and not lobby.is_for_a_group):
            return here
        if lobby.led_by != self._own_key:
            return replace(here, game=lobby.game)
        offered = 0 if lobby.begun or lobby.evening.tournament else seats_on_offer(lobby)
        seats = lobby.taken + max(offered, lobby.free)
        free = max(0, offered - held)
        return replace(
            here, game=lobby.game, seats=seats, free=free, room=room, has_bench=lobby.has_bench
        )
