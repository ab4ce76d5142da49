"""The ending: each fleet's whole path, and each answer beside what really lay there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeAlias

from dicepeer.games.fleets import rules, ships
from dicepeer.games.fleets.game import strikes_in_words
from dicepeer.games.fleets.rules import Move, Repositioned, Salvo, Scan, State
from dicepeer.games.fleets.ships import SIZES, Direction, Fleet, Seen
from dicepeer.games.fleets.view.parts import Area, Tile, Vessel, chart
from dicepeer.games.fleets.waters import Report
from dicepeer.rules.events import Event, MovedInSecret, Told
from dicepeer.rules.grid import Cell
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, Value, translate
from dicepeer.rules.view import Check, Ending

History: TypeAlias = Sequence[Event[State, Fleet, Move]]


@dataclass(frozen=True, slots=True)
class Answer:
    turn: int
    question: Text
    said: Text
    truth: Text | None
    """What the opened fleet gives. None if it was never opened."""
    true: bool | None
    slide: bool = False


@dataclass(frozen=True, slots=True)
class Voyage:
    ship: Vessel
    path: tuple[Area, ...]
    """Every berth that the ship had, from the sealed one to its last."""


@dataclass(frozen=True, slots=True)
class Reveal:
    seat: Seat
    voyages: tuple[Voyage, ...]
    """Empty if the fleet was never opened."""
    tiles: tuple[Tile, ...]
    wrecks: tuple[Area, ...]
    answers: tuple[Answer, ...]


@dataclass(frozen=True, slots=True)
class Story:
    reveals: tuple[Reveal, ...]
    """By seat."""
    first: Seat
    """Whose fleet to show first."""


def ending(events: History, viewer: Seat | None) -> Ending:
    reveals = tuple(_reveal(events, seat) for seat in (0, 1))
    audited = [reveal for reveal in reveals if reveal.voyages and reveal.seat != viewer]
    story = Story(reveals, first=1 - (viewer or 0))
    return Ending(_summary(events[-1].after.state), story, tuple(_checks(audited)))


def _summary(s: State) -> Text:
    for seat, waters in enumerate(s.waters):
        if not waters.afloat:
            return translate("fleets", "All five of {name}'s ships are sunk.").fill(name=Name(seat))
    if not s.turn:
        return translate("fleets", "The game ended before the first shot.")
    return translate("fleets", "The game ended with both fleets afloat.")


def _reveal(events: History, seat: Seat) -> Reveal:
    waters = events[-1].after.state.waters[seat]
    fleets = [fleet for event in events if (fleet := event.secrets.get(seat))]
    voyages = []
    for index, ship in enumerate(fleets[-1] if fleets else ()):
        berths = (berth for berth, _ in groupby(fleet[index].berth for fleet in fleets))
        voyages.append(Voyage(Vessel.of(ship), tuple(Area.of(berth.cells) for berth in berths)))
    wrecks = tuple(Area.of(wreck.cells) for wreck in waters.wrecks)
    return Reveal(seat, tuple(voyages), chart(waters), wrecks, tuple(_answers(events, seat)))


def _answers(events: History, seat: Seat) -> Iterator[Answer]:
    for previous, event in pairwise(events):
        s, fleet = event.before, previous.secrets.get(seat, ())
        match event.what:
            case Told(teller, int(count)) if teller == seat:
                yield _scan_answer(s, fleet, count)
            case Told(teller, Report() as report) if teller == seat:
                yield _fire_answer(s, fleet, report)
            case MovedInSecret(mover, Repositioned() as told) if mover == seat:
                yield _slide_answer(s, fleet, event.secrets.get(seat, ()), told)


def _scan_answer(s: State, fleet: Fleet, count: int) -> Answer:
    assert isinstance(s.aim, Scan)
    question = translate("fleets", "Scan around {cell}").fill(cell=str(s.aim.centre))
    if not fleet:
        return Answer(s.turn, question, _segments(count), None, None)
    _, truth = rules.count_segments(s, fleet)
    return Answer(s.turn, question, _segments(count), _segments(truth), truth == count)


def _segments(count: int) -> Text:
    return translate("fleets", "%n undamaged segments", None, count)


def _fire_answer(s: State, fleet: Fleet, report: Report) -> Answer:
    assert s.aim is not None
    if isinstance(s.aim, Salvo):
        question = translate("fleets", "Salvo from {cell}")
    else:
        question = translate("fleets", "Shot at {cell}")
    question = question.fill(cell=str(rules.tiles(s.aim)[0]))
    said: list[Value] = [*strikes_in_words(s, report)]
    said += (translate("fleets", "a ship of {size} sunk").fill(size=w.size) for w in report.sunk)
    if not fleet:
        return Answer(s.turn, question, _listed(said), None, None)
    truth = _listed([_lying_at(fleet, cell) for cell in rules.under_fire(s)])
    return Answer(s.turn, question, _listed(said), truth, rules.take_fire(s, fleet)[1] == report)


def _lying_at(fleet: Fleet, cell: Cell) -> Text:
    ship = next((ship for ship in fleet if cell in ship.berth.cells), None)
    if ship is None:
        return translate("fleets", "water at {cell}").fill(cell=str(cell))
    if ships.showing(fleet)[cell] is Seen.DAMAGE:
        text = translate("fleets", "damage on the ship of {size} at {cell}")
    else:
        text = translate("fleets", "the ship of {size} at {cell}")
    return text.fill(size=ship.berth.size, cell=str(cell))


_SIGHTED = {
    Seen.WATER: translate("fleets", "water at {cell}"),
    Seen.HULL: translate("fleets", "a hull at {cell}"),
    Seen.DAMAGE: translate("fleets", "damage at {cell}"),
}
_SLID = {
    Direction.NORTH: translate("fleets", "the ship of {size} slid north"),
    Direction.EAST: translate("fleets", "the ship of {size} slid east"),
    Direction.SOUTH: translate("fleets", "the ship of {size} slid south"),
    Direction.WEST: translate("fleets", "the ship of {size} slid west"),
}


def _slide_answer(s: State, before: Fleet, after: Fleet, told: Repositioned) -> Answer:
    question = translate("fleets", "A hidden slide")
    said = _listed([_SIGHTED[sight.seen].fill(cell=str(sight.cell)) for sight in told.sightings])
    for slide in rules.slides(before):
        fleet, truth = rules.act(s, before, slide)
        if fleet == after:
            words = _SLID[slide.direction].fill(size=SIZES[slide.ship])
            return Answer(s.turn, question, said, words, truth == told, slide=True)
    return Answer(s.turn, question, said, None, None, slide=True)


def _listed(parts: Sequence[Value]) -> Text:
    if not parts:
        return translate("fleets", "nothing new to see")
    return translate("fleets", "{parts}").fill(parts=tuple(parts))


def _checks(audited: Sequence[Reveal]) -> Iterator[Check]:
    """Yields the audit's checks, which claim only what the answers above bear out."""
    if not audited:
        return
    if len(audited) == 1:
        title = translate("fleets", "The fleet was the sealed one")
    else:
        title = translate("fleets", "Both fleets were the sealed ones")
    detail = translate("fleets", "Sealed by {names} before the first shot.")
    yield Check(title, detail.fill(names=tuple(Name(reveal.seat) for reveal in audited)))
    answers = [answer for reveal in audited for answer in reveal.answers]
    slides = sum(answer.slide for answer in answers)
    if not all(answer.true for answer in answers):
        return
    if told := len(answers) - slides:
        detail = translate("fleets", "%n answers match how the ships lay.", None, told)
        yield Check(translate("fleets", "Every answer was true"), detail)
    if slides:
        detail = translate("fleets", "%n slides kept to the rules.", None, slides)
        yield Check(translate("fleets", "The hidden slides were legal"), detail)
