"""Keeps the leader's lobby in step with who is there, and says when a game can start."""

from collections.abc import Collection
from dataclasses import replace

from dicepeer import games
from dicepeer.rules.text import Text, translate
from dicepeer.session.connections import Connections
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Member

SEAT_HELD = 120.0
"""Seconds for which a guest who is not connected keeps a seat between games."""
BENCHED_AFTER = 20.0
"""The same for one who stays with the group, and who is dealt in again on coming back."""


class Absences:
    """Knows since when each seated guest has been away, and opens the seats that are given up."""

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


def unready(lobby: Lobby) -> list[Member]:
    """Lists the seated guests who have not consented to the game as it is now, or are reading."""
    guests = (player for player in lobby.players if player.key != lobby.led_by)
    return [g for g in guests if not g.nonce or g.stake < lobby.stake or g.stance.reading]


def why_cannot_start(
    lobby: Lobby, busy: Collection[bytes], own_shortfall: Text | None
) -> Text | None:
    """Says what stands in the way of starting, with the open seats left out."""
    if (missing := games.about(lobby.game).seats[0] - (len(lobby.seats) - lobby.free)) > 0:
        return translate("table", "Waiting for %n more players.", None, missing)
    awaited = {*busy, *(guest.key for guest in unready(lobby))}
    if names := tuple(player.name for player in lobby.players if player.key in awaited):
        return translate("table", "Waiting for {names}.").fill(names=names)
    if short := tuple(player.name for player in lobby.cannot_cover_stake):
        others = translate("table", "{names} cannot cover the stake.").fill(names=short)
        return own_shortfall or others
    return None
