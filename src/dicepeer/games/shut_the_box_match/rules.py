"""The rules of a Shut the Box match. A turn is one whole box, which is played as in the house."""

from dataclasses import dataclass

from dicepeer.games.shut_the_box import rules
from dicepeer.games.shut_the_box.rules import Box, score
from dicepeer.rules.about import Options
from dicepeer.rules.due import Announce
from dicepeer.rules.rounds.sheet import Rounds, begin, write_down
from dicepeer.rules.seats import Seat
from dicepeer.rules.turns import Next


@dataclass(frozen=True, slots=True)
class Ended:
    seat: Seat
    points: int


def start(seats: int, options: Options) -> Next:
    return begin(Box(), open_the_box, end_turn, seats, int(options["rounds"]))


def open_the_box(s: Rounds[Box]) -> Next:
    return rules.take_turn(s.with_play(Box()))


def end_turn(s: Rounds[Box]) -> Next:
    return Announce(s, Ended(s.seat, score(s.play.open)), add_up)


def add_up(s: Rounds[Box]) -> Next:
    return write_down(s, score(s.play.open))
