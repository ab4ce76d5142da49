"""Push Your Luck as a player sees it: a ladder of payouts, and one die."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.push_your_luck.rules import RISE, TOP_RUNG, Climb, Move, payout
from dicepeer.rules.dice import Faces
from dicepeer.rules.house.view import Hand, house_looks
from dicepeer.rules.text import translate
from dicepeer.rules.turns import Drawn
from dicepeer.rules.view import Card, Example, Tap, Target


@dataclass(frozen=True, slots=True)
class Rung:
    payout: int
    times: str
    """As a multiple of the bet."""


@dataclass(frozen=True, slots=True)
class Ladder:
    rungs: tuple[Rung, ...]
    """From the ground, which is the bet itself."""
    rung: int
    rolls: Faces
    bust: bool


def draw(hand: Hand[Climb], taps: Sequence[Tap]) -> Drawn:
    climb = hand.play
    rungs = tuple(Rung(payout(hand.bet, n), f"{float(RISE) ** n:.3g}") for n in range(TOP_RUNG + 1))
    ladder = Ladder(rungs, climb.rung, climb.rolls, climb.bust)
    if not hand.to_move:
        return Drawn(ladder)
    now, higher = (rung.payout for rung in rungs[climb.rung : climb.rung + 2])
    odds = translate("push-your-luck", "5 in 6 to reach {payout}").fill(payout=higher)
    gain = translate("push-your-luck", "Wins {gain}").fill(gain=now - hand.bet)
    bank = translate("push-your-luck", "Bank {payout}").fill(payout=now)
    targets = (
        Target("roll", translate("push-your-luck", "Roll again"), odds, key="R"),
        Target("bank", bank, gain, key="B", suggested=True),
    )
    advice = translate("push-your-luck", "Bank, or climb another rung.")
    return Drawn(ladder, advice, targets, tuple(Move(tap.id) for tap in taps))


def sketch(climb: Climb, bet: int) -> str:
    now, higher = payout(bet, climb.rung), payout(bet, climb.rung + 1)
    return f"Safe rolls: {climb.rung}. Bank {now}, or roll for {higher}. A 1 loses it all"


LOOKS = house_looks(
    draw,
    sketch,
    walkthrough=(
        Card(
            translate("push-your-luck", "Bet, and roll one die"),
            translate(
                "push-your-luck",
                "Any face from 2 to 6 takes you up a rung, and each rung pays a fifth more than "
                "the one below.",
            ),
            examples=(
                Example((4,), translate("push-your-luck", "A bet of 100 becomes 120")),
                Example((4, 6), translate("push-your-luck", "Then 144")),
                Example((4, 6, 2), translate("push-your-luck", "Then 172"), lit=True),
            ),
        ),
        Card(
            translate("push-your-luck", "A 1 loses it all"),
            translate(
                "push-your-luck",
                "The chance is one in six on every roll, however high you have climbed.",
            ),
            examples=(
                Example((4, 6, 2), translate("push-your-luck", "172 on the ladder")),
                Example((4, 6, 2, 1), translate("push-your-luck", "All is lost"), lit=True),
            ),
        ),
        Card(
            translate("push-your-luck", "Bank when you like"),
            translate(
                "push-your-luck",
                "Banking pays the rung that you stand on. Between rounds, Finish up ends your "
                "session and earns XP.",
            ),
            examples=(
                Example((4, 6), translate("push-your-luck", "Bank 144")),
                Example((4, 6, 2, 5), translate("push-your-luck", "Bank 207"), lit=True),
            ),
        ),
    ),
    phrases=(
        translate("push-your-luck", "One more!"),
        translate("push-your-luck", "Bank it"),
        translate("push-your-luck", "Ouch"),
    ),
)
