"""One ball on one hole: which clubs it allows, where each face sends it, and what that costs.

The table, the bag's preview, the bot and the solver all ask here, so they cannot disagree.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from dicepeer.games.golf.course import SHORT_GAME, YARD, Feet, Hole, Terrain
from dicepeer.rules.text import Text, translate


class Club(StrEnum):
    DRIVER = "driver"
    WOOD = "wood"
    LONG_IRON = "long-iron"
    MID_IRON = "mid-iron"
    SHORT_IRON = "short-iron"
    WEDGE = "wedge"
    PUTTER = "putter"


FULL_SWING_YARDS = {
    Club.DRIVER: (140, 225, 245, 260, 275, 295),
    Club.WOOD: (125, 195, 210, 220, 230, 245),
    Club.LONG_IRON: (110, 168, 176, 184, 192, 200),
    Club.MID_IRON: (95, 138, 144, 150, 156, 162),
    Club.SHORT_IRON: (75, 107, 111, 115, 119, 123),
    Club.WEDGE: (50, 74, 77, 80, 83, 86),
}
SHORT_GAME_PERCENT = {
    Club.WEDGE: (55, 84, 94, 103, 110, 120),
    Club.PUTTER: (65, 85, 94, 104, 112, 122),
}
LIE_PERCENT = {Terrain.ROUGH: 85, Terrain.SAND: 70}

DROPS: Feet = 1
CONCEDED: Feet = 3
MOST_OVER_PAR = 5


class Finish(StrEnum):
    """How a hole ends for a ball."""

    HOLED = auto()
    CONCEDED = auto()
    PICKED_UP = auto()


class Landing(NamedTuple):
    at: Feet
    terrain: Terrain
    finish: Finish | None


class Ball(NamedTuple):
    at: Feet = 0
    strokes: int = 0
    finish: Finish | None = None


def in_short_game(hole: Hole, at: Feet) -> bool:
    return hole.to_pin(at) <= SHORT_GAME


def rule_against(hole: Hole, at: Feet, club: Club) -> Text | None:
    lie = hole.terrain(at)
    if lie is Terrain.GREEN:
        return None if club is Club.PUTTER else translate("golf", "On the green you must putt.")
    if club is Club.PUTTER:
        return translate("golf", "The putter is only for the green.")
    if in_short_game(hole, at) and club is not Club.WEDGE:
        return translate("golf", "Within 60 yards of the pin you must chip with the wedge.")
    if club is Club.DRIVER and lie is not Terrain.TEE:
        return translate("golf", "The driver is only for the tee.")
    return None


def clubs_for(hole: Hole, at: Feet) -> list[Club]:
    return [club for club in Club if not rule_against(hole, at, club)]


def carries(hole: Hole, at: Feet, club: Club) -> list[Feet]:
    """A full swing is rounded to a yard, and a chip or a putt to a foot, as the bag prints them."""
    lie = LIE_PERCENT.get(hole.terrain(at), 100)
    if in_short_game(hole, at):
        left = hole.to_pin(at)
        return [_rounded(left * share * lie, 100 * 100) for share in SHORT_GAME_PERCENT[club]]
    return [YARD * _rounded(yards * lie, 100) for yards in FULL_SWING_YARDS[club]]


def _rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def landings(hole: Hole, at: Feet, club: Club) -> list[Landing]:
    """Lists a landing for each face, shortest first. A ball past the pin plays back."""
    way = 1 if at < hole.pin else -1
    spots = [at + way * carry for carry in carries(hole, at, club)]
    return [Landing(spot, hole.terrain(spot), _finish(hole.to_pin(spot), club)) for spot in spots]


def _finish(left: Feet, club: Club) -> Finish | None:
    """Only a putt drops from a foot away, or is conceded. Another shot must stop on the cup."""
    if club is not Club.PUTTER:
        return None if left else Finish.HOLED
    if left <= DROPS:
        return Finish.HOLED
    return Finish.CONCEDED if left <= CONCEDED else None


def played(hole: Hole, ball: Ball, landing: Landing) -> Ball:
    """Gives the ball after a stroke, with any penalty or conceded putt counted."""
    wet = landing.terrain is Terrain.WATER
    at = ball.at if wet else landing.at
    strokes = ball.strokes + 1 + (wet or landing.finish is Finish.CONCEDED)
    limit = hole.par + MOST_OVER_PAR
    if strokes > limit or (strokes == limit and not landing.finish):
        return Ball(at, limit, Finish.PICKED_UP)
    return Ball(at, strokes, landing.finish)


def boldest(hole: Hole, at: Feet) -> Club:
    """Gives the club that goes for the pin.

    Its sound hits end nearest to it, whatever they land in.
    """

    def miss(club: Club) -> Feet:
        return sum(hole.to_pin(landing.at) for landing in landings(hole, at, club)[1:])

    return min(clubs_for(hole, at), key=miss)
