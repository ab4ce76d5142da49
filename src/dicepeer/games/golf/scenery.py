"""A hole as seen from above, laid out from the same zones that the rules read.

Everything is in feet. A point's `x` is its place on the hole's line, and `y` grows to the golfer's
right. Bends only slide points sideways, so an outline crosses the line just where its zone ends.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from math import copysign, cos, dist, sin, tau
from random import Random
from typing import TypeAlias

from dicepeer.games.golf.course import YARD, Hole, Spread, Terrain, Woods, Zone

Point: TypeAlias = tuple[float, float]
Plant: TypeAlias = tuple[str, int, int, int]
"""A picture, its centre and its size. There are hundreds in each view, so they stay plain."""

FAIRWAY_REACH = 96
STREAM_REACH = 900
"""How far each spreads to either side of the line."""
TREE_SPACING = 88
_CORNERS = 36


@dataclass(frozen=True, slots=True)
class Patch:
    """A zone's outline, and the deeper or sunlit part inside it, as SVG paths."""

    terrain: Terrain
    outline: str
    heart: str


@dataclass(frozen=True, slots=True)
class Scenery:
    tee: Point
    pin: Point
    patches: tuple[Patch, ...]
    plants: tuple[Plant, ...]


@cache
def scenery(hole: Hole) -> Scenery:
    patches = tuple(
        Patch(zone.terrain, _path(outline(hole, zone)), _path(outline(hole, zone, _bank(zone))))
        for zone in hole.zones
    )
    patches = (Patch(Terrain.ROUGH, _path(_glade(hole)), ""), *patches)
    plants = (*_ripples(hole), *_trees(hole), *_crowds(hole))
    return Scenery(point(hole, 0), point(hole, hole.pin), patches, plants)


def point(hole: Hole, along: float, aside: float = 0) -> Point:
    """Places a point by its distance along the hole's line and aside from it.

    The line is a Bézier curve on the hole's bends, and runs straight on beyond its ends.
    """
    bends = hole.bends or (0,)
    pulls: list[float] = [bends[0], *bends, bends[-1]]
    share = min(1, max(0, along / hole.pin))
    while len(pulls) > 1:
        pulls = [a + (b - a) * share for a, b in pairwise(pulls)]
    return round(along, 1), round(pulls[0] * YARD + aside, 1)


def outline(hole: Hole, zone: Zone, inset: float = 0) -> list[Point]:
    """Gives the corners of a zone.

    Half a foot is added at each end, so that a ball on the last foot lies inside.
    """
    middle, half = (zone.near + zone.far) / 2, (zone.far - zone.near) / 2 + 0.5 - inset
    if zone.spread is Spread.ACROSS:
        corners = _stream(half)
    else:
        left, right = (reach - inset for reach in _reaches(zone))
        corners = _blob(zone, half, left, right)
    return [point(hole, middle + along, aside) for along, aside in corners]


def _glade(hole: Hole) -> list[Point]:
    """Outlines the lighter rough that leads the eye from the tee to the green."""
    half, corners = hole.green.far / 2 + 80, []
    for corner in range(_CORNERS):
        angle = tau * corner / _CORNERS
        along = hole.green.far / 2 + half * cos(angle)
        reach = 85 + min(along, 1200) / 18 + 12 * sin(along / 80 + angle)
        corners.append(point(hole, along, copysign(abs(sin(angle)) ** 0.5, sin(angle)) * reach))
    return corners


def _bank(zone: Zone) -> float:
    return min(14 if zone.terrain is Terrain.WATER else 5, (zone.far - zone.near) / 7)


def _reaches(zone: Zone) -> tuple[float, float]:
    """Says how far a zone reaches to the left of the line, and to its right."""
    length = zone.far - zone.near
    reach = {
        Terrain.FAIRWAY: min(FAIRWAY_REACH, 30 + length / 4),
        Terrain.SAND: 18 + length / 2.6,
        Terrain.WATER: 85 + length / 5,
    }.get(zone.terrain, 0.6 * length)
    lean = {Spread.LEFT: -0.5, Spread.RIGHT: 0.5}.get(zone.spread, 0)
    return reach * (1 - lean), reach * (1 + lean)


