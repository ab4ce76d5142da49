"""Says why a room is not moving, in the words that both the window and the terminal use."""

from collections.abc import Collection

from dicepeer.protocol.messages import Play, Seal, SecretPlay
from dicepeer.rules.text import Text, translate
from dicepeer.session.state import MatchPhase, MatchState, RoomPhase, RoomState
from dicepeer.wire.lobby import LobbyKind

REPLACED = translate(
    "table",
    "This game is now being played from another copy of your profile. "
    "Resume it here to take it back.",
)
LACKS_MOVES = translate(
    "table",
    "This copy of your profile lacks a hidden move that you made from another. "
    "Go on from that copy, or resign.",
)


def names_of(match: MatchState, apps: Collection[int]) -> tuple[str, ...]:
    """Names the people who play at these apps."""
    return tuple(chair.name for chair in match.log.chairs if chair.app in apps and not chair.bot)


def waiting_to_resume(match: MatchState) -> Text | None:
    """Says whom a restored or copied profile needs, if some of the players are here."""
    if not (match.awaited_to_take_over and match.reachable):
        return None
    text = translate(
        "table",
        "This profile was restored or copied, so it must hear from every player before it goes "
        "on. Waiting for {names}.",
    )
    return text.fill(names=names_of(match, match.awaited_to_take_over))


def resignation_waiting(match: MatchState) -> Text | None:
    """Acknowledges a resignation that cannot be delivered just now."""
    if not (match.resignation_waits and match.rivals) or match.rivals & match.reachable:
        return None
    text = translate(
        "table", "You have resigned. That reaches {names} when you next both resume this game."
    )
    return text.fill(names=names_of(match, match.rivals))


def move_is_stored(room: RoomState) -> bool:
    """Says whether the player's move in a correspondence game still has to be signed."""
    if not (room.correspondence and (match := room.match)):
        return False
    return bool(match.chosen) and match.app in match.awaited and not match.to_move


def correspondence_wait(room: RoomState) -> Text | None:
    """Says whom a correspondence game is waiting for, and why."""
    if not (room.correspondence and room.playing and (match := room.match) and match.seated):
        return None
    awaited, offline = match.awaited - {match.app}, match.rivals - match.reachable
    if match.to_move:
        text = translate("table", "Offline: {names}. You can still make your move.")
        return text.fill(names=names_of(match, offline)) if offline else None
    if move_is_stored(room):
        text = translate(
            "table", "Your move is stored. It is sent when you are online together with {names}."
        )
        return text.fill(names=names_of(match, match.rivals))
    if match.log.asks in (Play, Seal, SecretPlay) and awaited:
        text = translate("table", "Waiting for a move from {names}. There is no hurry.")
        return text.fill(names=names_of(match, awaited))
    text = translate(
        "table", "The dice need {names} to be online. Their app then answers by itself."
    )
    return text.fill(names=names_of(match, awaited & offline or offline)) if offline else None


def wish(match: MatchState) -> tuple[Text | None, str]:
    """Says what some of the players are asking for, and which wish this one could join."""
    tally = match.wishes
    if tally.call_off:
        apps, kind = tally.call_off, "callOff"
        text = translate("table", "For calling the game off, with no winner: {names}.")
    elif tally.clock and not match.timed:
        apps, kind = tally.clock, "clock"
        text = translate("table", "For a minute a move from here on: {names}.")
    elif match.timed and match.turn_ends_at is None and (apps := tally.reading - {match.app}):
        kind, text = "", translate("table", "The clock waits while {names} can read how to play.")
    else:
        return None, ""
    may_join = match.seated and match.app not in apps
    return text.fill(names=names_of(match, apps)), kind if may_join else ""


def host_is_missing(room: RoomState) -> Text | None:
    """Tells a guest, between games, that the host cannot be reached."""
    between_games = room.phase in (RoomPhase.LOBBY, RoomPhase.RESULT) and not room.ended
    if room.correspondence or (room.lobby and room.lobby.kind is LobbyKind.PAIRING):
        return None  # nobody is expected to be there yet
    if not (between_games and room.lobby and room.lobby.led_by in room.missing):
        return None
    text = translate("table", "No connection to the host, {name}. Trying again.")
    return text.fill(name=room.lobby.leader.name)


def why_closed(room: RoomState) -> Text | None:
    """Says why a room has stopped, if its player did not stop it."""
    if room.match and room.match.phase is MatchPhase.REPLACED:
        return REPLACED
    if room.phase is RoomPhase.FAILED:
        return translate("table", "An unexpected error has stopped the table. You can resume it.")
    return room.ended
