"""Push Your Luck in words, joined to its rules and to the house table."""

from collections.abc import Iterator, Sequence

from dicepeer.games.push_your_luck import ABOUT, rules
from dicepeer.games.push_your_luck.rules import BUST, Climb, Move, State, payout
from dicepeer.rules.events import Line, Rolled, Tone
from dicepeer.rules.house.game import house_game
from dicepeer.rules.notation import not_a_move
from dicepeer.rules.text import translate


def read(words: Sequence[str], *more_examples: str) -> Move:
    match words:
        case ["roll" | "bank" as word]:
            return Move(word)
    raise not_a_move(words, "roll", "bank", *more_examples)


def write(move: Move) -> str:
    return move.value


def describe(what: object, before: State, _: State) -> Iterator[Line]:
    seat = before.seat
    match what:
        case Rolled(faces=(face,)) if face == BUST:
            text = translate("push-your-luck", "{name} rolled a 1. Bust!")
            yield Line.of(seat, text, Tone.BAD)
        case Rolled(faces=(face,)):
            text = translate("push-your-luck", "{name} rolled a {face} and climbs to {payout}.")
            worth = payout(before.bet, before.play.rung + 1)
            yield Line.of(seat, text.fill(face=face, payout=worth))


GAME = house_game(ABOUT, Climb(), rules.roll, rules.end_turn, read, write, describe)