def _blob(zone: Zone, half: float, left: float, right: float) -> Iterator[Point]:
    """Outlines an oval, squarer if it is long, whose wobble dies away where it meets the line."""
    phase = zone.near % 17
    wobble = {Terrain.SAND: 0.2, Terrain.WATER: 0.14}.get(zone.terrain, 0.08)
    for corner in range(_CORNERS):
        angle = tau * corner / _CORNERS
        across = sin(angle)
        if zone.terrain is Terrain.FAIRWAY and half > 2 * FAIRWAY_REACH:
            along = half * cos(angle)
            swell = 1 + 0.14 * sin(along / 105 + phase + copysign(0.8, across))
            across = copysign(abs(across) ** 0.55, across) * swell
        else:
            swell = 1 + wobble * abs(across) * (sin(3 * angle + phase) + sin(5 * angle - phase) / 2)
            along, across = half * cos(angle) * swell, across * swell
        yield along, across * (right if across > 0 else left)


def _stream(half: float) -> Iterator[Point]:
    """Outlines a stream, down one bank and back up the other."""
    for bank in (1, -1):
        for aside in range(-bank * STREAM_REACH, bank * (STREAM_REACH + 1), bank * 60):
            yield _meander(aside) + bank * half * (0.8 + 0.2 * cos(aside / 70)), aside


def _meander(aside: float) -> float:
    return 30 * sin(aside / 75) - aside / 6


def _path(corners: Sequence[Point]) -> str:
    """Writes a closed Catmull-Rom curve, which passes through every corner."""
    ring = [complex(*corner) for corner in (corners[-1], *corners, *corners[:2])]
    curves = (
        (b + (c - a) / 6, c - (d - b) / 6, c)
        for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
    )
    steps = ("C" + " ".join(f"{p.real:.1f},{p.imag:.1f}" for p in curve) for curve in curves)
    return f"M{corners[0][0]},{corners[0][1]}{''.join(steps)}Z"


def _ripples(hole: Hole) -> Iterator[Plant]:
    for zone in hole.zones:
        if zone.terrain is Terrain.WATER and zone.spread is not Spread.ACROSS:
            left, right = _reaches(zone)
            for share, aside in (0.4, -0.6 * left), (0.6, 0.55 * right), (0.25, 0.15 * right):
                x, y = point(hole, zone.near + share * (zone.far - zone.near), aside)
                yield ("ripples", round(x), round(y), 44)


def _trees(hole: Hole) -> Iterator[Plant]:
    """Plants trees in groves, with tufts of long grass between them.

    The hole's name seeds where they stand.
    """
    random, is_clear = Random(hole.name), _clearing(hole)
    margin, breadth = 180 + hole.pin // 8, 200 + hole.pin // 3
    spacing = TREE_SPACING if hole.par > 3 else TREE_SPACING * 2 // 3
    rows, columns = range(-breadth, breadth, spacing), range(-margin, hole.pin + margin, spacing)
    for row, column in product(rows, columns):
        along, aside = (at + spacing * (random.random() - 0.5) * 0.8 for at in (column, row))
        size = round(spacing * (1.05 + 0.55 * random.random()))
        x, y = point(hole, along, aside)
        grove = sin(along / 130 + hole.yards) + cos(aside / 90 + along / 310) + abs(aside) / 400
        if grove > 0.25 and abs(aside) > 1.5 * spacing and is_clear(along, aside, size / 2):
            kind = hole.woods if random.random() < 0.7 else Woods.OAK
            yield (kind.value, round(x), round(y), size)
        elif is_clear(along, aside, 12) and abs(aside) < 330:
            yield ("tufts", round(x), round(y), 34)


def _crowds(hole: Hole) -> Iterator[Plant]:
    """Stands spectators round the back of the green, wherever they are off the line and dry."""
    green, is_clear = hole.green, _clearing(hole)
    middle, length = (green.near + green.far) / 2, green.far - green.near
    for step in (-7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7):
        angle = tau * step / 24
        along, aside = middle + (0.6 * length + 34) * cos(angle), (0.8 * length + 26) * sin(angle)
        if is_clear(along, aside, 12):
            x, y = point(hole, along, aside)
            yield ("crowd", round(x), round(y), 34)


def _clearing(hole: Hole) -> Callable[[float, float, float], bool]:
    """Tells whether a circle keeps off the tee and every zone."""

    def touches(zone: Zone, along: float, aside: float, radius: float) -> bool:
        middle, half = (zone.near + zone.far) / 2, (zone.far - zone.near) / 2 + radius
        if zone.spread is Spread.ACROSS:
            return abs(along - middle - _meander(aside)) < half - radius / 3
        reach = 1.2 * _reaches(zone)[aside > 0] + radius
        return ((along - middle) / (1.05 * half)) ** 4 + (aside / reach) ** 4 < 1

    return lambda along, aside, radius: (
        dist((along, aside), (0, 0)) > 45 + radius
        and not any(touches(zone, along, aside, radius) for zone in hole.zones)
    )
