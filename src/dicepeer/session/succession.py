"""Decides who leads a group when its leader is lost, and when two of its halves meet again.

Every member tells the others whom it follows. One that cannot hear its leader waits a moment, and
then follows whoever claims to lead. If nobody does, and nobody hears a leader, the member of
longest standing claims. Of two leaders who meet, the one with fewer followers gives way.

This needs no consensus. At worst two lead for a while, and a nonce that is used only once keeps
each member out of two games.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from dicepeer.session.effects import Send
from dicepeer.wire.frames import Allegiance
from dicepeer.wire.members import Member

if TYPE_CHECKING:
    from dicepeer.session.room_data import RoomData

LEADER_LOST = 4.0
"""Seconds without a link to the leader, after which another may lead. A silent link lasts 12."""


class Succession:
    def __init__(self) -> None:
        self.heard: dict[bytes, Allegiance] = {}
        """What each connected peer last said."""
        self.told: dict[bytes, Allegiance] = {}
        """What each connected peer was last told."""
        self.wake_at: float | None = None
        self._lost_at: float | None = None

    def forget(self, key: bytes) -> None:
        self.heard.pop(key, None)
        self.told.pop(key, None)

    def follows_another(self, key: bytes, leader: bytes) -> bool:
        return key in self.heard and self.heard[key].leader != leader

    def hears_leader(self, room: "RoomData") -> bool:
        leader = room.present_lobby.led_by
        reached = leader in room.connections and not self.follows_another(leader, leader)
        return room.leads or reached

    def next_leader(self, room: "RoomData", now: float) -> bytes | None:
        """Names a new leader, if the time for one has come."""
        self.wake_at, claims = None, self._claims(room)
        if self.hears_leader(room):
            self._lost_at = None
            best = max(claims, key=lambda key: _rank(claims[key]), default=None)
            return best if room.leads and best != room.key else None
        self._lost_at = now if self._lost_at is None else self._lost_at
        leader = room.present_lobby.led_by
        stood_down = leader in room.connections or leader in room.connections.gone
        if not stood_down and now < self._lost_at + LEADER_LOST:
            self.wake_at = self._lost_at + LEADER_LOST
            return None
        if claims:
            return max(claims, key=lambda key: _rank(claims[key]))
        return room.key if self._is_next_in_line(room) else None

    def announce(self, room: "RoomData") -> Iterator[Send]:
        """Tells each peer whom this app follows, unless it knows."""
        own = self._allegiance(room)
        if keys := tuple(key for key in room.connections.since if self.told.get(key) != own):
            self.told |= dict.fromkeys(keys, own)
            yield Send(own, keys)

    def _allegiance(self, room: "RoomData") -> Allegiance:
        lobby = room.present_lobby
        own = Allegiance(lobby.led_by, self.hears_leader(room))
        if not room.leads:
            return replace(own, members=tuple(each.key for each in lobby.members if each.stays))
        heard = (self.heard.get(guest.key) for guest in lobby.guests)
        followers = sum(each is not None and each.leader == room.key for each in heard)
        return replace(own, followers=followers, arrival=lobby.leader.arrival)

    def _claims(self, room: "RoomData") -> dict[bytes, Allegiance]:
        """Gives the members who say that they lead, this one included."""
        everyone = self.heard | {room.key: self._allegiance(room)}
        members = (member.key for member in room.present_lobby.members)
        return {k: everyone[k] for k in members if k in everyone and everyone[k].leader == k}

    def _is_next_in_line(self, room: "RoomData") -> bool:
        """Says whether this app is to claim the lead, which nobody else does or hears.

        A member who is online comes first, since the invite must go on admitting from afar.
        """

        def precedence(member: Member) -> tuple[bool, int, bytes]:
            return not member.stance.online, member.arrival, member.key

        members = room.present_lobby.members
        here = [each for each in members if each.key in room.connections]
        if any(each.key not in self.heard or self.heard[each.key].hears_it for each in here):
            return False
        heirs = [each for each in members if each.stays and (each in here or each.key == room.key)]
        return room.stays and bool(heirs) and min(heirs, key=precedence).key == room.key


def _rank(claim: Allegiance) -> tuple[int, int, bytes]:
    """Orders claims to lead: by their followers, and then by who came first."""
    return claim.followers, -claim.arrival, claim.leader
