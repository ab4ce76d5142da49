"""The race to the target, with each seat's best turn and busts."""

from collections.abc import Sequence

from dicepeer.games.waterdice.rules import State
from dicepeer.rules.events import Event
from dicepeer.rules.press.race import chart
from dicepeer.rules.press.turn import Move
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Ending


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    s = events[-1].after.state
    if s.finished:
        summary = translate("waterdice", "{name} was first to {target} points.")
        summary = summary.fill(name=Name(s.finished[0]), target=s.target)
    else:
        summary = translate("waterdice", "Nobody reached {target} points.").fill(target=s.target)
    return Ending(summary, chart(events))
