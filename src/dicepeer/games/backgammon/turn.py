"""A turn of backgammon taken one step at a time, with the rule behind every refusal."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from dicepeer.games.backgammon.board import (
    BAR,
    HOME,
    OFF,
    Packed,
    Sides,
    opposite,
    pack,
    rearmost,
    results,
    strides,
    taken,
    unpack,
)
from dicepeer.rules import plays
from dicepeer.rules.dice import Faces
from dicepeer.rules.errors import Illegal
from dicepeer.rules.plays import Hop, Piece, Place, Play, Step, captures, complete
from dicepeer.rules.text import Text, translate

_ENTER_FIRST = translate(
    "backgammon", "A checker on the bar must enter before anything else moves."
)


@dataclass(frozen=True)
class Turn(plays.Turn):
    before: Sides

    @cached_property
    def board(self) -> Packed:
        return taken(pack(self.before), self.play)

    @cached_property
    def sides(self) -> Sides:
        return unpack(self.board, self.before)

    def steps(self) -> Iterator[Step]:
        theirs = self.sides[1]
        for die in dict.fromkeys(self.unspent):
            for hop, _, _ in strides(self.board, die):
                yield Step(hop, (die,), hop.end != OFF and theirs[opposite(hop.end)] == 1)

    def unfinished(self) -> Text | None:
        legal = results(self.before, self.dice)
        if not legal or (self.board in legal and not any(self.steps())):
            return None
        if len(self.dice) > 2:
            return translate(
                "backgammon", "You must play as many of a double’s four moves as you can."
            )
        if any(len(play) == 2 for play in legal.values()):
            return translate("backgammon", "You must play both numbers when there is a way to.")
        if self.done:
            return translate(
                "backgammon", "Only one can be played, so you must play the higher number."
            )
        return translate("backgammon", "You must play a number when you can.")

    def pinned(self, place: Place) -> Text:
        if rule := self._cannot_start(place):
            return rule
        if place <= max(self.unspent):
            return self.forbids(Hop(place, OFF))
        return translate("backgammon", "This checker is blocked by two or more enemy checkers.")

    def forbids(self, hop: Hop) -> Text:
        if rule := self._cannot_start(hop.start):
            return rule
        (mine, theirs), dice, length = self.sides, self.unspent, hop.start - hop.end
        if length <= 0:
            return translate("backgammon", "Checkers move only forwards, towards your home board.")
        if hop.end == OFF and rearmost(mine) not in HOME:
            return translate(
                "backgammon", "All fifteen checkers must be home before any bears off."
            )
        if hop.end == OFF and length < max(dice):
            return translate(
                "backgammon", "A larger number bears off only from the farthest point."
            )
        if hop.end != OFF and theirs[opposite(hop.end)] > 1:
            rule = translate("backgammon", "Two or more enemy checkers block point {point}.")
            return rule.fill(point=hop.end)
        if not any(length == sum(dice[:count]) for count in range(2, len(dice) + 1)):
            rule = translate(
                "backgammon", "That is %n pips, and you have {dice} to play.", None, length
            )
            return rule.fill(dice=dice)
        if mine[BAR] > 1:
            return _ENTER_FIRST
        return translate(
            "backgammon", "The way is blocked: each number must land on an open point."
        )

    def _cannot_start(self, place: Place) -> Text | None:
        mine = self.sides[0]
        if place == OFF:
            return translate("backgammon", "A checker that is borne off stays off.")
        if not mine[place]:
            if place == BAR:
                return translate("backgammon", "You have no checker on the bar.")
            return translate("backgammon", "You have no checker on point {point}.").fill(
                point=place
            )
        if not self.unspent:
            return translate("backgammon", "A roll gives two moves, or four on doubles.")
        return _ENTER_FIRST if mine[BAR] and place != BAR else None

    def pieces(self) -> Iterator[Piece]:
        for seat, side in sorted(zip((self.seat, 1 - self.seat), self.sides, strict=True)):
            for place, count in enumerate(side):
                yield from (Piece(seat, place, rank) for rank in range(count))


def spelled_out(turn: Turn, play: Play) -> Turn:
    """Makes a play whose hops may come in any order, and may each cover several dice.

    As in the usual shorthand, a long hop hits nothing on its way unless it has to.
    """
    readings = [way for dice in _orders(turn.dice) if (way := _cut(play, dice))] or [play]
    made = []
    for reading in readings:
        with suppress(Illegal):
            made.append(complete(turn, reading))
    if not made:
        return complete(turn, readings[0])
    plainest = min(made, key=lambda way: captures(way.done))
    if any(w.board != plainest.board and captures(w.done) == captures(plainest.done) for w in made):
        raise Illegal(
            translate("backgammon", "That could hit either of two blots. Give each step.")
        )
    return plainest


def _orders(dice: Faces) -> list[Faces]:
    return list(dict.fromkeys(permutations(dice)))


def _cut(play: Play, dice: Faces) -> Play | None:
    """Cuts a play into one hop a die, farthest first, if the dice fit it in this order."""
    hops, unspent = [], iter(dice)
    for place, end in play:
        if place == end:
            return None
        while place > end and (die := next(unspent, None)):
            hops.append(Hop(place, place := max(place - die, OFF)))
        if place != end:
            return None
    return tuple(sorted(hops, reverse=True))
