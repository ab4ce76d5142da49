"""The strengths of the bots."""

from enum import StrEnum

SITTING = 10
"""The rounds that a bot plays at a house table."""


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"
