"""Why a game in the terminal is not moving, and what can be typed about it."""

from dicepeer.table.match import Match


def holdup(match: Match) -> str | None:
    if match.trouble:
        return f"{match.trouble} The game is paused until it can be saved."
    if match.overdue:
        names = ", ".join(match.names[seat] for seat in match.log.seats_of(*match.overdue))
        choices = "drop, pause or close" if match.can_drop else "pause or close"
        return f"No answer from {names}. Wait, or type {choices}."
    return None
