"""The cows held after each round, with each seat's rounds and Beasts."""

from collections.abc import Sequence

from dicepeer.games.farmers.hands import Kind, hand_of
from dicepeer.games.farmers.rules import COWS, Move, State, Took
from dicepeer.rules.duels import Story, courses, figure
from dicepeer.rules.events import Event
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Ending


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    rounds = [(event, event.what) for event in events if isinstance(event.what, Took)]
    cows = events[-1].after.state.cows

    def beasts(seat: Seat) -> int:
        throws = (event.before.throws[seat] for event, _ in rounds)
        return sum(hand_of(throw.dice).sort is Kind.BEAST for throw in throws)

    figures = (
        figure(
            translate("farmers", "Rounds"),
            lambda seat: sum(took.seat == seat for _, took in rounds),
        ),
        figure(translate("farmers", "Beasts"), beasts),
    )
    lines = courses([(0, 0), *(event.after.state.cows for event, _ in rounds)])
    summary = translate("farmers", "Nobody had the whole herd.")
    if COWS in cows:
        summary = translate(
            "farmers", "{name} had the whole herd after %n rounds.", None, len(rounds)
        )
        summary = summary.fill(name=Name(cows.index(COWS)))
    return Ending(summary, Story(lines, COWS, figures))
