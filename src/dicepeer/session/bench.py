"""Moves members between a lobby's seats and its bench, between games."""

from collections.abc import Sequence
from dataclasses import replace

from dicepeer.wire.lobby import Lobby, LobbyKind
from dicepeer.wire.members import Bot, Member


def waiting(lobby: Lobby) -> list[Member]:
    """Lists those on the bench who would play, the longest waiting first."""
    return [each for each in lobby.bench if each.connected and not each.stance.sits_out]


def reseated(lobby: Lobby, held: int) -> Lobby:
    """Benches those who sit out, and seats those who wait. `held` open seats are kept free."""
    if lobby.begun or lobby.evening.tournament:
        return lobby
    for player in lobby.players:
        if player.stance.sits_out:
            lobby = lobby.with_benched(player.key)
    for member in waiting(lobby):
        if roomier := with_a_seat(lobby, held):
            bench = tuple(each for each in lobby.bench if each != member)
            lobby = replace(roomier.with_occupant(roomier.seats.index(None), member), bench=bench)
    return lobby if lobby.is_seated(lobby.led_by) else _without_bots(lobby)


def with_a_seat(lobby: Lobby, held: int) -> Lobby | None:
    """Gives the lobby with one more open seat than are held, if it has one or may make one."""
    if lobby.free > held:
        return lobby
    if lobby.kind is not LobbyKind.OPEN:
        return None
    if lobby.addable_seats > 0:
        return lobby.with_extra_seat(None)
    return without_spare_bot(lobby)


def seats_on_offer(lobby: Lobby) -> int:
    """Counts the seats that newcomers could have, with those that an open table would add."""
    if lobby.kind is not LobbyKind.OPEN:
        return lobby.free
    return lobby.free + lobby.addable_seats


def rotated(lobby: Lobby) -> Lobby:
    """Benches those who have sat longest, to make room for those who missed the last game."""
    if lobby.kind is not LobbyKind.OPEN:
        return lobby
    sitting = [each for each in lobby.players if each.stays and not lobby.local_players(each.key)]
    lobby = reseated(lobby, held=0)
    sitting = [each for each in sitting if lobby.is_seated(each.key)]
    for player in sitting[: len(waiting(lobby))]:
        lobby = lobby.with_benched(player.key)
    return replace(lobby, seats=tuple(sorted(lobby.seats, key=lambda seat: seat is None)))


def without_spare_bot(lobby: Lobby) -> Lobby | None:
    """Opens the last bot's seat, at a table that has no room for another seat."""
    bots = [index for index, occupant in enumerate(lobby.seats) if isinstance(occupant, Bot)]
    return lobby.with_occupant(bots[-1], None) if bots and not lobby.addable_seats else None


def with_leaders_local_players(lobby: Lobby, names: Sequence[str]) -> Lobby:
    """Seats people at the leader's computer. Where the table is full, one takes a bot's place."""
    if len(names) > len(lobby.local_players(lobby.led_by)) and not lobby.free:
        lobby = without_spare_bot(lobby) or lobby
    return lobby.with_local_players(lobby.led_by, names)


def _without_bots(lobby: Lobby) -> Lobby:
    """Opens the bots' seats, since only a leader who plays can answer for them."""
    return replace(lobby, seats=tuple(None if isinstance(s, Bot) else s for s in lobby.seats))
