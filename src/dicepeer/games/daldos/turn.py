"""A turn of Daldøs taken one step at a time, with the rule behind every refusal."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce

from dicepeer.games.daldos.boat import CAPTURED, DAL, Boat, by_both_dice, by_one_die
from dicepeer.rules import plays
from dicepeer.rules.dice import Faces, selections
from dicepeer.rules.plays import Hop, Piece, Place, Step
from dicepeer.rules.text import Text, translate

_ONLY_A_DAL = translate("daldos", "Only a dal, the 1, wakes a sleeping peg.")


@dataclass(frozen=True)
class Turn(plays.Turn):
    before: Boat

    @cached_property
    def boat(self) -> Boat:
        return reduce(Boat.after, self.play, self.before)

    @property
    def _resting(self) -> Place | None:
        """Gives the peg that has moved already, and so cannot take the other die."""
        return self.done[0].hop.end if self.done else None

    @property
    def _spendable(self) -> tuple[Faces, ...]:
        """Lists what can be spent next: either die, or both."""
        return selections(self.unspent)[1:]

    def steps(self) -> Iterator[Step]:
        for dice in self._spendable:
            for hop in self.boat.hops(dice, self._resting):
                yield Step(hop, dice, self.boat.has_enemy(hop.end))

    def unfinished(self) -> Text | None:
        if self.unspent and by_both_dice(self.before, self.dice):
            return translate(
                "daldos",
                "Both dice must be used if they can be: on two pegs, or as their sum on one.",
            )
        if not self.done and by_one_die(self.before, self.dice):
            return translate("daldos", "One of the dice can be used, so you must use it.")
        return None

    def pinned(self, place: Place) -> Text:
        return self._cannot_start(place) or translate(
            "daldos", "This peg could only land on one of your own."
        )

    def forbids(self, hop: Hop) -> Text:
        boat = self.boat
        if max(hop) not in boat.path or min(hop) not in boat.path:
            rule = translate(
                "daldos", "The holes run from 1 to {last}, and after that comes {next}."
            )
            return rule.fill(last=boat.path[-1], next=boat.ahead(boat.path[-1], 1))
        if reason := self._cannot_start(hop.start):
            return reason
        if hop.end <= boat.size < hop.start:
            return translate("daldos", "A peg never returns to its own row.")
        spent = [dice for dice in self._spendable if boat.ahead(hop.start, sum(dice)) == hop.end]
        if not spent:
            rule = translate(
                "daldos", "A peg moves forwards by a die or by the sum, and you have {dice}."
            )
            return rule.fill(dice=self.unspent)
        if hop.start in boat.mine.asleep and DAL not in spent[0]:
            return _ONLY_A_DAL
        return translate("daldos", "A peg cannot land on one of your own.")

    def _cannot_start(self, hole: Place) -> Text | None:
        if hole not in self.boat.mine.holes:
            return translate("daldos", "You have no peg in hole {hole}.").fill(hole=hole)
        if not self.unspent:
            return translate("daldos", "Both dice are spent.")
        if hole == self._resting:
            return translate("daldos", "A peg that takes both dice makes one move of their sum.")
        return _ONLY_A_DAL if hole in self.boat.mine.asleep and DAL not in self.unspent else None

    def pieces(self) -> Iterator[Piece]:
        for seat, pegs in ((self.seat, self.boat.mine), (1 - self.seat, self.boat.theirs)):
            holes = sorted(pegs.holes)
            yield from (Piece(seat, hole, asleep=hole in pegs.asleep) for hole in holes)
            yield from (Piece(seat, CAPTURED, rank) for rank in range(self.boat.size - len(holes)))
