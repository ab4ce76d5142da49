"""Gears as a player sees it: point at a gear to see where it lands, and tap it to shift."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from dicepeer.games.gears.board import Board, Fate, Gear, Landing, board_of
from dicepeer.games.gears.driving import NEUTRAL, Course
from dicepeer.games.gears.ending import ending
from dicepeer.games.gears.gearbox import refusal
from dicepeer.games.gears.rules import Shift, State
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.prompts import YOUR_TURN
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Card, Looks, Prompt, Tap, Target, View

_CHANCES = {
    Fate.FLAG: translate("gears", "{percent}% to win"),
    Fate.STOP: translate("gears", "{percent}% to bank a stop"),
    Fate.BILL: translate("gears", "{percent}% to pay wear"),
    Fate.SPIN: translate("gears", "{percent}% to spin"),
}


def view(sight: Sight[State, None, Shift], taps: Sequence[Tap]) -> View[Shift]:
    s, board = sight.state, board_of(sight.position)
    lap = s.course.lap(max(car.position for car in s.cars))
    caption = translate("gears", "Lap {lap} of {laps}").fill(lap=lap, laps=s.course.laps)
    shown: View[Shift] = View(board, caption, _prompt(sight))
    if not sight.to_move:
        return shown
    if taps:
        return replace(shown, moves=(Shift(int(taps[-1].id.removeprefix("gear-"))),))
    return replace(shown, targets=tuple(_target(s, gear) for gear in board.gears))


def _target(s: State, gear: Gear) -> Target:
    if gear.cost:
        label = translate("gears", "{gear} gear, for {wear} wear").fill(wear=gear.cost)
    else:
        label = translate("gears", "{gear} gear")
    may_spin = any(face.fate is Fate.SPIN for face in gear.faces)
    return Target(
        f"gear-{gear.number}",
        label.fill(gear=gear.name),
        preview=_chances(gear) if gear.open else None,
        refusal=refusal(s.car, gear.number),
        key=str(gear.number),
        suggested=gear.number == max(s.car.gear, 1) and not may_spin,
    )


def _chances(gear: Gear) -> Text:
    counts = Counter(face.fate for face in gear.faces)
    chances = tuple(
        text.fill(percent=round(100 * counts[fate] / len(gear.faces)))
        for fate, text in _CHANCES.items()
        if counts[fate]
    )
    if not chances:
        return translate("gears", "Every roll is safe.")
    return translate("gears", "{chances}.").fill(chances=chances)


def _prompt(sight: Sight[State, None, Shift]) -> Prompt:
    s = sight.state
    if isinstance(sight.position, Over):
        return Prompt(translate("gears", "The race is over."))
    if s.car.sits_out:
        return Prompt(translate("gears", "{name} sits this turn out.").fill(name=Name(s.seat)))
    if sight.seat != s.seat:
        return Prompt(translate("gears", "{name} is driving.").fill(name=Name(s.seat)))
    return Prompt(YOUR_TURN, _advice(s) if sight.to_move else None)


def _advice(s: State) -> Text:
    car = s.car
    if car.gear == NEUTRAL:
        return translate("gears", "Pull away in 1st gear.")
    corner = s.course.corner_ahead(car.position)
    if corner is None:
        away = s.course.finish - car.position
        return translate("gears", "Pick a gear. The flag is %n spaces on.", None, away)
    if car.stops == corner.stops:
        return translate("gears", "Pick a gear. You may leave this corner free.")
    if car.position >= corner.first:
        owed = corner.stops - car.stops
        return translate("gears", "Pick a gear. This corner needs %n more stops.", None, owed)
    text = translate("gears", "Pick a gear. The corner is {near} to {far} spaces on.")
    return text.fill(near=corner.first - car.position, far=corner.last - car.position)


def _whereabouts(sight: Sight[State, None, Shift]) -> Text:
    s = sight.state
    return translate("gears", "on space {space}").fill(space=s.course.space(s.car.position))


def sketch(sight: Sight[State, None, Shift]) -> str:
    s, board = sight.state, board_of(sight.position)
    corners = (f"{c.first}-{c.last} ({c.stops})" for c in board.plan.corners)
    rows = [f"A lap of {s.course.length}. Corners, with their stops: {', '.join(corners)}"]
    rows += _sketch_cars(s.course, board)
    for gear in board.gears:
        if gear.open:
            cost = f" (costs {gear.cost})" if gear.cost else ""
            landings = ", ".join(_sketch_landing(s.course, each) for each in gear.landings)
            rows.append(f"gear {gear.number}{cost}: {landings}")
    return "\n".join(rows)


def _sketch_cars(course: Course, board: Board) -> list[str]:
    return [
        f"{'>' if racer.seat == board.seat else ' '} Seat {racer.seat}: "
        f"space {course.space(racer.position)}, wear {racer.wear} of {board.fuse}, "
        + (f"stops {racer.stops} of {racer.stops_needed}, " if racer.stops_needed else "")
        + str(racer.note)
        for racer in board.racers
        if racer.racing
    ]


def _sketch_landing(course: Course, landing: Landing) -> str:
    notes = {Fate.CLEAR: "", Fate.BILL: f" pay {landing.bill}"}
    rolls = "/".join(map(str, landing.rolls))
    return f"{rolls}>{course.space(landing.position)}{notes.get(landing.fate, f' {landing.fate}')}"


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("gears", "Pick a gear, roll its die"),
            translate(
                "gears",
                "Higher gears roll farther. Go up or down one gear for free; each further gear "
                "down costs one wear. Point at a gear to see where it can land.",
            ),
            ("diagrams/gears-1.png",),
        ),
        Card(
            translate("gears", "Stop in the corners"),
            translate(
                "gears",
                "A corner's sign says how many turns must end inside it. Leave early and you pay "
                "one wear for each space that you overshoot.",
            ),
            ("diagrams/gears-2.png",),
        ),
        Card(
            translate("gears", "Mind your fuse"),
            translate(
                "gears",
                "Wear never comes back. A car that cannot pay spins and misses four turns. "
                "The first car over the line wins.",
            ),
            ("diagrams/gears-3.png",),
        ),
    ),
    phrases=(
        translate("gears", "Floor it!"),
        translate("gears", "Brake!"),
        translate("gears", "So close"),
    ),
    holding=_whereabouts,
)
