"""Says why a room is not moving, in the words that both the window and the terminal use."""

from collections.abc import Collection

from dicepeer.rules.text import Text, translate
from dicepeer.session.state import MatchPhase, MatchState, RoomPhase, RoomState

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


def host_is_missing(room: RoomState) -> Text | None:
    """Tells a guest, between games, that the host cannot be reached."""
    between_games = room.phase in (RoomPhase.LOBBY, RoomPhase.RESULT) and not room.ended
    if not (between_games and room.lobby and room.lobby.leader.key in room.missing):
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
