"""The five gears, their dice, and what a shift between them costs."""

from collections import Counter

from dicepeer.games.gears.driving import NEUTRAL, Car
from dicepeer.rules.dice import Die
from dicepeer.rules.text import Text, translate

FACES = {
    1: (1, 1, 2, 2),
    2: (2, 3, 3, 4, 4, 4),
    3: (4, 5, 6, 6, 7, 7, 8, 8),
    4: (7, 8, 9, 10, 11, 12),
    5: (11, 12, 13, 14, 15, 16, 17, 18, 19, 20),
}
GEARS = tuple(FACES)
DICE = {
    gear: Die(tuple(Counter(faces)), tuple(Counter(faces).values()))
    for gear, faces in FACES.items()
}
NAMES = {
    1: translate("gears", "1st"),
    2: translate("gears", "2nd"),
    3: translate("gears", "3rd"),
    4: translate("gears", "4th"),
    5: translate("gears", "5th"),
}


def shift_cost(engaged: int, gear: int) -> int:
    """Going down one gear is free, and each further gear costs one wear."""
    return max(0, engaged - gear - 1)


def within_reach(engaged: int) -> tuple[int, ...]:
    """A car goes up at most one gear, so from neutral it has only 1st."""
    return GEARS[: engaged + 1]


def refusal(car: Car, gear: int) -> Text | None:
    """Gives the rule that keeps a car out of a gear, if there is one."""
    if gear not in GEARS:
        return translate("gears", "The gears are 1 to 5, not {gear}.").fill(gear=gear)
    if gear not in within_reach(car.gear):
        if car.gear == NEUTRAL:
            return translate("gears", "Every car must open in 1st gear.")
        reason = translate("gears", "Go up at most one gear a turn. You are in {engaged}.")
        return reason.fill(engaged=NAMES[car.gear])
    if (cost := shift_cost(car.gear, gear)) > car.wear:
        reason = translate("gears", "{engaged} to {gear} costs {cost} wear, and you have {wear}.")
        return reason.fill(engaged=NAMES[car.gear], gear=NAMES[gear], cost=cost, wear=car.wear)
    return None


def shifted(car: Car, gear: int) -> Car:
    return Car(car.wear - shift_cost(car.gear, gear), car.position, gear, car.stops)
