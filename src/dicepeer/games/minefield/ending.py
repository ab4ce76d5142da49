"""Every board as it was left, with what each seat banked on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.minefield.rules import BoardEnded, Move, State, Struck
from dicepeer.games.minefield.tiles import Tile, tiles_of
from dicepeer.rules.events import Event
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate
from dicepeer.rules.view import Ending


@dataclass(frozen=True, slots=True)
class Played:
    tiles: tuple[Tile, ...]
    mines: int
    points: tuple[int, ...]
    """What each seat banked on this board."""


def ending(events: Sequence[Event[State, None, Move]], _: Seat | None) -> Ending:
    ends = {s.board: s for event in events if (s := event.after.state).board}
    last, played = events[-1].after.state, []
    before = (0,) * len(last.banked)
    for s in ends.values():
        points = tuple(now - then for now, then in zip(s.banked, before, strict=True))
        played.append(Played(tiles_of(s.field, None, finished=True), s.field.mines, points))
        before = s.banked
    cleared = sum(event.what == BoardEnded(cleared=True) for event in events)
    struck = sum(isinstance(event.what, Struck) for event in events)
    summary = translate("minefield", "{cleared} of {boards} boards were cleared. {struck}").fill(
        cleared=cleared,
        boards=len(last.banked),
        struck=translate("minefield", "%n mines went off.", None, struck),
    )
    return Ending(summary, tuple(played))
