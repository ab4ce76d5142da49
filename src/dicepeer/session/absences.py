"""Marks who is away in the leader's lobby, and opens the seats of those who stay away."""

from dataclasses import replace

from dicepeer.session.connections import Connections
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Member

SEAT_HELD = 120.0
"""Seconds for which a guest who is not connected keeps a seat between games."""
BENCHED_AFTER = 20.0
"""Seconds after which a guest who stays with the group is benched instead, until they are back."""


class Absences:
    """Knows until when the seat of each guest who is away will be held."""

    def __init__(self) -> None:
        self._until: dict[bytes, float] = {}

    @property
    def wake_at(self) -> float | None:
        return min(self._until.values(), default=None)

    def apply(self, lobby: Lobby, connections: Connections, now: float, *, playing: bool) -> Lobby:
        """Marks who is connected. Whoever is not must consent afresh, and may lose the seat."""
        away = {guest.key: guest for guest in lobby.guests if guest.key not in connections}
        for key in away.keys() & connections.gone:
            lobby = lobby if playing and lobby.is_seated(key) else lobby.without_guest(key)
        timed = [key for key in away if lobby.is_seated(key)] if lobby.is_for_a_group else []
        self._until = {
            key: self._until.get(key, now + (BENCHED_AFTER if away[key].stays else SEAT_HELD))
            for key in ([] if playing else timed)
        }
        for key in [key for key, until in self._until.items() if now >= until]:
            lobby = lobby.with_benched(key) if away[key].stays else lobby.without_guest(key)
            del self._until[key]

        def marked(member: Member) -> Member:
            if member.connected == (member.key not in away):
                return member
            return replace(member.without_consent(), connected=not member.connected)

        return lobby.changing_members(marked).keeping_watchers(connections.since)
