"""Defines the frames by which a group's members come to hold the same results.

Two apps compare a digest of each evening, list the results of those that differ, and fetch the
records that they lack. Only a record counts, and only once its receiver has audited it.
"""

from dataclasses import dataclass
from typing import TypeAlias

from dicepeer.rules.tags import tagged

PART_SIZE = 48 * 1024


@tagged("evenings")
@dataclass(frozen=True, slots=True)
class Evenings:
    """Sums up the results that the sender holds of each of a group's evenings."""

    digests: tuple[tuple[bytes, bytes], ...]
    """Each evening's id, with a digest of its results."""
    asks: bool
    """The sender wants the same in return."""


@tagged("results")
@dataclass(frozen=True, slots=True)
class Results:
    """Lists the results that the sender holds of one evening."""

    date: int
    """When the evening began, in seconds. It is only ever shown."""
    held: tuple[tuple[bytes, bytes], ...]
    """Each match's id, with how full the sender's record of it is."""


@tagged("record-wanted")
@dataclass(frozen=True, slots=True)
class RecordWanted:
    """Asks for the part of a match's record that begins at this byte."""

    match: bytes
    start: int


@tagged("record-part")
@dataclass(frozen=True, slots=True)
class RecordPart:
    """Answers `RecordWanted`. A part of less than `PART_SIZE` is the last."""

    match: bytes
    start: int
    data: bytes


ResultFrame: TypeAlias = Evenings | Results | RecordWanted | RecordPart
