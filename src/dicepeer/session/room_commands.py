"""Carries out a player's command in a room, or refuses it and changes nothing."""

from collections.abc import Iterator

from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import translate
from dicepeer.session import bench, leading, readiness, transitions
from dicepeer.session import commands as do
from dicepeer.session.effects import Effect
from dicepeer.session.room_data import RoomData
from dicepeer.wire.frames import LocalPlayers, Nudge, RefusalReason, RemoveWatcher
from dicepeer.wire.members import Intent

_NO_CLAIM = translate(
    "table",
    "A game can be claimed once every rival is overdue, or has been out of reach for the time "
    "limit or, with none, for a minute.",
)


def obey(room: RoomData, command: do.Command, now: float) -> Iterator[Effect]:
    """Carries out a command, if the room's state allows it. Raises `Illegal`."""
    kind = type(command)
    if kind not in transitions.COMMANDS[room.phase]:
        raise do.NotNow
    if isinstance(command, do.LeavingCommand):
        _stop(room, command, now)
    elif isinstance(command, do.MatchCommand):
        if room.match:
            yield from room.match.handle(command, now)
    elif isinstance(command, do.MemberCommand):
        yield from _obey_as_member(room, command)
    elif room.leads:
        yield from leading.obey(room, command, now)
    else:
        raise do.NotNow


def _obey_as_member(room: RoomData, command: do.MemberCommand) -> Iterator[Effect]:
    lobby = room.present_lobby
    match command:
        case do.Say(text):
            yield from room.chat.say(text, room.id, lobby)
        case do.ChangeStance(change):
            room.stance = change(room.stance)
        case do.Nudge():
            yield room.send(Nudge(), *_awaited(room))
        case do.DismissWatcher() if room.watching:
            raise Illegal(translate("table", "Only a player can remove a watcher."))
        case do.DismissWatcher(key) if lobby.is_watching(key):
            yield room.send(RemoveWatcher(key), *(member.key for member in lobby.members))
            yield from leading.remove(room, key, RefusalReason.DISMISSED, ban=True)
        case do.Decide(intent) if not room.watching:
            room.consent.intent = intent
            if room.leads and intent is Intent.ANOTHER_GAME:
                leading.arrange(room, lobby)
        case do.SeatLocalPlayers(names) if room.leads and lobby.is_seated(room.key):
            leading.arrange(room, bench.with_leaders_local_players(lobby, names))
        case do.SeatLocalPlayers(names) if lobby.is_seated(room.key):
            if len(names) > lobby.most_local_players(room.key):
                raise Illegal(translate("table", "No seat is open. Ask the host to add one."))
            room.consent.most_local_players = max(room.consent.most_local_players, len(names))
            yield room.send(LocalPlayers(tuple(names)), lobby.leader.key)


def _awaited(room: RoomData) -> list[bytes]:
    """Lists those whom the game, or its start, is waiting for."""
    if room.match and room.playing:
        return [room.match.terms.apps[app].key for app in room.match.state.awaited]
    return [guest.key for guest in readiness.unready(room.present_lobby)]


def _stop(room: RoomData, command: do.LeavingCommand, now: float) -> None:
    """Files a stalled game if asked to, and leaves the room unless this app stays with a group."""
    state, keep = room.match and room.match.state, isinstance(command, do.Pause)
    if isinstance(command, do.Claim) and not (state and state.can_claim):
        raise Illegal(_NO_CLAIM)
    stalled = state and room.plays_in_match and not (state.outcome or state.closing_resigns)
    if room.match and stalled and isinstance(command, do.Claim | do.Close):
        room.match.abandon(forfeit=isinstance(command, do.Claim))
        if room.stays and room.has_company:
            return
        keep = room.match.state.seated and not room.correspondence
    room.depart(now, keep=keep)
