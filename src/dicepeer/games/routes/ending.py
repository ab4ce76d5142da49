"""The finished maps, and what the sealed rounds proved."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.routes import rules
from dicepeer.games.routes.board import Map, map_of
from dicepeer.games.routes.rules import Drawing, Move, State
from dicepeer.games.routes.scoring import score
from dicepeer.rules.due import Over
from dicepeer.rules.events import Event, Opened
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Check, Ending


@dataclass(frozen=True, slots=True)
class Atlas:
    maps: tuple[Map, ...]
    best: Seat
    """Whose map lies open at first."""


def ending(events: Sequence[Event[State, Move | None, Move]], _: Seat | None) -> Ending:
    s = events[-1].after.state
    totals = rules.scores(s)
    contenders = sorted(s.playing) or range(len(totals))
    best = max(contenders, key=totals.__getitem__)
    leaders = tuple(Name(seat) for seat in contenders if totals[seat] == totals[best])
    if not (s.playing and isinstance(events[-1].after, Over)):
        summary = translate("routes", "The maps were left unfinished in round {round}.")
    elif len(leaders) > 1:
        summary = translate("routes", "Level on {total}: {names}.")
    elif score(s.drawings[best].sheet).largest.points:
        summary = translate("routes", "{names} joined {exits} exits and scored {total}.")
    else:
        summary = translate("routes", "{names} scored {total} without joining two exits.")
    exits = len(score(s.drawings[best].sheet).largest.exits)
    summary = summary.fill(round=s.round, names=leaders, total=totals[best], exits=exits)
    check = Check(
        translate("routes", "Nobody could copy"),
        translate("routes", "All sealed a round before any opened it."),
    )
    contested = len(totals) > 1 and any(isinstance(event.what, Opened) for event in events)
    maps = tuple(map_of(Drawing(drawing.sheet)) for drawing in s.drawings)
    return Ending(summary, Atlas(maps, best), (check,) if contested else ())
