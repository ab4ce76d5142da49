"""Shut the Box at a house table: the box in play, and what it pays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.shut_the_box.rules import PAR, Box, Tiles, payout, score
from dicepeer.games.shut_the_box.tiles import draw_box, sketch_box
from dicepeer.rules.house.view import Hand, house_looks
from dicepeer.rules.text import Text, translate
from dicepeer.rules.turns import Drawn
from dicepeer.rules.view import Card, Tap


@dataclass(frozen=True, slots=True)
class Round:
    box: object
    par: int
    payout: int


def draw(hand: Hand[Box], taps: Sequence[Tap]) -> Drawn:
    def gain(left: Tiles) -> Text:
        text = translate("shut-the-box", "Scores {score}, which pays {payout}")
        return text.fill(score=score(left), payout=payout(hand.bet, left))

    drawn = draw_box(hand.play, taps, gain, to_move=hand.to_move)
    return replace(drawn, board=Round(drawn.board, PAR, payout(hand.bet, hand.play.open)))


def sketch(box: Box, bet: int) -> str:
    return sketch_box(box, f", which pays {payout(bet, box.open)}")


LOOKS = house_looks(
    draw,
    sketch,
    walkthrough=(
        Card(
            translate("shut-the-box", "Match the roll"),
            translate(
                "shut-the-box",
                "Bet, and roll two dice. Tap open tiles that add up to the roll, and they flip "
                "down. For a 7, that may be the 7, or the 2 and the 5.",
            ),
            ("diagrams/shut-the-box-1.png",),
        ),
        Card(
            translate("shut-the-box", "Until nothing fits"),
            translate(
                "shut-the-box",
                "Your turn ends when no open tiles make the roll. Once 7, 8 and 9 are down, you "
                "may roll just one die.",
            ),
            ("diagrams/shut-the-box-2.png",),
        ),
        Card(
            translate("shut-the-box", "35 breaks even"),
            translate(
                "shut-the-box",
                "You score the tiles that are down, and 10 more for all nine. You are paid your "
                "bet for every 35 points, in proportion.",
            ),
            ("diagrams/shut-the-box-3.png",),
        ),
    ),
    phrases=(
        translate("shut-the-box", "Shut it!"),
        translate("shut-the-box", "So close"),
        translate("shut-the-box", "Nice box"),
    ),
)
