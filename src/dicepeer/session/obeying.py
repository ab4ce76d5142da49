"""Carries out a player's command in a room, or refuses it and changes nothing."""

from collections.abc import Iterator

from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import translate
from dicepeer.session import chat, leading, seating, transitions
from dicepeer.session import commands as do
from dicepeer.session.effects import Effect
from dicepeer.session.room_data import RoomData
from dicepeer.wire.frames import LocalPlayers, RefusalReason, RemoveWatcher
from dicepeer.wire.lobby import Intent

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
        yield from room.match.handle(command, now) if room.match else ()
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
            yield from chat.say(text, lobby, room.key, room.connections)
        case do.DismissWatcher() if room.watching:
            raise Illegal(translate("table", "Only a player can remove a watcher."))
        case do.DismissWatcher(key) if lobby.is_watching(key):
            yield room.send(RemoveWatcher(key), *(player.key for player in lobby.players))
            yield from leading.ban(room, key, RefusalReason.DISMISSED)
        case do.Decide(intent) if not room.watching:
            room.consent.intent = intent
            if room.leads and intent is Intent.ANOTHER_GAME:
                leading.arrange(room, lobby)
        case do.SeatLocalPlayers(names) if room.leads:
            leading.arrange(room, seating.with_leaders_local_players(lobby, names))
        case do.SeatLocalPlayers(names) if not room.watching:
            if len(names) > lobby.most_local_players(room.key):
                raise Illegal(translate("table", "No seat is open. Ask the host to add one."))
            room.consent.most_local_players = max(room.consent.most_local_players, len(names))
            yield room.send(LocalPlayers(tuple(names)), lobby.leader.key)


def _stop(room: RoomData, command: do.LeavingCommand, now: float) -> None:
    state, keep = room.match and room.match.state, isinstance(command, do.Pause)
    if isinstance(command, do.Claim) and not (state and state.can_claim):
        raise Illegal(_NO_CLAIM)
    stalled = state and not (state.verdict or state.closing_resigns)
    if room.match and stalled and isinstance(command, do.Claim | do.Close):
        room.match.abandon(forfeit=isinstance(command, do.Claim))
        keep = room.match.state.seated
    room.depart(now, keep=keep)
