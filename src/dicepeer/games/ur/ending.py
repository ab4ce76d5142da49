"""The squares travelled after each move, with each seat's captures and rosettes."""

from collections.abc import Sequence

from dicepeer.games.ur.path import HOME, PIECES
from dicepeer.games.ur.rules import Move, State
from dicepeer.rules.duels import Story, courses, figure
from dicepeer.rules.events import Event, Moved
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Ending


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    s = events[-1].after.state
    after_moves = [event.after.state for event in events if isinstance(event.what, Moved)]
    steps = [state.last for state in after_moves if state.last]
    captors = [step.seat for step in steps if step.captures]
    rerollers = [step.seat for step in steps if step.rolls_again]
    figures = (
        figure(translate("ur", "Captures"), captors.count),
        figure(translate("ur", "Rosettes"), rerollers.count),
    )
    lines = courses(map(sum, state.pieces) for state in (events[0].before, *after_moves))
    if s.own.count(HOME) == PIECES:
        summary = translate("ur", "{name} brought all seven home in %n turns.", None, s.turn)
    else:
        summary = translate("ur", "Nobody brought all seven home.")
    return Ending(summary.fill(name=Name(s.seat)), Story(lines, PIECES * HOME, figures))
