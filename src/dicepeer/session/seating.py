"""Keeps the leader's lobby in step with who is there, and says when a game can start."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from dicepeer import games
from dicepeer.rules.text import Text, translate
from dicepeer.session.connections import Connections
from dicepeer.wire.lobby import Bot, Lobby, Member

SEAT_HELD = 120.0
"""Seconds for which a guest who is not connected keeps a seat between games."""


class Absences:
    """Knows since when each seated guest has been away, and opens the seats that are given up."""

    def __init__(self) -> None:
        self._since: dict[bytes, float] = {}

    @property
    def wake_at(self) -> float | None:
        return min((since + SEAT_HELD for since in self._since.values()), default=None)

    def apply(self, lobby: Lobby, connections: Connections, now: float, *, playing: bool) -> Lobby:
        """Marks who is connected. Whoever is not must consent afresh, and may lose the seat."""
        away = [guest.key for guest in lobby.players[1:] if guest.key not in connections]
        self._since = {} if playing else {key: self._since.get(key, now) for key in away}
        for key, since in [*self._since.items()]:
            if key in connections.gone or now >= since + SEAT_HELD:
                lobby = lobby.without_guest(key)
                del self._since[key]

        def marked(player: Member) -> Member:
            if player.connected == (player.key not in away):
                return player
            return replace(player.without_consent(), connected=not player.connected)

        return lobby.changing_players(marked).keeping_watchers(connections.since)


def without_spare_bot(lobby: Lobby) -> Lobby | None:
    """Opens the last bot's seat, at a table that has no room for another seat."""
    bots = [index for index, occupant in enumerate(lobby.seats) if isinstance(occupant, Bot)]
    at_most = len(lobby.seats) == games.about(lobby.game).seats[-1]
    return lobby.with_occupant(bots[-1], None) if bots and at_most else None


def with_leaders_local_players(lobby: Lobby, names: Sequence[str]) -> Lobby:
    """Seats people at the leader's computer. Where the table is full, one takes a bot's place."""
    key = lobby.leader.key
    if len(names) > len(lobby.local_players(key)) and not lobby.free:
        lobby = without_spare_bot(lobby) or lobby
    return lobby.with_local_players(key, names)


def why_cannot_start(
    lobby: Lobby, busy: Collection[bytes], own_shortfall: Text | None
) -> Text | None:
    """Says what stands in the way of starting, with the open seats left out."""
    if (missing := games.about(lobby.game).seats[0] - (len(lobby.seats) - lobby.free)) > 0:
        return translate("table", "Waiting for %n more players.", None, missing)
    guests, stake = lobby.players[1:], lobby.stake
    if undecided := tuple(
        g.name for g in guests if not g.nonce or g.stake < stake or g.key in busy
    ):
        return translate("table", "Waiting for {names}.").fill(names=undecided)
    if short := tuple(player.name for player in lobby.cannot_cover_stake):
        others = translate("table", "{names} cannot cover the stake.").fill(names=short)
        return own_shortfall or others
    return None
