"""What an expert's values, and so a review's, are counted in."""

from enum import StrEnum


class Unit(StrEnum):
    CHANCE = "chance"
    """Of winning, from 0 to 1. A shared win is split."""
    POINTS = "points"
    """At a house table, those of the seat's latest round, and 0 before its first bet."""
    COINS = "coins"
    STROKES = "strokes"
    """Counted below zero, as are turns, since fewer are better."""
    TURNS = "turns"
