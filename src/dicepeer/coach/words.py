"""The coach's figures and its conclusion, in a player's words."""

from collections.abc import Sequence
from statistics import fmean

from dicepeer.bots.expert import Measure
from dicepeer.bots.units import Unit
from dicepeer.coach.review import Review
from dicepeer.coach.weighing import ROUNDING
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate

_AMOUNTS = {
    Unit.CHANCE: translate("coach", "{number}%"),
    Unit.POINTS: translate("coach", "{number} points"),
    Unit.COINS: translate("coach", "{number} coins"),
    Unit.STROKES: translate("coach", "{number} strokes"),
    Unit.TURNS: translate("coach", "{number} turns"),
}
_MEANINGS = {
    Unit.CHANCE: translate("coach", "Chance to win"),
    Unit.POINTS: translate("coach", "Points to expect"),
    Unit.COINS: translate("coach", "Coins to expect"),
    Unit.STROKES: translate("coach", "Strokes to expect"),
    Unit.TURNS: translate("coach", "Turns to expect"),
}
_COUNTED_DOWN = (Unit.STROKES, Unit.TURNS)
_ALONE = {
    True: translate("coach", "The dice favoured {name} by {luck}, and mistakes cost {play}."),
    False: translate("coach", "The dice cost {name} {luck}, and mistakes cost {play}."),
}
_IN_COMPANY = {
    (True, 1): translate("coach", "{name} had the better dice, and played better too."),
    (True, 0): translate("coach", "{name} had the better dice, and the play was even."),
    (True, -1): translate("coach", "{name} had the better dice, but made the costlier mistakes."),
    (False, 1): translate("coach", "{name} had the worse dice, but played better."),
    (False, 0): translate("coach", "{name} had the worse dice, and the play was even."),
    (False, -1): translate("coach", "{name} had the worse dice, and made the costlier mistakes."),
}


def meaning(measure: Measure) -> Text:
    exact = translate("coach", "{meaning}, exact")
    text = exact if measure.exact else translate("coach", "{meaning}, estimated")
    return text.fill(meaning=_MEANINGS[measure.unit])


def shown(value: float, unit: Unit) -> float:
    """Gives a value as a player counts it: a chance in hundredths, and strokes upward from zero."""
    return value * (100 if unit is Unit.CHANCE else -1 if unit in _COUNTED_DOWN else 1)


def worth(value: float, unit: Unit) -> Text:
    return _amount(shown(value, unit), unit, "")


def size(change: float, unit: Unit) -> Text:
    return _amount(abs(shown(change, unit)), unit, "")


def gain(change: float, unit: Unit) -> Text:
    """Words a change of standing. A lucky roll in Golf is a gain of so many strokes fewer."""
    return _amount(shown(change, unit), unit, "+")


def _amount(number: float, unit: Unit, plus: str) -> Text:
    places = 2 if unit in _COUNTED_DOWN or abs(number) < 1 else 1
    rounded = round(number, places)
    whole, fraction = f"{abs(rounded):.{places}f}".split(".")
    sign = "−" if rounded < 0 else plus if rounded > 0 else ""
    decimal = translate("coach", "{whole}.{fraction}").fill(whole=sign + whole, fraction=fraction)
    return _AMOUNTS[unit].fill(number=decimal)


def trend(costs: Sequence[float], unit: Unit) -> Text:
    """Compares the later half of some games' mistakes with the earlier half."""
    earlier, later = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    if not earlier:
        text = translate("coach", "Your mistakes cost {now} a move.")
    else:
        text = translate("coach", "Your mistakes cost {now} a move lately, and {then} before.")
        text = text.fill(then=size(fmean(earlier), unit))
    return text.fill(now=size(fmean(later), unit))


def conclusion(review: Review, seat: Seat) -> Text:
    """Says how much of a result was luck.

    Luck's share is its edge, out of the edges of luck and of play together.
    """
    (luck, play), unit = review.edges(seat), review.measure.unit
    if abs(luck) + abs(play) < ROUNDING:
        return translate("coach", "Neither luck nor play made any difference.")
    share = round(100 * abs(luck) / (abs(luck) + abs(play)))
    if len(review.accounts) == 1:
        story = _ALONE[luck >= 0].fill(luck=size(luck, unit), play=size(play, unit))
    else:
        story = _IN_COMPANY[luck >= 0, 0 if share == 100 else 1 if play > 0 else -1]
    if share == 100:
        text = translate("coach", "This result was luck. {story}")
    else:
        text = translate("coach", "About {share}% of this result was luck. {story}")
    return text.fill(share=share, story=story.fill(name=Name(seat)))
