"""Craps in words, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.craps import ABOUT, rules
from dicepeer.games.craps.bets import Result, Wager
from dicepeer.games.craps.rules import Move, Ready, Settled, State, Take
from dicepeer.games.craps.zones import NATURALS, ZONES, Fate, Sort, Zone
from dicepeer.rules.due import Sight
from dicepeer.rules.errors import Malformed
from dicepeer.rules.events import Line, Moved, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.house import bank, stake
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.house.game import farewell
from dicepeer.rules.notation import not_a_move, read_amount
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate

_NAMES = {
    Sort.PASS: translate("craps", "Pass"),
    Sort.DONT_PASS: translate("craps", "Don't Pass"),
    Sort.COME: translate("craps", "Come"),
    Sort.DONT_COME: translate("craps", "Don't Come"),
    Sort.PASS_ODDS: translate("craps", "Pass odds"),
    Sort.DONT_PASS_ODDS: translate("craps", "Don't Pass odds"),
    Sort.COME_ODDS: translate("craps", "Come odds"),
    Sort.DONT_COME_ODDS: translate("craps", "Don't Come odds"),
    Sort.PLACE: translate("craps", "Place"),
    Sort.HARD: translate("craps", "Hard"),
    Sort.FIELD: translate("craps", "Field"),
    Sort.ANY_SEVEN: translate("craps", "Any seven"),
    Sort.ANY_CRAPS: translate("craps", "Any craps"),
    Sort.TWO: translate("craps", "Two"),
    Sort.THREE: translate("craps", "Three"),
    Sort.ELEVEN: translate("craps", "Eleven"),
    Sort.TWELVE: translate("craps", "Twelve"),
}
_FATES = {
    Fate.WINS: (translate("craps", "{name} won {won} on {zone}."), Tone.GOOD),
    Fate.LOSES: (translate("craps", "{name} lost {amount} on {zone}."), Tone.BAD),
    Fate.RETURNED: (translate("craps", "{name} has {amount} back from {zone}."), Tone.PLAIN),
    Fate.MOVES: (
        translate("craps", "{name} has {amount} moved from {zone} to the {total}."),
        Tone.PLAIN,
    ),
}


def zone_name(zone: Zone) -> Text:
    name = _NAMES[zone.sort]
    numbered = translate("craps", "{zone} {number}").fill(zone=name, number=zone.number)
    return numbered if zone.number else name


def read(words: Sequence[str]) -> Move:
    match words:
        case ["bet", zone, *amount]:
            return Wager(_read_zone(zone), read_amount(amount))
        case ["take", zone]:
            return Take(_read_zone(zone))
        case ["ready"]:
            return Ready()
        case ["finish"]:
            return Finish()
    raise not_a_move(words, "bet pass 10", "take place-6", "ready", "finish")


def _read_zone(word: str) -> Zone:
    if word not in ZONES:
        reason = translate(
            "craps",
            "“{word}” is no zone. Some are pass, dont-pass, come-odds-6, place-8 and field.",
        )
        raise Malformed(reason.fill(word=word))
    return ZONES[word]


def write(move: Move) -> str:
    match move:
        case Wager(zone, amount):
            return f"bet {zone.name} {amount}"
        case Take(zone):
            return f"take {zone.name}"
    return "finish" if isinstance(move, Finish) else "ready"


def call(point: int, total: int) -> Text:
    """Says what a roll means for the table."""
    if point and total == 7:
        text = translate("craps", "Seven out")
    elif total == point:
        text = translate("craps", "{total}: the point is made")
    elif point:
        text = translate("craps", "{total}: the point is still {point}")
    elif rules.point_after(point, total):
        text = translate("craps", "The point is {total}")
    elif total in NATURALS:
        text = translate("craps", "{total}: a natural")
    else:
        text = translate("craps", "{total}: craps")
    return text.fill(total=total, point=point)


def describe(what: object, before: State, sight: Sight[State, None, Move]) -> Iterator[Line]:
    match what:
        case Moved(seat, Wager(zone, amount)):
            text = translate("craps", "{name} bet {amount} on {zone}.")
            yield Line.of(seat, text.fill(amount=amount, zone=zone_name(zone)))
        case Moved(seat, Take(zone)):
            text = translate("craps", "{name} took down {zone}.")
            yield Line.of(seat, text.fill(zone=zone_name(zone)))
        case Settled():
            text = translate("craps", "{name} rolled {first} and {second}. {call}.")
            text = text.fill(first=before.dice[0], second=before.dice[1])
            text = text.fill(call=call(before.point, sum(before.dice)))
            yield Line.of(before.shooter, text, Tone.STRONG)
            for seat, spot in enumerate(before.spots):
                yield from (_result(seat, each, sum(before.dice)) for each in spot.results)
    yield from farewell(what, sight.state.bank)


def _result(seat: Seat, result: Result, total: int) -> Line:
    text, tone = _FATES[result.fate]
    text = text.fill(zone=zone_name(result.zone), total=total)
    return Line.of(seat, text.fill(amount=result.amount, won=result.won), tone)


GAME: Game[State, None, Move] = Game(
    ABOUT,
    lambda seats, options: rules.sit_down([stake(options)] * seats),
    rules.leave,
    bank.in_play,
    bank.scores,
    None,
    read,
    write,
    describe,
    start_with=rules.sit_down,
    sampled=(Wager,),
)
