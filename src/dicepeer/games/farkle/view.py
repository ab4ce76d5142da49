"""Farkle as a player sees it: the turn, and what banking now would pay."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.farkle.rules import PAR, payout
from dicepeer.games.farkle.scoring import EXAMPLES
from dicepeer.rules.house.view import Hand, house_looks
from dicepeer.rules.press import view as press
from dicepeer.rules.press.turn import Turn
from dicepeer.rules.text import translate
from dicepeer.rules.turns import Drawn
from dicepeer.rules.view import Card, Example, Tap


@dataclass(frozen=True, slots=True)
class Tray:
    turn: press.TurnShown
    par: int
    payout: int
    """Of banking now."""


def draw(hand: Hand[Turn], taps: Sequence[Tap]) -> Drawn:
    turn, shown = hand.play, press.show(hand.play, taps, EXAMPLES)
    tray = Tray(shown, PAR, 0 if turn.bust else payout(hand.bet, shown.points))
    if not hand.to_move:
        return Drawn(tray)
    gain = translate("farkle", "Pays {payout}").fill(payout=tray.payout)
    targets = press.targets(turn, shown, gain)
    return Drawn(tray, press.advice(turn, shown), targets, press.moves(turn, taps))


def sketch(turn: Turn, bet: int) -> str:
    return f"{press.sketch(turn)}\nWhat is aside pays {payout(bet, turn.points)}"


LOOKS = house_looks(
    draw,
    sketch,
    walkthrough=(
        Card(
            translate("farkle", "Bet, then keep what scores"),
            translate(
                "farkle",
                "Each 1 is 100 points and each 5 is 50. Three or more of a kind, three pairs and "
                "the full run are worth far more.",
            ),
            examples=(
                Example((1, 5), translate("farkle", "{points} points").fill(points=150)),
                Example((4, 4, 4), translate("farkle", "{points} points").fill(points=400)),
                Example(
                    (2, 2, 3, 3, 6, 6),
                    translate("farkle", "{points} points").fill(points=1500),
                    lit=True,
                ),
            ),
        ),
        Card(
            translate("farkle", "Bank, or roll the rest"),
            translate(
                "farkle",
                "A roll with nothing to score is a farkle, and loses your bet. Set all six dice "
                "aside and you may roll six fresh ones.",
            ),
            examples=(
                Example(
                    (2, 6, 6, 6), translate("farkle", "{points} points").fill(points=600), lit=True
                ),
                Example((2, 3, 4, 6), translate("farkle", "A farkle: the bet is lost")),
            ),
        ),
        Card(
            translate("farkle", "600 points break even"),
            translate(
                "farkle",
                "You are paid your bet for every 600 points, in proportion. Between rounds, "
                "Finish up ends your session and earns XP.",
            ),
            examples=(
                Example((3, 3, 3), translate("farkle", "300 pays half the bet")),
                Example((6, 6, 6), translate("farkle", "600 pays it back")),
                Example((1, 2, 3, 4, 5, 6), translate("farkle", "1500 pays 2½ times"), lit=True),
            ),
        ),
    ),
    phrases=(
        translate("farkle", "Hot dice!"),
        translate("farkle", "Bank it"),
        translate("farkle", "Ouch"),
    ),
    holding=press.at_stake,
)
