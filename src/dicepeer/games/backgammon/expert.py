"""Values a play by the chance to win: expectimax, over `bgsage` or else a network of our own."""

from collections.abc import Sequence

import numpy as np

from dicepeer.bots.chances import Floats, feature_rows, normalised, shipped
from dicepeer.bots.expert import Expert, Measure
from dicepeer.bots.search import Branch, Search, Situation, Tree
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.games.backgammon import sage
from dicepeer.games.backgammon.board import BAR, CHECKERS, HOME, OFF, PLACES, Sides, results, unpack
from dicepeer.games.backgammon.rules import State, numbers
from dicepeer.rules.dice import Faces, outcomes
from dicepeer.rules.due import Roll, Sight
from dicepeer.rules.plays import Play

_PLACES = np.array(PLACES, np.float32)
_GAPS = _PLACES[:, None] + _PLACES - BAR
_SHOTS = ((_GAPS > 0) * ((_GAPS <= 6) / 3 + (_GAPS <= 12) / 10)).astype(np.float32)
"""Roughly how often a checker on one place hits a blot on another, each in its own numbering."""
_OWN_NETWORK = shipped("backgammon")


def branches(sides: Sides, dice: Faces) -> list[Branch[Sides]]:
    ends = [unpack(board, sides) for board in results(sides, dice)]
    return [(end[::-1], True) for end in ends or [sides]]


def result(sides: Sides) -> tuple[float, float] | None:
    return (0, 1) if sides[1][OFF] == CHECKERS else None


def features(boards: Sequence[Sides]) -> Floats:
    counts = sage.counts(boards).astype(np.float32)
    points, pips = counts[..., 1:BAR], counts @ _PLACES
    rearmost = ((counts > 0) * _PLACES).max(axis=2)
    contact = rearmost.sum(axis=1, keepdims=True) > BAR
    effective = pips + 7 + counts[..., 1:4] @ np.array([2, 1, 0.5], np.float32)
    lead = (effective[:, 1:] - effective[:, :1] + 4) / np.sqrt(effective.sum(axis=1, keepdims=True))
    risks = (points == 1) * ((counts[:, ::-1] > 0).astype("f4") @ _SHOTS)[..., 1:BAR].clip(0, 0.7)
    closed = (points[..., : len(HOME)] > 1).sum(axis=2)
    return feature_rows(
        points == 1,
        points > 1,
        (points - 2).clip(0) / 2,
        counts[..., BAR] / 2,
        counts[..., BAR] * closed[:, ::-1] / 4,
        counts[..., OFF] / 5,
        (counts[..., HOME.stop :] @ (_PLACES[HOME.stop :] - len(HOME))) / 40,
        pips / 60 - 2,
        closed / 3,
        risks.sum(axis=2) * closed[:, ::-1] / 3,
        risks @ (BAR - _PLACES[1:BAR]) / 8,
        contact,
        lead * contact / 2,
        lead * ~contact,
    )


def _guess(boards: Sequence[Sides]) -> Array:
    return sage.chances(boards) if sage.engine() else normalised(_OWN_NETWORK(features(boards)))


def _read(s: State) -> Situation[Sides, Faces]:
    return Situation(s.sides, numbers(s.roll) if s.roll else (), s.seat, s.playing)


TREE = Tree([(numbers(roll), ways / 36) for roll, ways in outcomes(2)], branches, result, _guess)
_SEARCH = Search(TREE, _read, widths=(8,))


def standings(sight: Sight[State, None, Play]) -> list[float]:
    """Gives each seat's chance to win.

    Until the opening roll is decided, neither seat has the dice.
    """
    opening = isinstance(sight.position, Roll) and sight.position.seat is None
    return [0.5, 0.5] if opening else _SEARCH.standings(sight)


EXPERT: Expert[State, None, Play] = Expert(Measure(Unit.CHANCE), _SEARCH.values, standings)
