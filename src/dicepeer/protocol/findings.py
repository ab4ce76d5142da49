"""What the check of a record can come to."""

from enum import StrEnum, auto


class Finding(StrEnum):
    INVALID = auto()
    UNSUPPORTED = auto()
    CHEATED = auto()
    VERIFIED = auto()
    INCOMPLETE = auto()
