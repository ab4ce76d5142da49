"""Tells the terminal why its table is not moving, and what can be typed about it."""

from dicepeer.cli import complain
from dicepeer.cli.news import News
from dicepeer.session.holdups import LACKS_MOVES, host_is_missing, names_of, waiting_to_resume
from dicepeer.session.state import MatchState, RoomState


class Holdups:
    def __init__(self, news: News) -> None:
        self._news = news
        self._told: list[str] = []

    def report(self, room: RoomState) -> None:
        """Prints each reason once, as it arises."""
        trouble = room.save_error and f"{room.save_error} The game is paused until it can be saved."
        found: tuple[object, ...]
        if match := room.match:
            found = match.lacks_moves and LACKS_MOVES, waiting_to_resume(match), self._stall(match)
        else:
            found = (host_is_missing(room),)
        reasons = [str(why) for why in (trouble, *found) if why]
        for reason in reasons:
            if reason not in self._told:
                complain(reason)
        self._told = reasons

    def _stall(self, match: MatchState) -> str | None:
        """Says who is silent and what can be done, and announces that as an event if it is new."""
        if not (silent := names_of(match, match.silent | {*match.overdue})):
            return None
        choices = [
            *(["drop"] if match.can_drop else []),
            *(["claim"] if match.can_claim else []),
            *("pause", "close"),
        ]
        stalled = (
            f"No answer from {', '.join(silent)}. "
            f"Wait, or type {', '.join(choices[:-1])} or {choices[-1]}."
        )
        if stalled not in self._told and self._news.as_json:
            complain(stalled)
            self._told.append(stalled)
            self._news.tell({"event": "stalled", "names": silent, "choices": choices}, "")
        return stalled
