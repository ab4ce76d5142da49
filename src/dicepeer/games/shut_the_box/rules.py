"""The rules of Shut the Box, in the order of play."""

from dataclasses import dataclass, replace
from functools import cache
from typing import TypeAlias

from dicepeer.rules.dice import Faces, d6, selections
from dicepeer.rules.due import Choose, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.house.session import Session, check_in_round, pay
from dicepeer.rules.text import translate
from dicepeer.rules.turns import Next, Turns

Tiles: TypeAlias = tuple[int, ...]

TILES = tuple(range(1, 10))
HIGH_TILES = frozenset({7, 8, 9})
SHUT_BONUS = 10
PAR = 35


@dataclass(frozen=True, slots=True)
class Shut:
    tiles: Tiles


@dataclass(frozen=True, slots=True)
class Throw:
    dice: int


@dataclass(frozen=True, slots=True)
class Box:
    open: Tiles = TILES
    roll: Faces = ()
    """The latest."""
    shut: Tiles = ()
    """The tiles that the latest roll has shut, once it has."""
    dice: int = 2
    """In the roll that is due."""

    @property
    def owed(self) -> int:
        """Gives the sum that is waiting to be shut, or that could not be."""
        return 0 if self.shut else sum(self.roll)


State: TypeAlias = Turns[Box]


def score(open_tiles: Tiles) -> int:
    return sum(TILES) - sum(open_tiles) + (0 if open_tiles else SHUT_BONUS)


def payout(bet: int, open_tiles: Tiles) -> int:
    return bet * score(open_tiles) // PAR


def may_roll_one(open_tiles: Tiles) -> bool:
    return HIGH_TILES.isdisjoint(open_tiles)


@cache
def ways_to_shut(open_tiles: Tiles, total: int) -> tuple[Tiles, ...]:
    return tuple(tiles for tiles in selections(open_tiles) if sum(tiles) == total)


def after_shutting(open_tiles: Tiles, tiles: Tiles) -> Tiles:
    return tuple(tile for tile in open_tiles if tile not in tiles)


def take_turn(s: State) -> Next:
    """Once 7, 8 and 9 are shut, the seat chooses one die or two before each roll."""
    return Choose(s, s.seat, throws, choose_dice) if may_roll_one(s.play.open) else roll(s)


def throws(_: State) -> list[Throw]:
    return [Throw(1), Throw(2)]


def choose_dice(s: State, move: object) -> Next:
    check_in_round(move)
    if not isinstance(move, Throw):
        raise Illegal(translate("shut-the-box", "First choose whether to roll one die or two."))
    return roll(s.with_play(replace(s.play, dice=move.dice)))


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(s.play.dice), landed)


def landed(s: State, faces: Faces) -> Next:
    """The turn ends when no open tiles add up to the roll."""
    s = s.with_play(replace(s.play, roll=faces, shut=()))
    return Choose(s, s.seat, shuts, shut) if shuts(s) else s.end_turn(s)


def shuts(s: State) -> list[Shut]:
    return [*map(Shut, ways_to_shut(s.play.open, s.play.owed))]


def shut(s: State, move: object) -> Next:
    check_in_round(move)
    box = s.play
    if not isinstance(move, Shut) or sum(move.tiles) != box.owed:
        reason = translate("shut-the-box", "Shut tiles that add up to the roll, {total}.")
        raise Illegal(reason.fill(total=box.owed))
    if len(set(move.tiles)) < len(move.tiles):
        raise Illegal(translate("shut-the-box", "There is only one tile of each number."))
    if closed := set(move.tiles).difference(box.open):
        reason = translate("shut-the-box", "The {tile} is shut already.")
        raise Illegal(reason.fill(tile=min(closed)))
    s = s.with_play(replace(box, open=after_shutting(box.open, move.tiles), shut=move.tiles))
    return take_turn(s) if s.play.open else s.end_turn(s)


def end_house_turn(s: Session[Box]) -> Next:
    return pay(s, payout(s.bet, s.play.open))
