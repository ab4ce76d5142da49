"""Keeps what each friend who is online has said, and works out what to say to them.

A profile that is open on two computers shows here as one key with two runs, each of which takes
the link from the other. The later run keeps it, and the earlier is told to give way.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dicepeer.session.state import RoomPhase, RoomState
from dicepeer.wire.address import Address
from dicepeer.wire.friend_frames import Activity, Invitation, OpenElsewhere, Presence
from dicepeer.wire.lobby import Lobby, LobbyKind


@dataclass(slots=True)
class OnlineFriend:
    presence: Presence
    declined: set[bytes] = field(default_factory=set)
    """The rooms of their invitation and of their request to join, once the player says no."""
    asked_to_join: bytes = b""
    """Their room, while the player waits to be let into it."""
    earlier_run: bytes = b""
    """The run on another computer that their present one has replaced."""

    @property
    def address(self) -> Address:
        return self.presence.person.address

    @property
    def invitation(self) -> Invitation | None:
        invitation = self.presence.invitation
        return invitation if invitation and invitation.room not in self.declined else None

    def asks_to_join(self, room: RoomState) -> bool:
        """Says whether they wait for an answer about a seat in this room."""
        key, asked = self.address.key, self.presence.asks_to_join
        answered = asked in self.declined or key in room.invited or key in room.connected
        return (
            asked == room.id
            and room.is_leader
            and not (answered or (room.playing and not room.stays))
        )

    def hear(self, presence: Presence) -> OpenElsewhere | None:
        """Takes their latest presence, and gives any warning that they are due."""
        earlier = self.presence
        if presence.run == self.earlier_run:
            return OpenElsewhere(replaced=True)
        self.presence = presence
        self.declined &= {presence.asks_to_join, presence.invitation and presence.invitation.room}
        in_lobby = presence.activity and not presence.activity.begun and presence.activity.room
        if self.asked_to_join != in_lobby or self.asked_to_join in presence.declined:
            self.asked_to_join = b""
        if presence.invitation and presence.invitation.room == self.asked_to_join:
            self.asked_to_join = b""
        if presence.computer == earlier.computer:
            return None
        self.earlier_run = earlier.run
        return OpenElsewhere(replaced=False)


def activity(rooms: Sequence[RoomState]) -> Activity | None:
    """Describes the latest of the player's tables."""
    for room, lobby in _with_lobbies([room for room in rooms if not room.correspondence]):
        if not room.is_leader:
            return Activity(lobby.game)
        return Activity(lobby.game, room.id, lobby.begun is not None, lobby.private)
    return None


def invitations(rooms: Sequence[RoomState]) -> dict[bytes, Invitation]:
    """Gives the invitation of each friend who has one. Of several, it is to the latest table."""
    found: dict[bytes, Invitation] = {}
    for room, lobby in _with_lobbies(rooms):
        for key in {*room.invited} - found.keys():
            has_place = key in room.seat_holders or lobby.kind is LobbyKind.OPEN
            found[key] = Invitation(
                room.id, lobby.game, has_place, room.correspondence, lobby.evening.group
            )
    return found


def _with_lobbies(rooms: Sequence[RoomState]) -> Iterator[tuple[RoomState, Lobby]]:
    staying = (room for room in reversed(rooms) if room.phase is not RoomPhase.LEAVING)
    return ((room, room.lobby) for room in staying if room.lobby)
