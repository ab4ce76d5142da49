"""Tells the terminal why its game is not moving, and what can be typed about it."""

from dicepeer.cli import complain
from dicepeer.cli.news import News
from dicepeer.table.holdups import LACKS_MOVES, names_of, waiting_to_resume
from dicepeer.table.match import Match


class Holdups:
    def __init__(self, news: News) -> None:
        self._news = news
        self._told: list[str] = []

    def report(self, match: Match) -> None:
        """Prints each reason once, as it arises."""
        silent = names_of(match, match.silent | {*match.overdue})
        choices = [
            *(["drop"] if match.can_drop else []),
            *(["claim"] if match.can_claim else []),
            *("pause", "close"),
        ]
        stalled = silent and (
            f"No answer from {', '.join(silent)}. "
            f"Wait, or type {', '.join(choices[:-1])} or {choices[-1]}."
        )
        trouble = match.trouble and f"{match.trouble} The game is paused until it can be saved."
        lacking = match.lacks_moves and LACKS_MOVES
        reasons = [str(why) for why in (trouble, lacking, waiting_to_resume(match), stalled) if why]
        for reason in reasons:
            if reason not in self._told:
                complain(reason)
        if stalled and stalled not in self._told and self._news.as_json:
            self._news.tell({"event": "stalled", "names": silent, "choices": choices}, "")
        self._told = reasons
