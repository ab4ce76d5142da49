"""From the apps' shares to faces. One honest share makes the whole roll uniform."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

from dicepeer.protocol.crypto import SIZE, digest
from dicepeer.rules.dice import Die, FaceT, even_die

T = TypeVar("T")

_DRAWS = 256**SIZE


def roll(
    dice: Sequence[Die[FaceT]], table: bytes, step: int, shares: Sequence[bytes], owner: bytes = b""
) -> tuple[FaceT, ...]:
    """Shares go in app order. A secret roll also mixes in a key that only its owner knows."""
    source = digest("roll", table, step, tuple(shares), owner)
    draws = (int.from_bytes(digest("draw", source, number)) for number in count())
    return tuple(die.face_at(_below(die.total, draws)) for die in dice)


def _below(total: int, draws: Iterator[int]) -> int:
    """Rejects the draws past the last whole multiple of `total`, which would favour low faces."""
    return next(draw for draw in draws if draw < _DRAWS - _DRAWS % total) % total


def drawn_order(items: Sequence[T], table: bytes, step: int, shares: Sequence[bytes]) -> list[T]:
    """Shuffles the items by the joint dice. Each die picks the next seat from those that remain."""
    remaining = list(items)
    dice = [even_die(range(size)) for size in range(len(items), 0, -1)]
    return [remaining.pop(index) for index in roll(dice, table, step, shares)]
