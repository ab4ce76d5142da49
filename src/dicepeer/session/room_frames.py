"""Takes a frame into a room, or refuses it by name if it does not fit the room's state."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session import following, leading, transitions
from dicepeer.session.admission import Refused
from dicepeer.session.effects import Disconnect, Effect, Recall, Send, ShowNudge
from dicepeer.session.events import Received
from dicepeer.session.room_data import RoomData
from dicepeer.session.state import RoomPhase
from dicepeer.wire import frames
from dicepeer.wire.chat_frames import Chat, ChatHeld
from dicepeer.wire.evening import MOST_MEMBERS
from dicepeer.wire.frames import ROOM_ID_SIZE, Frame, RefusalReason
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.match_frames import Messages, Status
from dicepeer.wire.members import Member, Stance

NUDGE_PAUSE = 10.0
"""Seconds after a nudge in which no other is shown."""
_HOST_LEFT = translate("table", "The host has closed the table.")


def receive(room: RoomData, event: Received, now: float) -> Iterator[Effect]:
    """Hands a frame to the part of the room that takes its kind."""
    key, frame = event.key, event.frame
    if room.joining and not room.is_addressed(key, event.room):
        return  # it is for another of this peer's rooms
    if room.joining and room.joining.is_calling(key) and isinstance(frame, frames.Join):
        return  # it has crossed our own, which will be answered
    if state := _state_that_refuses(room, event):
        if key not in room.connections and type(frame) not in transitions.UNCONNECTED:
            room.connections.relink(key, linked=True)  # it thinks otherwise, so it is greeted again
        if refusal := frames.refusal_of(frame, state):
            yield Send(refusal, (key,), event.room)
        return
    match frame:
        case frames.Join():
            yield Send(_answer_join(room, event, frame, now), (key,), event.room)
        case frames.Welcome() | frames.Redirect() | frames.Refusal() | frames.Goodbye():
            yield from _take_connection_frame(room, key, frame, now)
        case Messages() | Status():
            yield from _pass_to_match(room, event, frame, now)
        case _:
            yield from _take_from_member(room, event, now)


def _take_from_member(room: RoomData, event: Received, now: float) -> Iterator[Effect]:
    key = event.key
    match frame := event.frame:
        case Chat() | ChatHeld():
            yield from room.chat.hear(key, frame, room.id, room.present_lobby)
        case frames.Allegiance():
            _take_allegiance(room, key, frame)
        case frames.Nudge():
            yield from _take_nudge(room, key, now)
        case Lobby():
            yield from following.take_lobby(room, key, frame, now)
        case frames.Ready() | frames.LocalPlayers() | Stance():
            leading.take_request(room, key, frame, nearby=event.nearby)
        case frames.RemoveWatcher(watcher):
            if room.present_lobby.is_member(key) and room.present_lobby.is_watching(watcher):
                yield from leading.remove(room, watcher, RefusalReason.DISMISSED, ban=True)


def _state_that_refuses(room: RoomData, event: Received) -> str | None:
    """Names the state that this frame does not fit, or gives None if it fits."""
    kind, key = type(event.frame), event.key
    if not room.is_addressed(key, event.room):
        return RoomPhase.CLOSED
    if kind not in transitions.UNCONNECTED and key not in room.connections:
        return RoomPhase.CLOSED  # a stranger learns no more than that
    if kind not in transitions.FRAMES[room.phase]:
        return room.phase
    if kind in transitions.FROM_LEADER and key != room.leader_key:
        return "led by another"
    return "not leading" if kind in transitions.TO_LEADER and not room.leads else None


def _answer_join(room: RoomData, event: Received, join: frames.Join, now: float) -> Frame:
    """Connects a caller if it may come in, and gives the answer to send it."""
    address = replace(join.address, key=event.key)
    caller = Member(address, join.name, join.emblem, stays=join.stays).sanitized()
    if room.lobby and not room.leads and event.room != room.id:
        return frames.Redirect(room.address_of(room.lobby.led_by))
    try:
        _admit(room, caller, event, watching=join.watching)
    except Refused as refused:
        return frames.Refusal(refused.why)
    room.connect(caller.address, now)
    if room.lobby and room.leads:
        room.lobby = room.lobby.changing_member(caller.key, partial(replace, stays=join.stays))
    return frames.Welcome(room.id, room.network.address)


def _admit(room: RoomData, caller: Member, event: Received, *, watching: bool) -> None:
    """Admits a caller. Raises `Refused`. Only the leader admits anyone new."""
    lobby, played = room.lobby, caller.key in room.match_players
    if lobby is None or not (event.nearby or event.friend or room.network.online):
        raise Refused(RefusalReason.STRANGER)
    if caller.key in room.admission.banned:
        raise Refused(RefusalReason.REMOVED if room.leads else RefusalReason.STRANGER)
    admits = room.leads and room.departure is None
    if lobby.member(caller.key) or (played and not (admits and (lobby.free or caller.stays))):
        return  # a player of the latest game may still have a reveal to give or to get
    if not admits:
        raise Refused(RefusalReason.STRANGER)
    vouched = played or event.room != room.id
    try:
        room.lobby = room.admission.admit(
            lobby,
            caller,
            watching=watching,
            vouched=vouched,
            nearby=event.nearby,
            friend=event.friend,
        )
    except Refused:
        if not played:
            raise


def _take_allegiance(room: RoomData, key: bytes, allegiance: frames.Allegiance) -> None:
    """Notes whom a peer follows. A leader also admits those in another half of its group."""
    if room.leads:
        # It refuses any lobby that comes while it follows another.
        room.lobbies_exchanged.pop(key, None)
    room.succession.heard[key] = allegiance
    if room.leads and allegiance.leader != room.key and room.present_lobby.is_member(key):
        room.admission.welcomed |= {*allegiance.members[:MOST_MEMBERS]} - room.admission.banned


def _take_nudge(room: RoomData, key: bytes, now: float) -> Iterator[ShowNudge]:
    lobby = room.present_lobby
    due = room.nudged_at is None or now >= room.nudged_at + NUDGE_PAUSE
    if due and key in lobby.chatting and (member := lobby.member(key)):
        room.nudged_at = now
        yield ShowNudge(member.name)


def _take_connection_frame(
    room: RoomData, key: bytes, frame: Frame, now: float
) -> Iterator[Effect]:
    """Takes the answer to this app's `Join`, or a peer's goodbye."""
    joining = room.joining if room.joining and room.joining.is_calling(key) else None
    match frame:
        case frames.Redirect(leader) if joining and joining.invite:
            joining.redirect(leader, now)
        case frames.Welcome(room_id, address) if room.connections.awaits_welcome(key):
            room.connect(replace(address, key=key).sanitized(), now)
            if joining and not room.id and len(room_id) == ROOM_ID_SIZE:
                room.id = room_id
                joining.settle_on(room.address_of(key))
                yield Recall(room_id)
        case frames.Refusal(reason) if joining:
            if why := joining.take_refusal(reason, now):
                room.end(why)
        case frames.Refusal(reason) if room.lobby:
            following.take_refusal(room, key, reason, now)
        case frames.Goodbye(returning) if key in room.connections:
            room.disconnect(key)
            if not returning:
                room.connections.gone.add(key)
                room.admission.welcomed.discard(key)
                if key == room.leader_key and not (room.lobby and room.stays):
                    room.end(_HOST_LEFT)


def _pass_to_match(
    room: RoomData, event: Received, frame: Messages | Status, now: float
) -> Iterator[Effect]:
    """Hands a frame to the match.

    A frame for another match is from just before or after this one, and is no fault.
    """
    if room.match and frame.table == room.match.log.table:
        try:
            yield from room.match.handle(event, now)
        except Problem:
            yield Disconnect(event.key)
