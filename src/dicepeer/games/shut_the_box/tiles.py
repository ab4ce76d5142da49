"""A box as a player sees it: tap tiles until they add up to the roll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from dicepeer.games.shut_the_box import rules
from dicepeer.games.shut_the_box.rules import TILES, Box, Shut, Throw, Tiles
from dicepeer.rules.dice import Faces, outcomes
from dicepeer.rules.notation import write_faces
from dicepeer.rules.text import Text, translate
from dicepeer.rules.turns import Drawn
from dicepeer.rules.view import Tap, Target

TOTALS = range(1, 13)

Gain: TypeAlias = Callable[[Tiles], Text]
"""Says what it would bring to leave these tiles open."""


@dataclass(frozen=True, slots=True)
class Tile:
    number: int
    open: bool
    picked: bool
    live: bool
    """It can help to complete the sum."""
    fresh: bool
    """The latest roll shut it."""


@dataclass(frozen=True, slots=True)
class BoxShown:
    tiles: tuple[Tile, ...]
    roll: Faces
    dice: int
    """In the next roll."""
    owed: int
    picked: Tiles
    stuck: bool
    score: int
    playable: tuple[int, ...]
    """The totals of the next roll that the open tiles can make."""
    percent: int
    """The chance of one of those."""


def draw_box(box: Box, taps: Sequence[Tap], gain: Gain, *, to_move: bool) -> Drawn:
    picked = _picked(taps)
    every_way = rules.ways_to_shut(box.open, box.owed) if box.owed else ()
    ways = [way for way in every_way if set(picked) <= set(way)]
    live = {tile for way in ways for tile in way}
    shown = BoxShown(
        tuple(Tile(n, n in box.open, n in picked, n in live, n in box.shut) for n in TILES),
        box.roll,
        box.dice,
        box.owed,
        picked,
        stuck=bool(box.owed) and not every_way,
        score=rules.score(box.open),
        playable=tuple(total for total in TOTALS if rules.ways_to_shut(box.open, total)),
        percent=_percent(box.open, box.dice),
    )
    if not to_move:
        return Drawn(shown)
    if not box.owed:
        thrown = tuple(Throw(int(tap.id.removeprefix("roll-"))) for tap in taps)
        advice = translate("shut-the-box", "Roll one die or two.")
        return Drawn(shown, advice, _throw_targets(box.open), thrown)
    advice = translate("shut-the-box", "Tap tiles that add up to {total}.").fill(total=box.owed)
    targets = tuple(_tile_target(box, tile, picked, ways, gain) for tile in box.open)
    return Drawn(shown, advice, targets, (Shut(picked),) if picked in ways else ())


def _picked(taps: Sequence[Tap]) -> Tiles:
    tapped = [tap.id for tap in taps]
    return tuple(tile for tile in TILES if tapped.count(f"tile-{tile}") % 2)


def _tile_target(box: Box, tile: int, picked: Tiles, ways: Sequence[Tiles], gain: Gain) -> Target:
    name, key = f"tile-{tile}", str(tile)
    if tile in picked:
        return Target(name, translate("shut-the-box", "Lift the {tile}").fill(tile=tile), key=key)
    label = translate("shut-the-box", "Shut the {tile}").fill(tile=tile)
    if not any(tile in way for way in ways):
        refusal = translate("shut-the-box", "No open tiles make {total} with {tiles}.")
        return Target(name, label, None, refusal.fill(total=box.owed, tiles=(*picked, tile)), key)
    highest = max(each for way in ways for each in way if each not in picked)
    preview = _outcome(box, (*picked, tile), gain)
    return Target(name, label, preview, key=key, suggested=tile == highest)


def _outcome(box: Box, tiles: Tiles, gain: Gain) -> Text:
    if lacking := box.owed - sum(tiles):
        return translate("shut-the-box", "Then {lacking} more").fill(lacking=lacking)
    return gain(rules.after_shutting(box.open, tiles))


def _percent(open_tiles: Tiles, dice: int) -> int:
    safe = (ways for roll, ways in outcomes(dice) if rules.ways_to_shut(open_tiles, sum(roll)))
    return round(100 * sum(safe) / int(6**dice))


def _throw_targets(open_tiles: Tiles) -> tuple[Target, ...]:
    percent = partial(_percent, open_tiles)
    chance, safer = translate("shut-the-box", "{percent}% to play on"), max((1, 2), key=percent)
    return tuple(
        Target(
            f"roll-{dice}",
            translate("shut-the-box", "Roll %n dice", None, dice),
            chance.fill(percent=percent(dice)),
            key=str(dice),
            suggested=dice == safer,
        )
        for dice in (1, 2)
    )


def sketch_box(box: Box, after_score: str = "") -> str:
    tiles = write_faces(tile if tile in box.open else "-" for tile in TILES)
    standing = f"Score {rules.score(box.open)}{after_score}"
    return f"[ {tiles} ]  {standing}" + (f"\nRolled: {box.owed}" if box.owed else "")
