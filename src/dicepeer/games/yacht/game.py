"""Yacht in words, joined to its rules and to the house table."""

from collections.abc import Iterator, Sequence

from dicepeer.games.yacht import ABOUT, rules
from dicepeer.games.yacht.card import BOXES, Box
from dicepeer.games.yacht.rules import Hold, Move, Scored, State
from dicepeer.rules.dice import Faces
from dicepeer.rules.errors import Malformed
from dicepeer.rules.events import Line, Rolled, Tone
from dicepeer.rules.house.game import house_game
from dicepeer.rules.notation import not_a_move, read_pick, write_faces, write_pick
from dicepeer.rules.seats import Seat
from dicepeer.rules.spotlight import Flourish, Showing, Spotlight
from dicepeer.rules.text import translate

NAMES = {
    Box.ONES: translate("yacht", "Ones"),
    Box.TWOS: translate("yacht", "Twos"),
    Box.THREES: translate("yacht", "Threes"),
    Box.FOURS: translate("yacht", "Fours"),
    Box.FIVES: translate("yacht", "Fives"),
    Box.SIXES: translate("yacht", "Sixes"),
    Box.THREE_KIND: translate("yacht", "Three of a kind"),
    Box.FOUR_KIND: translate("yacht", "Four of a kind"),
    Box.FULL_HOUSE: translate("yacht", "Full house"),
    Box.SMALL_STRAIGHT: translate("yacht", "Small straight"),
    Box.LARGE_STRAIGHT: translate("yacht", "Large straight"),
    Box.YACHT: translate("yacht", "Yacht"),
    Box.CHANCE: translate("yacht", "Chance"),
}


def read(words: Sequence[str], *more_examples: str) -> Move:
    match words:
        case ["hold", *faces]:
            return Hold(read_pick(faces))
        case ["score", *name]:
            try:
                return Box("-".join(name))
            except ValueError:
                reason = translate("yacht", "The boxes are {boxes}.")
                raise Malformed(reason.fill(boxes=tuple(box.value for box in BOXES))) from None
    raise not_a_move(words, "hold 3 3 5", "hold none", "score full-house", *more_examples)


def write(move: Move) -> str:
    return f"hold {write_pick(move.faces)}" if isinstance(move, Hold) else f"score {move.value}"


def describe(what: object, before: State, after: State) -> Iterator[Line]:
    seat = before.seat
    match what:
        case Rolled():
            turn = after.plays[seat]
            if turn.held:
                text = translate("yacht", "{name} held {held} and rolled {rolled}.")
            else:
                text = translate("yacht", "{name} rolled {rolled}.")
            text = text.fill(held=write_faces(turn.held), rolled=write_faces(sorted(turn.rolled)))
            yield Line.of(seat, text)
        case Scored(_, box, points, bonus, further):
            text = translate("yacht", "{name} scored {points} in {box}.")
            tone = Tone.GOOD if points else Tone.BAD
            yacht = further or (box is Box.YACHT and points)
            spotlight = _fanfare(seat, before.play.dice, points + further) if yacht else None
            yield Line.of(seat, text.fill(points=points, box=NAMES[box]), tone, spotlight)
            if bonus:
                text = translate("yacht", "The upper bonus: {points} more.")
                yield Line(text.fill(points=bonus), seat, Tone.STRONG)
            if further:
                text = translate("yacht", "Another yacht: {points} more!")
                yield Line(text.fill(points=further), seat, Tone.STRONG)


def _fanfare(seat: Seat, dice: Faces, points: int) -> Spotlight:
    hand = Showing(seat, dice, translate("yacht", "{points} points").fill(points=points), best=True)
    return Spotlight(translate("yacht", "Yacht!"), Flourish.JACKPOT, (hand,))


GAME = house_game(ABOUT, rules.FRESH, rules.take_turn, rules.end_house_turn, read, write, describe)
