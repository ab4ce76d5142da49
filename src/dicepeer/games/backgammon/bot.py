"""Values a backgammon play in pips, by the position that it leaves.

`python -m training.backgammon` fits the weights to how the `bgsage` engine ranks plays.
"""

from collections import defaultdict
from itertools import accumulate, product
from operator import neg, sub
from random import Random
from typing import NamedTuple

from dicepeer.bots.judge import Judge
from dicepeer.games.backgammon.board import (
    BAR,
    HOME,
    POINTS,
    Side,
    Sides,
    is_race,
    opposite,
    pips,
    rearmost,
    results,
    unpack,
)
from dicepeer.games.backgammon.rules import State, numbers
from dicepeer.rules.dice import D6
from dicepeer.rules.due import Sight
from dicepeer.rules.plays import Play


class Traits(NamedTuple):
    """What a player looks for in one side of a position, while the sides can still meet."""

    key_points: float
    """Points held from the 4 to the 7, with an enemy checker yet to pass them."""
    outer_points: float
    closed_points: float
    prime: float
    """The square of the longest row of points held."""
    high_anchor: float
    """A point held in the front of the other side's home board, or on its bar point."""
    back_checkers: float
    builders: float
    stacked: float
    buried: float
    on_bar: float
    trapped: float
    """Checkers on the bar, times the square of the points closed against them."""


class Danger(NamedTuple):
    """What the next roll may do to the side that has just moved, on average."""

    pips_lost: float
    trapped: float


WORTH = Traits(
    key_points=3.0,
    outer_points=8.8,
    closed_points=17.8,
    prime=1.3,
    high_anchor=2.1,
    back_checkers=-6.5,
    builders=1.9,
    stacked=-3.1,
    buried=-11.6,
    on_bar=-15.5,
    trapped=-0.2,
)
DANGER = Danger(pips_lost=1.7, trapped=0.4)
RACING = 40.4
"""What it is worth to break contact when well ahead, and costs when well behind."""
CLEAR_LEAD = 12


def _ways_to_hit() -> dict[int, list[tuple[int, tuple[int, ...]]]]:
    """Gives, for each distance, the rolls that cover it, as bits, by the stops made on the way."""
    rolls: dict[tuple[int, tuple[int, ...]], int] = defaultdict(int)
    for number, roll in enumerate(product(D6.faces, repeat=2)):
        for dice in (numbers(roll), numbers(roll)[::-1]):
            stops = tuple(accumulate(dice))
            for count, distance in enumerate(stops):
                rolls[distance, stops[:count]] |= 1 << number
    ways = defaultdict(list)
    for (distance, stops), bits in rolls.items():
        ways[distance].append((bits, stops))
    return dict(ways)


WAYS_TO_HIT = _ways_to_hit()


def shots(sides: Sides, blot: int) -> int:
    """Counts the rolls of 36 that could hit this blot, if no enemy checker had to enter first."""
    mine, theirs = sides
    rolls = 0
    for start in range(blot):
        if theirs[opposite(start)]:
            for bits, stops in WAYS_TO_HIT.get(blot - start, ()):
                if bits & ~rolls and all(mine[start + stop] < 2 for stop in stops):
                    rolls |= bits
    return rolls.bit_count()


def _closed(side: Side) -> int:
    return sum(side[point] > 1 for point in HOME)


def traits(mine: Side, theirs: Side) -> Traits:
    blocks = [point > opposite(rearmost(theirs)) and mine[point] > 1 for point in range(12)]
    return Traits(
        key_points=sum(blocks[4:8]),
        outer_points=sum(blocks[8:]),
        closed_points=_closed(mine),
        prime=max(map(len, bytes(blocks).split(b"\0"))) ** 2,
        high_anchor=max(mine[opposite(7) : opposite(3)]) > 1,
        back_checkers=sum(mine[opposite(3) :]),
        builders=sum(count not in (0, 2) for count in mine[5:12]),
        stacked=sum(count - 3 for count in mine[1:BAR] if count > 3),
        buried=mine[1] + mine[2] / 2,
        on_bar=mine[BAR],
        trapped=mine[BAR] * _closed(theirs) ** 2,
    )


def danger(sides: Sides) -> Danger:
    mine, theirs = sides
    chances = {blot: shots(sides, blot) / 36 for blot in POINTS if mine[blot] == 1}
    lost = sum(chance * opposite(blot) for blot, chance in chances.items())
    return Danger(lost, sum(chances.values()) * _closed(theirs) ** 2)


def _wastage(side: Side) -> float:
    """Ranks racing plays of equal pips: get home, take checkers off, and spread the rest."""
    crossings = sum(count * ((place + 5) // 6) for place, count in enumerate(side))
    outside = sum(count * (place - 6) for place, count in enumerate(side) if place > 6)
    gaps = sum(not side[point] for point in HOME if point < rearmost(side))
    piles = sum(side[point] ** 2 for point in HOME)
    return 3 * crossings + outside + 0.4 * gaps + 0.05 * piles


def amounts(sides: Sides) -> tuple[float, ...]:
    """Gives what is weighed for the side that has just moved: its lead, traits, safety and race."""
    mine, theirs = sides
    lead = pips(theirs) - pips(mine)
    edges = map(sub, traits(mine, theirs), traits(theirs, mine))
    if is_race(sides):
        return lead, *edges, *Danger(0, 0), max(-1, min(1, (lead - 4) / CLEAR_LEAD))
    return lead, *edges, *map(neg, danger(sides)), 0


def worth(sides: Sides, before: Sides) -> float:
    """Gives a position's worth to the side that has just moved."""
    if is_race(before):
        return -_wastage(sides[0])
    weighed = zip(amounts(sides), (1, *WORTH, *DANGER, RACING), strict=True)
    return sum(amount * weight for amount, weight in weighed)


def values(sight: Sight[State, None, Play], _: Random) -> list[tuple[Play, float]]:
    s = sight.state
    legal = results(s.sides, numbers(s.roll))
    return [(play, worth(unpack(board, s.sides), s.sides)) for board, play in legal.items()]


JUDGE = Judge(values, blur=12.0)
