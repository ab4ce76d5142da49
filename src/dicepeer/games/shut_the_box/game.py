"""Shut the Box in words, joined to its rules and to the house table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dicepeer.games.shut_the_box import ABOUT, rules
from dicepeer.games.shut_the_box.rules import TILES, Box, Shut, State, Throw, score
from dicepeer.rules.errors import Malformed
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.house.game import house_game
from dicepeer.rules.house.session import Bet, Paid
from dicepeer.rules.notation import not_a_move, read_number, write_faces
from dicepeer.rules.seats import Seat
from dicepeer.rules.spotlight import Flourish, Spotlight
from dicepeer.rules.text import translate


def read(words: Sequence[str], *more_examples: str) -> Shut | Throw:
    match words:
        case ["shut", *numbers] if numbers:
            tiles = tuple(sorted(map(read_number, numbers)))
            if not set(tiles) <= set(TILES):
                raise Malformed(translate("shut-the-box", "The tiles are 1 to 9."))
            return Shut(tiles)
        case ["roll", "1" | "2" as count]:
            return Throw(int(count))
    raise not_a_move(words, "shut 2 5", "roll 1", "roll 2", *more_examples)


def write(move: Shut | Throw) -> str:
    return f"shut {write_faces(move.tiles)}" if isinstance(move, Shut) else f"roll {move.dice}"


def describe(what: object, before: State, after: State) -> Iterator[Line]:
    seat = before.seat
    match what:
        case Rolled():
            text = translate("shut-the-box", "{name} rolled {total}.")
            yield Line.of(seat, text.fill(total=after.plays[seat].owed))
        case Moved(move=Shut(tiles)):
            text = translate("shut-the-box", "{name} shut {tiles}.")
            yield Line.of(seat, text.fill(tiles=tiles))
        case Paid():
            yield outcome(seat, before.play)


def outcome(seat: Seat, box: Box) -> Line:
    """Tells how a box has ended."""
    if box.open:
        text = translate("shut-the-box", "No open tiles make {total}. {name} scores {score}.")
        return Line.of(seat, text.fill(total=box.owed, score=score(box.open)))
    text = translate("shut-the-box", "{name} shut the box, and scores {score}!")
    spotlight = Spotlight(translate("shut-the-box", "The box is shut!"), Flourish.JACKPOT)
    return Line.of(seat, text.fill(score=score(())), Tone.GOOD, spotlight)


GAME = replace(
    house_game(ABOUT, Box(), rules.take_turn, rules.end_house_turn, read, write, describe),
    before_a_throw=(Bet, Shut),
)
