"""The pegs captured after each play, with each seat's dals and lost throws."""

from collections.abc import Sequence

from dicepeer.games.daldos.boat import DAL
from dicepeer.games.daldos.game import victory
from dicepeer.games.daldos.rules import State, Won, scores
from dicepeer.rules.duels import Story, courses, figure
from dicepeer.rules.events import Event, Moved, Rolled
from dicepeer.rules.plays import Blocked, Play
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate
from dicepeer.rules.view import Ending


def ending(events: Sequence[Event[State, None, Play]], _: Seat | None) -> Ending:
    first, happened = events[0].before, [event.what for event in events]
    moved = (event.after.state for event in events if isinstance(event.what, Moved))
    throws = [what for what in happened if isinstance(what, Rolled)]
    figures = (
        figure(
            translate("daldos", "Dals"),
            lambda seat: sum(throw.faces.count(DAL) for throw in throws if throw.seat == seat),
        ),
        figure(translate("daldos", "Throws lost"), lambda seat: happened.count(Blocked(seat))),
    )
    story = Story(courses(map(scores, (first, *moved))), first.boat.size, figures)
    if won := next((what for what in happened if isinstance(what, Won)), None):
        return Ending(victory(won), story)
    return Ending(translate("daldos", "The game stopped with pegs left on both sides."), story)
