"""Why a game is not moving, in the words that both the window and the terminal use."""

from collections.abc import Collection

from dicepeer.rules.text import Text, translate
from dicepeer.table.match import Match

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


def names_of(match: Match, apps: Collection[int]) -> tuple[str, ...]:
    """The people who play at these apps."""
    return tuple(chair.name for chair in match.log.chairs if chair.app in apps and not chair.bot)


def waiting_to_resume(match: Match) -> Text | None:
    """Says whom a restored or copied profile needs, if some of the players are here."""
    reachable = match.exchange.reachable
    lacking = match.awaited_to_resume.difference(match.exchange.linked)
    if not (match.taking_over and lacking and reachable):
        return None
    text = translate(
        "table",
        "This profile was restored or copied, so it must hear from every player before it goes "
        "on. Waiting for {names}.",
    )
    return text.fill(names=names_of(match, lacking))


def resignation_waiting(match: Match) -> Text | None:
    """Acknowledges a resignation that cannot be delivered just now."""
    if not (match.resignation_waits and match.rivals) or match.rivals & match.exchange.reachable:
        return None
    text = translate(
        "table", "You have resigned. That reaches {names} when you next both resume this game."
    )
    return text.fill(names=names_of(match, match.rivals))
