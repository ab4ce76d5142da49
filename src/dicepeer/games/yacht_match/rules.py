"""The rules of a Yacht match. A round is a turn for each seat, and the turns are Yacht's own."""

from dicepeer.games.yacht.card import BOXES
from dicepeer.games.yacht.rules import FRESH, Turn, take_turn
from dicepeer.rules.about import Options
from dicepeer.rules.rounds.sheet import Rounds, begin, write_down
from dicepeer.rules.turns import Next


def start(seats: int, _: Options) -> Next:
    return begin(FRESH, take_turn, end_turn, seats, rounds=len(BOXES))


def end_turn(s: Rounds[Turn]) -> Next:
    """A seat's score is its card's total."""
    return write_down(s, s.play.card.total - sum(s.sheet[s.seat]))
