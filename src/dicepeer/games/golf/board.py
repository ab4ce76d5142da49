"""All that the board draws: the hole, the balls on it, the bag and the card."""

from dataclasses import dataclass

from dicepeer.games.golf import words
from dicepeer.games.golf.bag import Pip, Slot, bag, pip
from dicepeer.games.golf.course import YARD, Feet, Hole, Terrain
from dicepeer.games.golf.game import outcome
from dicepeer.games.golf.rules import Shot, State
from dicepeer.games.golf.scenery import Point, Scenery, point, scenery
from dicepeer.games.golf.shots import CONCEDED, LIE_PERCENT, Club, in_short_game, landings
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate

CLOSEST_VIEW: Feet = 72
BEHIND_THE_GREEN: Feet = 14 * YARD


@dataclass(frozen=True, slots=True)
class Frame:
    """What the camera has to take in."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class Golfer:
    spot: Point
    strokes: int
    on_course: bool
    note: Text
    """How far the ball has to go or, once it is done, what its score is called."""


@dataclass(frozen=True, slots=True)
class Trace:
    """The last shot."""

    seat: Seat
    face: int
    club: Text
    rolls: bool
    origin: Point
    pip: Pip
    outcome: Text


@dataclass(frozen=True, slots=True)
class Scorecard:
    pars: tuple[int, ...]
    rows: tuple[tuple[int, ...], ...]
    """Each seat's strokes on the holes that it has finished."""


@dataclass(frozen=True, slots=True)
class Board:
    number: int
    name: str
    par: int
    yards: int
    scenery: Scenery
    spoken: Text
    whole: Frame
    frame: Frame
    conceded: Feet
    seat: Seat
    golfers: tuple[Golfer, ...]
    lie: Text | None
    """The heading over the bag. It has none, and no pips, between one ball's turn and the next."""
    terms: Text | None
    bag: tuple[Slot, ...]
    club: Club | None
    face: int | None
    last: Trace | None
    card: Scorecard


def board(s: State) -> Board:
    hole, at, to_play = s.hole, s.ball.at, s.seat in s.playing and not s.ball.finish
    return Board(
        number=s.number,
        name=hole.name,
        par=hole.par,
        yards=hole.yards,
        scenery=scenery(hole),
        spoken=words.layout(hole),
        whole=whole(hole),
        frame=_frame(hole, _in_view(s)),
        conceded=CONCEDED,
        seat=s.seat,
        golfers=tuple(_golfer(s, seat) for seat in range(len(s.balls))),
        lie=words.lying(hole, at) if to_play else None,
        terms=_terms(hole, at) if to_play else None,
        bag=bag(hole, at) if to_play else tuple(Slot(*named) for named in words.CLUBS.items()),
        club=s.club,
        face=s.face,
        last=trace(hole, s.last) if s.last else None,
        card=scorecard(s),
    )


def scorecard(s: State) -> Scorecard:
    return Scorecard(tuple(hole.par for hole in s.holes), s.cards)


def whole(hole: Hole) -> Frame:
    return _frame(hole, [0, hole.green.far + BEHIND_THE_GREEN])


def _in_view(s: State) -> list[Feet]:
    """Lists the ball, the pin, and wherever the club in hand may send the ball on any face."""
    hole = s.hole
    at = s.last.origin if s.ball.finish and s.last else s.ball.at
    places = [at, hole.pin]
    if hole.terrain(at) is not Terrain.GREEN:
        places += [hole.green.near, hole.green.far]
    if not in_short_game(hole, at):
        places.append(hole.green.far + BEHIND_THE_GREEN)
    if s.club:
        places += [landing.at for landing in landings(hole, at, s.club)]
    return places


def _frame(hole: Hole, places: list[Feet]) -> Frame:
    first, last = min(places), max(places)
    margin = max(0, CLOSEST_VIEW - (last - first)) / 2
    sways = [point(hole, first + (last - first) * step / 8)[1] for step in range(9)]
    return Frame(first - margin, min(sways), last + margin, max(sways))


def _golfer(s: State, seat: Seat) -> Golfer:
    hole, ball = s.hole, s.balls[seat]
    if ball.finish:
        note = words.score_name(hole, ball)
    else:
        note = translate("golf", "Shot {number}, {distance}")
        note = note.fill(number=ball.strokes + 1, distance=words.to_pin(hole, ball.at))
    on_course = seat in s.playing and not ball.finish
    return Golfer(point(hole, ball.at), ball.strokes, on_course, note)


def _terms(hole: Hole, at: Feet) -> Text:
    """Gives the pips' unit, and what the lie takes off them."""
    if in_short_game(hole, at):
        unit = translate("golf", "Each face in feet")
    else:
        unit = translate("golf", "Each face in yards")
    if percent := LIE_PERCENT.get(hole.terrain(at)):
        text = translate("golf", "{unit}, {percent}% shorter from here")
        return text.fill(unit=unit, percent=100 - percent)
    return unit


def trace(hole: Hole, shot: Shot) -> Trace:
    return Trace(
        seat=shot.seat,
        face=shot.face,
        club=words.CLUBS[shot.club],
        rolls=shot.club is Club.PUTTER,
        origin=point(hole, shot.origin),
        pip=pip(hole, shot.origin, shot.landing),
        outcome=outcome(hole, shot),
    )
