"""Golf's own words: its clubs, its lies, its distances and its names for a score."""

from dicepeer.games.golf.course import YARD, Feet, Hole, Terrain
from dicepeer.games.golf.shots import Ball, Club, Finish, in_short_game
from dicepeer.rules.text import Text, translate

CLUBS = {
    Club.DRIVER: translate("golf", "Driver"),
    Club.WOOD: translate("golf", "Wood"),
    Club.LONG_IRON: translate("golf", "Long iron"),
    Club.MID_IRON: translate("golf", "Mid iron"),
    Club.SHORT_IRON: translate("golf", "Short iron"),
    Club.WEDGE: translate("golf", "Wedge"),
    Club.PUTTER: translate("golf", "Putter"),
}

LIES = {
    Terrain.TEE: translate("golf", "on the tee"),
    Terrain.FAIRWAY: translate("golf", "on the fairway"),
    Terrain.ROUGH: translate("golf", "in the rough"),
    Terrain.SAND: translate("golf", "in the sand"),
    Terrain.WATER: translate("golf", "in the water"),
    Terrain.GREEN: translate("golf", "on the green"),
}

_SCORES = {
    -3: translate("golf", "Albatross"),
    -2: translate("golf", "Eagle"),
    -1: translate("golf", "Birdie"),
    0: translate("golf", "Par"),
    1: translate("golf", "Bogey"),
    2: translate("golf", "Double bogey"),
    3: translate("golf", "Triple bogey"),
}


def measured(hole: Hole, at: Feet, length: Feet) -> int:
    """Measures in feet for the short game, and else in yards.

    It rounds up, so that 181 feet is not 60 yards.
    """
    return length if in_short_game(hole, at) else -(-length // YARD)


def distance(hole: Hole, at: Feet, length: Feet) -> Text:
    """Words a length, in the unit that a ball lying here is played in."""
    feet, yards = translate("golf", "{length} ft"), translate("golf", "{length} yd")
    return (feet if in_short_game(hole, at) else yards).fill(length=measured(hole, at, length))


def to_pin(hole: Hole, at: Feet) -> Text:
    return distance(hole, at, hole.to_pin(at))


def lying(hole: Hole, at: Feet) -> Text:
    text = translate("golf", "{distance} to the pin, {lie}")
    return text.fill(distance=to_pin(hole, at), lie=LIES[hole.terrain(at)])


def layout(hole: Hole) -> Text:
    """Describes the hole for those who cannot see it."""
    stretch = translate("golf", "{lie} from {near} to {far}")
    zones = tuple(
        stretch.fill(lie=LIES[zone.terrain], near=zone.yards[0], far=zone.yards[1])
        for zone in hole.zones
    )
    return translate("golf", "By yards from the tee, a ball lies {zones}.").fill(zones=zones)


def score_name(hole: Hole, ball: Ball) -> Text:
    if ball.finish is Finish.PICKED_UP:
        return translate("golf", "Picked up")
    if ball.strokes == 1:
        return translate("golf", "Hole in one")
    over = ball.strokes - hole.par
    return _SCORES.get(over) or translate("golf", "{over} over par").fill(over=over)
