"""What the check of a record can come to."""

from enum import StrEnum


class Finding(StrEnum):
    INVALID = "invalid"
    UNSUPPORTED = "unsupported"
    CHEATED = "cheated"
    VERIFIED = "verified"
    INCOMPLETE = "incomplete"
