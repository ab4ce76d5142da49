"""Golf in words, its notation and its sentences, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.golf import ABOUT, rules, words
from dicepeer.games.golf.course import Hole, Terrain
from dicepeer.games.golf.rules import Scored, Shot, State
from dicepeer.games.golf.shots import Club, Finish
from dicepeer.rules.due import Sight
from dicepeer.rules.errors import Malformed
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move
from dicepeer.rules.spotlight import Flourish, Spotlight
from dicepeer.rules.text import Text, translate

_HOLED = Spotlight(translate("golf", "In the hole!"), Flourish.HOLED)


def read(typed: Sequence[str]) -> Club:
    """Reads a club. `club long iron` is as good as `club long-iron`."""
    match typed:
        case ["club", _, *_]:
            name = "-".join(typed[1:])
            if name not in tuple(Club):
                reason = translate("golf", "There is no club “{name}”. The bag holds {clubs}.")
                raise Malformed(reason.fill(name=name, clubs=tuple(Club)))
            return Club(name)
    raise not_a_move(typed, "club driver", "club mid-iron", "club putter")


def write(club: Club) -> str:
    return f"club {club}"


def outcome(hole: Hole, shot: Shot) -> Text:
    if shot.landing.finish is Finish.HOLED:
        text = translate("golf", "{carry}, and in!")
    elif shot.landing.finish is Finish.CONCEDED:
        text = translate("golf", "{carry}, and the last {left} is conceded.")
    elif shot.landing.terrain is Terrain.WATER:
        text = translate("golf", "{carry} into the water: a penalty stroke.")
    else:
        text = translate("golf", "{carry}, {lie}. {left} to go.")
    return text.fill(
        carry=words.distance(hole, shot.origin, shot.carry),
        left=words.to_pin(hole, shot.landing.at),
        lie=words.LIES[shot.landing.terrain],
    )


def describe(what: object, before: State, _: Sight[State, None, Club]) -> Iterator[Line]:
    hole, seat = before.hole, before.seat
    match what:
        case Moved() if not any(before.balls[other].strokes for other in before.playing):
            text = translate("golf", "Hole {number}, par {par}")
            yield Line(text.fill(number=before.number, par=hole.par), tone=Tone.HEADING)
        case Rolled(faces=(face,)) if before.club:
            text = translate("golf", "{club}: {name} rolled {face}.")
            yield Line.of(seat, text.fill(club=words.CLUBS[before.club], face=face))
        case Shot(landing=landing):
            tone = Tone.BAD if landing.terrain is Terrain.WATER else Tone.PLAIN
            text = translate("golf", "{name}: {outcome}")
            holed = _HOLED if landing.finish is Finish.HOLED else None
            yield Line.of(seat, text.fill(outcome=outcome(hole, what)), tone, holed)
        case Scored():
            text = translate("golf", "{score}: {name} took {strokes}.")
            strokes, score = before.ball.strokes, words.score_name(hole, before.ball)
            tone = Tone.GOOD if strokes < hole.par else Tone.STRONG
            yield Line.of(seat, text.fill(score=score, strokes=strokes), tone)


GAME: Game[State, None, Club] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
