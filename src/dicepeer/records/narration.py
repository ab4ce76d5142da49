"""Puts events into words for one seat: the game's own sentences, and those of every table."""

from collections.abc import Sequence
from typing import Any, TypeVar

from dicepeer.protocol.log import Log
from dicepeer.protocol.plaintext import fingerprint
from dicepeer.rules.due import Together
from dicepeer.rules.events import Event, Hid, Left, Line, Tone
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate

T = TypeVar("T")

EXAMPLES = 6
MEANWHILE = Line(translate("table", "While you were away"), tone=Tone.HEADING)


def some_of(moves: Sequence[T]) -> Sequence[T]:
    """Picks a few to show as examples, from all over the list."""
    return moves[:: -(-len(moves) // EXAMPLES)]


def opening_line(log: Log) -> Line:
    if len(log.chairs) == 1:
        return Line.of(0, translate("table", "{name} sat down at the table."))
    order = tuple(map(Name, range(len(log.chairs))))
    return Line(translate("table", "The dice drew the order: {names}.").fill(names=order))


def narrate(log: Log, event: Event[Any, Any, Any], viewer: Seat | None) -> list[Line]:
    lines = []
    match event.what:
        case Left(seats):
            if any(log.chairs[seats[0]].app in step.dropped for step in log.steps):
                text = translate("table", "{name} did not answer, and was dropped.")
            else:
                text = translate("table", "{name} left the game.")
            lines += [Line(text.fill(name=Name(seat)), seat, Tone.STRONG) for seat in seats]
        case Hid(seat) if not isinstance(event.after, Together):
            text = translate("table", "{name} sealed a secret as {hash}.")
            lines.append(Line(text.fill(name=Name(seat), hash=fingerprint(log.seals[seat])), seat))
    sight = log.game.sight(event.after, event.secrets, viewer)
    return [*lines, *log.game.describe(event.what, event.before, sight)]
