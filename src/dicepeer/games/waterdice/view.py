"""Waterdice as a player sees it: the turn in play, and the race to the target."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.waterdice.ending import ending
from dicepeer.games.waterdice.rules import State
from dicepeer.games.waterdice.scoring import FULL_RUN, HIGH_RUN, LOW_RUN
from dicepeer.rules.due import Sight
from dicepeer.rules.press import view as press
from dicepeer.rules.press.race import Banked
from dicepeer.rules.press.turn import Move
from dicepeer.rules.prompts import round_caption, whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate
from dicepeer.rules.view import Card, Example, Looks, Tap, View

_TABLE = ((1,), (5,), (2, 2, 2), (6, 6, 6), (1, 1, 1), (3, 3, 3, 3), LOW_RUN, HIGH_RUN, FULL_RUN)


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    target: int
    banked: tuple[int, ...]
    finished: tuple[Seat, ...]
    turn: press.TurnShown
    banking: bool
    """The turn's points are about to be banked."""


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    s, shown = sight.state, press.show(sight.state.turn, taps, _TABLE)
    banking = isinstance(sight.announced, Banked)
    board = Board(s.seat, s.target, s.banked, s.finished, shown, banking)
    caption = round_caption(s.round)
    prompt = whose_turn(sight, s.seat, press.advice(s.turn, shown))
    if not sight.to_move:
        return View(board, caption, prompt)
    total = s.banked[s.seat] + shown.points
    gain = translate("waterdice", "Makes {total}").fill(total=total)
    if total >= s.target:
        gain = translate("waterdice", "Reaches the target")
    if moves := press.moves(s.turn, taps):
        return View(board, caption, prompt, moves=moves)
    return View(board, caption, prompt, press.targets(s.turn, shown, gain))


def sketch(sight: Sight[State, None, Move]) -> str:
    s = sight.state
    return f"{press.sketch(s.turn)}\nBanked: {s.banked[s.seat]} of {s.target}"


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("waterdice", "Keep what scores"),
            translate(
                "waterdice",
                "Throw six dice and tap the ones to keep. Each 1 is 100 points and each 5 is 50. "
                "Three of a kind and runs are worth far more.",
            ),
            examples=(
                Example((1,), translate("waterdice", "{points} points").fill(points=100)),
                Example((5,), translate("waterdice", "{points} points").fill(points=50)),
                Example(
                    (4, 4, 4), translate("waterdice", "{points} points").fill(points=400), lit=True
                ),
            ),
        ),
        Card(
            translate("waterdice", "Bank, or roll the rest"),
            translate(
                "waterdice",
                "Banked points are safe. Roll the other dice for more, but a roll with nothing "
                "to score washes the whole turn away.",
            ),
            examples=(
                Example((1, 5), translate("waterdice", "Bank 150, or roll four")),
                Example((2, 4, 4, 4), translate("waterdice", "400 more"), lit=True),
                Example((2, 3, 4, 6), translate("waterdice", "Nothing: the turn is lost")),
            ),
        ),
        Card(
            translate("waterdice", "Race to the target"),
            translate(
                "waterdice",
                "Set all six dice aside and you may roll six fresh ones. The first to bank "
                "enough points wins.",
            ),
            examples=(
                Example(
                    (2, 3, 4, 5, 6), translate("waterdice", "{points} points").fill(points=1750)
                ),
                Example((1, 1, 1, 5, 5, 5), translate("waterdice", "Roll six more"), lit=True),
            ),
        ),
    ),
    phrases=(
        translate("waterdice", "Roll it!"),
        translate("waterdice", "Bank it"),
        translate("waterdice", "Ouch"),
    ),
    holding=lambda sight: press.at_stake(sight.state.turn),
)
