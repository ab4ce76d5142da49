"""The strengths of the bots."""

from enum import StrEnum, auto

SITTING = 10
"""The rounds that a bot plays at a house table."""


class Level(StrEnum):
    RANDOM = auto()
    EASY = auto()
    NORMAL = auto()
    EXPERT = auto()
