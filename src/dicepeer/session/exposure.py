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


class Exposure:
    def __init__(self, own_key: bytes) -> None:
        self.wanted = False
        """The room has needed the network, and so goes on listening for watchers."""
        self.online = False
        self.relays: tuple[str, ...] = ()
        self.relays_to_keep: tuple[str, ...] = ()
        """These are stored. They outlast a run in which relays are turned off."""
        self.reach: Reach | None = None
        self.listening_for: Invite | None = None
        self._own_key = own_key

    def go_online(self, relays: tuple[str, ...]) -> None:
        self.online, self.relays, self.relays_to_keep = True, relays, relays

    def restore(self, saved: SavedRoom, setting: Relays) -> None:
        """Takes a room that was online there again, by the player's own relays if any are set."""
        if not saved.online:
            return
        public = {*saved.relays} & {*PUBLIC} or (saved.invite and saved.invite.public)
        earlier = PUBLIC if public else saved.relays
        self.go_online(setting.urls if setting.own or not setting.urls else earlier)
        self.relays_to_keep = self.relays or earlier

    @property
    def address(self) -> Address:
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
        unhurried: bool,
    ) -> Needs:
        """Gives the room's needs. An unhurried one calls as friends do, with no keep-alives."""
        kept, known = frozenset(connected), frozenset(expected)
        if unhurried:
            called = (*dial, *map(Address, kept - {address.key for address in dial}))
            idle = Needs(self.online, self.relays, call=called, known=known, idle=True)
            return replace(idle, invite_open=invite_open)
        return Needs(
            self.online, self.relays, tuple(dial), kept, known=known, invite_open=invite_open
        )

    def offering(self, invite: Invite) -> InviteState | None:
        """Gives an invite once it admits. Its link names a relay even while none answers."""
        if invite != self.listening_for or self.relay is RelayState.TRYING:
            return None
        address = replace(self.address, relay=self.address.relay or next(iter(self.relays), ""))
        return InviteState(invite, replace(invite, host=address).link)

    def advert(self, room: bytes, lobby: Lobby, held: int) -> Advert | None:
        """Gives what the LAN is told. `held` counts the open seats that are kept for friends."""
        if self.reach is None or not self.wanted:
            return None
        here = Advert(self.reach.lan_address)
        if lobby.private or (lobby.begun and not lobby.is_for_a_group):
            return here
        if lobby.led_by != self._own_key:
            return replace(here, game=lobby.game)
        offered = 0 if lobby.begun or lobby.evening.tournament else seats_on_offer(lobby)
        seats = len(lobby.seats) - lobby.free + max(offered, lobby.free)
        free = max(0, offered - held)
        has_bench = lobby.leader.stays and lobby.is_for_a_group
        return replace(
            here, game=lobby.game, seats=seats, free=free, room=room, has_bench=has_bench
        )
