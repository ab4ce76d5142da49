"""The race in pips, with each seat's rolls, doubles and hits."""

from collections.abc import Sequence

from dicepeer.games.backgammon.board import (
    pips,
)
from dicepeer.games.backgammon.game import retraced, victory
from dicepeer.games.backgammon.rules import State, Won, by_seat, numbers
from dicepeer.rules.duels import Story, courses, figure
from dicepeer.rules.events import Event, Moved, Rolled
from dicepeer.rules.plays import Play, captures
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate
from dicepeer.rules.view import Ending


def ending(events: Sequence[Event[State, None, Play]], _: Seat | None) -> Ending:
    moved = [event.after.state for event in events if isinstance(event.what, Moved)]
    turns = [retraced(s.last) for s in moved if s.last]
    rolls = [
        (event.after.state.seat, numbers(event.after.state.roll))
        for event in events
        if isinstance(event.what, Rolled) and event.after.state.turn
    ]
    lines = courses(map(pips, by_seat(s)) for s in (events[0].before, *moved))
    figures = (
        figure(
            translate("backgammon", "Rolled"),
            lambda seat: sum(sum(dice) for roller, dice in rolls if roller == seat),
        ),
        figure(
            translate("backgammon", "Doubles"),
            lambda seat: sum(len(dice) > 2 for roller, dice in rolls if roller == seat),
        ),
        figure(
            translate("backgammon", "Hits"),
            lambda seat: sum(captures(turn.done) for turn in turns if turn.seat == seat),
        ),
    )
    won = next((event.what for event in events if isinstance(event.what, Won)), None)
    unfinished = translate(
        "backgammon", "The game stopped before anyone had borne off all fifteen."
    )
    return Ending(victory(won) if won else unfinished, Story(lines, 0, figures))
