"""A match as a player sees it: the totals and the story of its rounds, around a game's own play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from dicepeer.rules.due import Roll, Sight
from dicepeer.rules.endings import highest_score
from dicepeer.rules.events import Event
from dicepeer.rules.prompts import round_caption, whose_turn
from dicepeer.rules.rounds.sheet import Rounds, scores
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text
from dicepeer.rules.turns import Drawn, T
from dicepeer.rules.view import Card, Chart, Ending, Looks, Tap, View


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    totals: tuple[int, ...]
    to_roll: bool
    play: object


@dataclass(frozen=True, slots=True)
class Tally:
    seat: Seat
    totals: tuple[int, ...]
    """The seat's total at the start, and after each of its turns."""
    best_turn: int


def rounds_looks(
    draw: Callable[[Sight[Rounds[T], None, Any], Sequence[Tap]], Drawn],
    sketch: Callable[[T], str],
    walkthrough: tuple[Card, Card, Card],
    phrases: tuple[Text, ...],
    holding: Callable[[T], Text | None] = lambda _: None,
) -> Looks[Rounds[T], None, Any]:
    def view(sight: Sight[Rounds[T], None, Any], taps: Sequence[Tap]) -> View[Any]:
        s, drawn = sight.state, draw(sight, taps)
        board = Board(s.seat, scores(s), isinstance(sight.position, Roll), drawn.board)
        prompt = whose_turn(sight, s.seat, drawn.advice)
        shown: View[Any] = View(board, round_caption(s.round, s.rounds), prompt)
        return replace(shown, targets=() if drawn.moves else drawn.targets, moves=drawn.moves)

    def sketch_all(sight: Sight[Rounds[T], None, Any]) -> str:
        s = sight.state
        standing = f"You have {scores(s)[s.seat]}, and your best rival {best_rival(s)}"
        return f"{round_caption(s.round, s.rounds)}. {standing}\n{sketch(s.play)}"

    return Looks(
        view,
        ending,
        sketch_all,
        walkthrough,
        phrases,
        holding=lambda sight: holding(sight.state.play),
    )


def best_rival(s: Rounds[T]) -> int:
    """Gives the highest total among the seats that are waiting for their turn."""
    return max((scores(s)[seat] for seat in s.playing - {s.seat}), default=0)


def ending(events: Sequence[Event[Rounds[T], None, Any]], _: Seat | None) -> Ending:
    end = events[-1].after
    tallies = tuple(
        Tally(seat, tuple(accumulate(turns, initial=0)), max(turns, default=0))
        for seat, turns in enumerate(end.state.sheet)
    )
    return Ending(highest_score(end, scores(end.state), end.state.playing), Chart(tallies))
