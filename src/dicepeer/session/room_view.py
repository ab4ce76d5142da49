"""Freezes what a room knows into the state that a window or a terminal reads."""

from dicepeer.rules.text import Text
from dicepeer.session import leading
from dicepeer.session.room_data import RoomData
from dicepeer.session.state import RoomState
from dicepeer.wire.members import Member


def room_state(room: RoomData, save_error: Text | None) -> RoomState:
    lobby, network, admission = room.lobby, room.network, room.admission
    invite = admission.invite if room.leads else None
    offered = network.invite_state(invite) if invite else None
    holders = tuple(admission.seat_holders(lobby) if lobby else ())
    may_start = room.leads and not room.playing
    return RoomState(
        phase=room.phase,
        id=room.id,
        key=room.key,
        auto=room.setup.auto,
        watching=room.watching,
        stays=room.stays,
        stance=room.stance,
        intent=room.consent.intent,
        lobby=lobby,
        match=room.match.state if room.match else None,
        hints_allowed=room.hints_allowed,
        playing=room.playing,
        chat=room.chat.lines,
        connected_since=dict(room.connections.since),
        gone=frozenset(room.connections.gone),
        missing=_missing(room),
        watchers=_watchers(room),
        shared=network.shared,
        listening=network.reach is not None and network.shared,
        relay=network.relay,
        relay_url=network.address.relay,
        making_invite=invite is not None and offered is None,
        invite=offered,
        invited=tuple(admission.invited),
        seat_holders=holders,
        declined=tuple(admission.declined),
        advert=network.advert(room.id, lobby, len(holders)) if lobby else None,
        shortfall=room.shortfall,
        why_cannot_start=leading.why_cannot_start(room) if may_start else None,
        notice=room.notice,
        save_error=save_error,
        ended=room.ended,
        returning=room.departure is not None and room.departure.keep,
    )


def _hears_the_leader(room: RoomData) -> bool:
    return room.leads or room.leader_key in room.connections


def _missing(room: RoomData) -> tuple[bytes, ...]:
    """Lists the players who are needed and cannot be reached."""
    if room.match and room.playing:
        log, here = room.match.log, {room.match.app, *room.match.state.reachable}
        return tuple(log.terms.apps[app].key for app in sorted(log.members(log.number) - here))
    if room.lobby is None:
        return ()
    if _hears_the_leader(room):
        return tuple(player.key for player in room.lobby.players if not player.connected)
    return (room.lobby.led_by,)


def _watchers(room: RoomData) -> tuple[Member, ...]:
    """Lists the leader's watchers or, while it is away, those who are connected to this app."""
    watchers = room.lobby.watchers if room.lobby else ()
    if _hears_the_leader(room):
        return watchers
    return tuple(each for each in watchers if each.key == room.key or each.key in room.connections)
