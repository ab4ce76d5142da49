"""Lists the states that a room may pass between, and what each of them accepts.

    JOINING ─▶ LOBBY ─▶ PLAYING ◀─▶ RESULT ─▶ LOBBY        a latecomer: JOINING ─▶ PLAYING
    any ─▶ LEAVING ─▶ CLOSED                               any ─▶ FAILED, by an exception

The tables do not know whether this app leads. `FROM_LEADER` and `TO_LEADER` add that.
"""

from collections.abc import Mapping
from typing import get_args

from dicepeer.session import commands as do
from dicepeer.session.state import RoomPhase
from dicepeer.wire import frames
from dicepeer.wire.chat_frames import Chat, ChatHeld
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.match_frames import Messages, Status
from dicepeer.wire.members import Stance

JOINING, LOBBY, PLAYING = RoomPhase.JOINING, RoomPhase.LOBBY, RoomPhase.PLAYING
RESULT, LEAVING, CLOSED = RoomPhase.RESULT, RoomPhase.LEAVING, RoomPhase.CLOSED

NEXT: Mapping[RoomPhase, set[RoomPhase]] = {
    JOINING: {LOBBY, PLAYING, RESULT, LEAVING},
    LOBBY: {PLAYING, RESULT, LEAVING},
    PLAYING: {RESULT, LOBBY, LEAVING},
    RESULT: {PLAYING, LOBBY, LEAVING},
    LEAVING: {CLOSED},
    CLOSED: set(),
}

_ALWAYS = {frames.Welcome, frames.Refusal, frames.Goodbye, frames.Unexpected}
_MATCH = {frames.Join, Messages, Status}
_GROUP = {Lobby, Stance, frames.Ready, frames.Allegiance, frames.RemoveWatcher}
_IN_THE_ROOM = {*_GROUP, Chat, ChatHeld, frames.Nudge}

FRAMES: Mapping[RoomPhase, set[type]] = {
    JOINING: {*_ALWAYS, frames.Redirect, frames.Allegiance, Lobby},
    LOBBY: {*_ALWAYS, *_MATCH, *_IN_THE_ROOM, frames.LocalPlayers},
    PLAYING: {*_ALWAYS, *_MATCH, *_IN_THE_ROOM},
    RESULT: {*_ALWAYS, *_MATCH, *_IN_THE_ROOM, frames.LocalPlayers},
    LEAVING: {*_ALWAYS, *_MATCH},
    CLOSED: set(),
}
UNCONNECTED = {*_ALWAYS, frames.Join, frames.Redirect}
"""The frames that are taken even from a peer that is not connected in the room."""
FROM_LEADER = {Lobby}
TO_LEADER = {Stance, frames.Ready, frames.LocalPlayers}

_STOPPING = {*get_args(do.LeavingCommand)}
_INVITING = {do.MakeInvite, do.InviteFriend, do.WithdrawInvitation}
_TALKING = {do.Say, do.Nudge, do.ChangeStance, do.ChangeEvening}
_ANY_TIME = {*_STOPPING, *_INVITING, *_TALKING, do.DismissWatcher, do.Attend}
_BETWEEN_GAMES = {*get_args(do.LeaderCommand), *get_args(do.MemberCommand), *_ANY_TIME}

COMMANDS: Mapping[RoomPhase, set[type]] = {
    JOINING: _STOPPING,
    LOBBY: _BETWEEN_GAMES,
    PLAYING: {*_ANY_TIME, *get_args(do.MatchCommand)},
    RESULT: _BETWEEN_GAMES,
    LEAVING: set(),
    CLOSED: set(),
}
