"""Fleets in words, its notation and its sentences, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.fleets import ABOUT, rules
from dicepeer.games.fleets.rules import End, Extra, Layout, Move, Salvo, Scan, Shot, Slide, State
from dicepeer.games.fleets.ships import SIZES, Berth, Direction, Fleet, Heading, Seen
from dicepeer.games.fleets.waters import Report, Sighting, Strike
from dicepeer.rules.due import Sight
from dicepeer.rules.errors import Malformed
from dicepeer.rules.events import Line, MovedInSecret, Rolled, Told, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.grid import read_cell
from dicepeer.rules.notation import not_a_move, read_number
from dicepeer.rules.spotlight import Flourish, Spotlight
from dicepeer.rules.text import Text, translate


def read(words: Sequence[str]) -> Move:
    match words:
        case ["fleet", *places]:
            return _layout(places)
        case ["shot", cell]:
            return Shot(read_cell(cell))
        case ["extra", cell]:
            return Extra(read_cell(cell))
        case ["scan", cell]:
            return Scan(read_cell(cell))
        case ["salvo", cell, "h" | "v" as heading]:
            return Salvo(read_cell(cell), Heading(heading))
        case ["slide", ship, "n" | "e" | "s" | "w" as direction]:
            if not 1 <= read_number(ship) <= len(SIZES):
                raise Malformed(translate("fleets", "Ships are numbered 1 to 5."))
            return Slide(int(ship) - 1, Direction(direction))
        case ["end"]:
            return End()
    raise not_a_move(
        words,
        *("fleet a1h a3h a5h a7h e7h", "shot c4", "extra c4", "scan d4"),
        *("salvo c4 h", "slide 2 n", "end"),
    )


def _layout(words: Sequence[str]) -> Layout:
    if len(words) != len(SIZES) or not all(word.endswith(("h", "v")) for word in words):
        reason = translate(
            "fleets",
            "A fleet is five ships, of 4, 3, 3, 2 and 2 cells. Give each one's top-left cell and "
            "h or v, like this: fleet a1h a3h a5h a7h e7h.",
        )
        raise Malformed(reason)
    places = zip(words, SIZES, strict=True)
    return Layout(tuple(Berth(read_cell(w[:-1]), Heading(w[-1]), size) for w, size in places))


def write(move: Move) -> str:
    match move:
        case Layout(berths):
            return " ".join(["fleet", *(f"{b.corner}{b.heading.value}" for b in berths)])
        case Shot(cell):
            return f"shot {cell}"
        case Extra(cell):
            return f"extra {cell}"
        case Scan(centre):
            return f"scan {centre}"
        case Salvo(corner, heading):
            return f"salvo {corner} {heading.value}"
        case Slide(ship, direction):
            return f"slide {ship + 1} {direction.value}"
    return "end"


def describe(what: object, before: State, sight: Sight[State, Fleet, Move]) -> Iterator[Line]:
    seat = before.seat
    match what, before.aim:
        case Rolled(), _:
            heading = translate("fleets", "{name}, turn {turn}")
            yield Line.of(seat, heading.fill(turn=before.turn), Tone.HEADING)
            text = translate("fleets", "{name} rolled {total}.")
            yield Line.of(seat, text.fill(total=sight.state.budget))
        case MovedInSecret(fact=rules.Repositioned(sightings)), _:
            text = translate("fleets", "{name} moved a ship.")
            yield Line.of(seat, text, Tone.STRONG)
            yield from (_sighting(sighting, seat) for sighting in sightings)
        case Told(fact=int(count)), Scan(centre):
            text = translate("fleets", "Scan around {cell} counts {count}.")
            yield Line(text.fill(cell=str(centre), count=count), seat)
        case Told(fact=Report() as report), _:
            yield from _fire(report, before, sight)


_SIGHTINGS = {
    Seen.WATER: translate("fleets", "{cell} is open water now."),
    Seen.HULL: translate("fleets", "A hull is sighted at {cell}."),
    Seen.DAMAGE: translate("fleets", "A damaged hull is sighted at {cell}."),
}
_STRIKES = {
    Strike.MISS: translate("fleets", "water at {cell}"),
    Strike.HIT: translate("fleets", "a hit at {cell}"),
    Strike.OLD_DAMAGE: translate("fleets", "old damage at {cell}"),
}
_WEAPONS: dict[type, Text] = {
    Shot: translate("fleets", "Free shot: {strikes}."),
    Extra: translate("fleets", "Extra shot: {strikes}."),
    Salvo: translate("fleets", "Salvo: {strikes}."),
}


def _sighting(sighting: Sighting, seat: int) -> Line:
    tone = Tone.PLAIN if sighting.seen is Seen.WATER else Tone.STRONG
    return Line(_SIGHTINGS[sighting.seen].fill(cell=str(sighting.cell)), seat, tone)


def strikes_in_words(before: State, report: Report) -> tuple[Text, ...]:
    struck = zip(rules.under_fire(before), report.strikes, strict=True)
    return tuple(_STRIKES[strike].fill(cell=str(cell)) for cell, strike in struck)


def _fire(report: Report, before: State, sight: Sight[State, Fleet, Move]) -> Iterator[Line]:
    seat, struck = before.seat, dict(zip(rules.under_fire(before), report.strikes, strict=True))
    hits = {cell for cell, strike in struck.items() if strike is Strike.HIT}
    tone = Tone.HURTS if sight.seat == before.enemy else Tone.GOOD
    strikes = strikes_in_words(before, report)
    text = _WEAPONS[type(before.aim)].fill(strikes=strikes or translate("fleets", "no effect"))
    yield Line(text, seat, tone if hits else Tone.PLAIN)
    for wreck in report.sunk:
        ends = {"first": str(wreck.cells[0]), "last": str(wreck.cells[-1])}
        text = translate("fleets", "{name} sank a ship of {size}, from {first} to {last}!")
        sunk = Spotlight(translate("fleets", "Sunk!"), Flourish.SUNK)
        yield Line.of(seat, text.fill(size=wreck.size, **ends), tone, sunk)
    if sight.seat == before.enemy:
        for ship in sight.secret:
            if ship.hearts == 1 and hits & {*ship.berth.cells}:
                text = translate("fleets", "Your ship of {size} is crippled.")
                yield Line(text.fill(size=ship.berth.size), seat, tone)


GAME: Game[State, Fleet, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, (), read, write, describe
)
