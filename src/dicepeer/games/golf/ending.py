"""The story of a round for the result screen: the card, some figures, and its best hole."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.golf import rules, words
from dicepeer.games.golf.board import Frame, Scorecard, Trace, scorecard, trace, whole
from dicepeer.games.golf.course import Feet, Terrain, course
from dicepeer.games.golf.rules import Scored, Shot, State
from dicepeer.games.golf.scenery import Scenery, scenery
from dicepeer.games.golf.shots import Club, Finish
from dicepeer.rules.events import Event
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Ending


@dataclass(frozen=True, slots=True)
class Tally:
    putts: int
    best_putt: Feet
    """The longest that dropped, or 0."""
    in_water: int


@dataclass(frozen=True, slots=True)
class BestHole:
    caption: Text
    scenery: Scenery
    frame: Frame
    shots: tuple[Trace, ...]


@dataclass(frozen=True, slots=True)
class Round:
    course: str
    card: Scorecard
    tallies: tuple[Tally, ...]
    best: BestHole | None


def ending(events: Sequence[Event[State, None, Club]], _: Seat | None) -> Ending:
    s = events[-1].after.state
    shots = [event.what for event in events if isinstance(event.what, Shot)]
    tallies = (_tally([shot for shot in shots if shot.seat == n]) for n in range(len(s.cards)))
    story = Round(course().name, scorecard(s), tuple(tallies), _best_hole(events))
    return Ending(_summary(s), story)


def _best_hole(events: Sequence[Event[State, None, Club]]) -> BestHole | None:
    """Finds the lowest score against par, on the longest hole if there are several."""
    scored = [event.before for event in events if isinstance(event.what, Scored)]
    if not scored:
        return None
    s = min(scored, key=lambda s: (s.ball.strokes - s.hole.par, -s.hole.yards))
    happened = (event.what for event in events if event.before.number == s.number)
    shots = [what for what in happened if isinstance(what, Shot) and what.seat == s.seat]
    caption = translate("golf", "{score} on {hole}, by {name}")
    return BestHole(
        caption.fill(score=words.score_name(s.hole, s.ball), hole=s.hole.name, name=Name(s.seat)),
        scenery(s.hole),
        whole(s.hole),
        tuple(trace(s.hole, shot) for shot in shots),
    )


def _tally(shots: Sequence[Shot]) -> Tally:
    putts = [shot for shot in shots if shot.club is Club.PUTTER]
    holed = [putt.carry for putt in putts if putt.landing.finish is Finish.HOLED]
    in_water = sum(shot.landing.terrain is Terrain.WATER for shot in shots)
    return Tally(len(putts), max(holed, default=0), in_water)


def _summary(s: State) -> Text:
    home = {seat: rules.scores(s)[seat] for seat in s.playing if len(s.cards[seat]) == len(s.holes)}
    if not home or len(home) < len(s.playing):
        return translate("golf", "The round stopped on hole {number}.").fill(number=s.number)
    strokes = min(home.values())
    over = strokes - sum(hole.par for hole in s.holes)
    if over > 0:
        text = translate("golf", "{names} went round in {strokes}, {margin} over par.")
    elif over < 0:
        text = translate("golf", "{names} went round in {strokes}, {margin} under par.")
    else:
        text = translate("golf", "{names} went round in {strokes}, level with par.")
    names = tuple(Name(seat) for seat in sorted(home) if home[seat] == strokes)
    return text.fill(names=names, strokes=strokes, margin=abs(over))
