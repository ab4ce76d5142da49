"""Asks for each move at the terminal, and remembers which one it asked for last."""

from dicepeer import games
from dicepeer.cli.news import News
from dicepeer.records.narration import some_of
from dicepeer.rules.seats import Seat
from dicepeer.session.state import MatchState

Question = tuple[bytes, Seat]
"""A move that is asked for, by the head of the log and the seat."""


class MovePrompt:
    def __init__(self, news: News) -> None:
        self.asked: Question | None = None
        self._news = news

    def ask(self, match: MatchState, seat: Seat) -> None:
        """Prompts once for each move."""
        if self.asked != (match.head, seat) and match.runner:
            self.asked, legal = (match.head, seat), legal_moves(match, seat)
            shown = some_of(legal)
            sketch = games.looks(match.terms.rulebook).sketch(match.runner.sight(seat))
            listed = " | ".join(shown) + (" | ..." if shown != legal else "")
            within = f", within {match.deadline.seconds} s" if match.deadline.seconds else ""
            who = f", {match.names[seat]}" if match.reader is None else ""
            prompt = f"\n{sketch}\nYour move{who}{within}: {listed}"
            self._news.tell({"event": "move", "seat": seat, "legal": legal}, prompt)


def legal_moves(match: MatchState, seat: Seat) -> list[str]:
    assert match.runner is not None
    return [*map(match.log.game.write, match.runner.sight(seat).legal())]
