"""Describes how a profile's games went, as its history lists them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from dicepeer.bots.units import Unit
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.terms import Terms


@dataclass(frozen=True, slots=True)
class Grade:
    """What the player's mistakes in a game cost, on average over its choices, if it had any."""

    unit: Unit
    cost: float | None


class Unproven(StrEnum):
    """How a game came to a result although its record is incomplete."""

    PLAYED_OUT = "played_out"
    """It was played to its end, and only a reveal is missing."""
    FORFEIT = "forfeit"
    """This player was left alone, and claimed it."""


@dataclass(frozen=True, slots=True)
class Filing:
    """How a game that is no longer in play went."""

    finding: Finding
    places: tuple[int | None, ...]
    """Of each app's person, once the game has ended."""
    dice: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """How often each face came up, by who threw."""
    unproven: Unproven | None = None

    @property
    def ended(self) -> bool:
        """Says whether play came to its end, rather than being given up."""
        return self.finding is not Finding.INCOMPLETE or self.unproven is Unproven.PLAYED_OUT

    @property
    def forfeit(self) -> bool:
        return self.unproven is Unproven.FORFEIT


@dataclass(frozen=True, slots=True)
class Entry:
    """A table as the history lists it, with the fields of its filing."""

    terms: Terms
    room: bytes
    started: float
    updated: float
    finding: Finding | None
    """None while the game is unfinished."""
    places: tuple[int | None, ...]
    dice: Mapping[str, tuple[int, ...]]
    grade: Grade | None = None
    """None until the game has been reviewed."""
    unproven: Unproven | None = None

    def others(self, own_key: bytes) -> tuple[str, ...]:
        """Names everyone who was seated, but for the owner of this key."""
        chairs, ours = self.terms.chairs, self.terms.app_of(own_key)
        own = next((chair for chair in chairs if chair.app == ours), None)
        return tuple(chair.name for chair in chairs if chair is not own)

    @property
    def resumable(self) -> bool:
        return self.finding is None

    @property
    def completable(self) -> bool:
        """Says whether the others may yet come back with what the record lacks."""
        return self.finding is Finding.INCOMPLETE and len(self.terms.apps) > 1

    @property
    def played_out(self) -> bool:
        """Says whether its places count in the scores that are kept."""
        ended = self.finding is Finding.VERIFIED or self.unproven is Unproven.PLAYED_OUT
        return ended and not self.called_off

    @property
    def called_off(self) -> bool:
        return self.finding is Finding.VERIFIED and not any(self.places)


@dataclass(frozen=True, slots=True)
class Resumable:
    """An unfinished game or, with no match, a room that was left open between games."""

    room: bytes
    match: bytes | None
    game: str
    others: tuple[str, ...]
    """The names of everyone else who is seated there."""
    updated: float
    correspondence: bool = False
