"""Gears in words, its notation and its sentences, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.gears import ABOUT, rules
from dicepeer.games.gears.driving import GRID, Course, Drive
from dicepeer.games.gears.gearbox import NAMES, shift_cost
from dicepeer.games.gears.rules import Drove, SatOut, Shift, State
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_number
from dicepeer.rules.spotlight import Spotlight
from dicepeer.rules.text import Text, translate

_SPUN = Spotlight(translate("gears", "A spin!"))


def read(words: Sequence[str]) -> Shift:
    match words:
        case ["gear", number]:
            return Shift(read_number(number))
    raise not_a_move(words, "gear 3")


def write(move: Shift) -> str:
    return f"gear {move.gear}"


def describe(what: object, before: State, _: Sight[State, None, Shift]) -> Iterator[Line]:
    for text, tone in _sentences(what, before):
        spun = isinstance(what, Drove) and what.drive.unpaid and tone is Tone.BAD
        yield Line.of(before.seat, text, tone, _SPUN if spun else None)


def _sentences(what: object, s: State) -> Iterator[tuple[Text, Tone]]:
    match what:
        case Moved(move=Shift(gear)):
            yield translate("gears", "{name}, round {round}").fill(round=s.round), Tone.HEADING
            if cost := shift_cost(s.car.gear, gear):
                text = translate("gears", "{name} braked to {gear} gear for {wear} wear.")
            elif gear == s.car.gear:
                text = translate("gears", "{name} stayed in {gear} gear.")
            else:
                text = translate("gears", "{name} shifted to {gear} gear.")
            yield text.fill(gear=NAMES[gear], wear=cost), Tone.PLAIN
        case Rolled(faces=(face,)):
            yield translate("gears", "{name} rolled {face}.").fill(face=face), Tone.PLAIN
        case Drove(drive=drive):
            yield from _driving(s.course, drive)
        case SatOut(turns_left=0):
            yield translate("gears", "{name} sat out, and drives again next turn."), Tone.PLAIN
        case SatOut(turns_left=turns):
            text = translate("gears", "{name} sat out, with %n turns to go.", None, turns)
            yield text, Tone.PLAIN


def _driving(course: Course, drive: Drive) -> Iterator[tuple[Text, Tone]]:
    car = drive.car
    if drive.reached == GRID:
        text = translate("gears", "{name} was boxed in on the grid.")
    elif drive.blocked:
        text = translate("gears", "{name} was blocked, and dropped back to space {space}.")
    else:
        text = translate("gears", "{name} drove to space {space}.")
    yield text.fill(space=course.space(drive.reached)), Tone.PLAIN
    for bill in drive.paid:
        text = translate("gears", "{name} overshot a corner and paid {wear} wear.")
        yield text.fill(wear=bill.wear), Tone.BAD
    if drive.unpaid:
        text = translate("gears", "{name} could not pay {wear} wear, and spun to space {space}!")
        yield text.fill(wear=drive.unpaid.wear, space=course.space(car.position)), Tone.BAD
    if drive.banked and (corner := course.corner_ahead(car.position)):
        text = translate("gears", "{name} banked stop {stops} of {needed}.")
        yield text.fill(stops=car.stops, needed=corner.stops), Tone.GOOD
    if car.position >= course.finish:
        yield translate("gears", "{name} took the chequered flag."), Tone.STRONG
    elif (lap := course.lap(car.position)) > course.lap(drive.start):
        text = translate("gears", "{name} began lap {lap} of {laps}.")
        yield text.fill(lap=lap, laps=course.laps), Tone.STRONG


GAME: Game[State, None, Shift] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
