"""Yacht at a house table: the card in play, and what it pays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.yacht.rules import PAR, Turn, payout
from dicepeer.games.yacht.sheet import dice_in_hand, draw_turn, sketch_turn
from dicepeer.rules.house.view import Hand, house_looks
from dicepeer.rules.text import translate
from dicepeer.rules.turns import Drawn
from dicepeer.rules.view import Card, Example, Tap


@dataclass(frozen=True, slots=True)
class Round:
    sheet: object
    par: int
    payout: int


def draw(hand: Hand[Turn], taps: Sequence[Tap]) -> Drawn:
    drawn = draw_turn(hand.play, taps, live=hand.live, to_move=hand.to_move)
    return replace(drawn, board=Round(drawn.board, PAR, payout(hand.bet, hand.play.card.total)))


def sketch(turn: Turn, bet: int) -> str:
    score = turn.card.total
    return f"Score {score}, which pays {payout(bet, score)}\n{sketch_turn(turn)}"


LOOKS = house_looks(
    draw,
    sketch,
    walkthrough=(
        Card(
            translate("yacht", "Three rolls a turn"),
            translate(
                "yacht",
                "Bet, and roll five dice. Tap the ones to hold, and roll the others again, up to "
                "twice.",
            ),
            examples=(
                Example((2, 3, 3, 5, 6), translate("yacht", "Hold the 3s")),
                Example((3, 3, 3, 4, 6), translate("yacht", "Hold one more")),
                Example((3, 3, 3, 5, 5), translate("yacht", "A full house"), lit=True),
            ),
        ),
        Card(
            translate("yacht", "Fill one box"),
            translate(
                "yacht",
                "Each turn must fill one of the thirteen boxes, even with a zero. The card shows "
                "what each would score. 63 in the upper boxes earns 35 more.",
            ),
            examples=(
                Example((3, 3, 3, 5, 5), translate("yacht", "9 in Threes")),
                Example((3, 3, 3, 5, 5), translate("yacht", "19 in Chance")),
                Example((3, 3, 3, 5, 5), translate("yacht", "25 in Full house"), lit=True),
            ),
        ),
        Card(
            translate("yacht", "190 breaks even"),
            translate(
                "yacht",
                "When the card is full, you are paid your bet for every 190 points, in "
                "proportion. Between rounds, Finish up ends your session and earns XP.",
            ),
            examples=(
                Example((2, 3, 4, 5, 6), translate("yacht", "{points} points").fill(points=40)),
                Example(
                    (6, 6, 6, 6, 6), translate("yacht", "{points} points").fill(points=50), lit=True
                ),
            ),
        ),
    ),
    phrases=(
        translate("yacht", "Yacht!"),
        translate("yacht", "One more six"),
        translate("yacht", "Scratch it"),
    ),
    holding=dice_in_hand,
)
