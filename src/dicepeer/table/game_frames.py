"""The frames that carry one game between its apps. Only signed messages enter a record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dicepeer.net.link import FRAME_LIMIT
from dicepeer.protocol.catch_up import Progress
from dicepeer.protocol.codec import codec
from dicepeer.protocol.messages import Signed


@dataclass(frozen=True, slots=True)
class Messages:
    table: bytes
    messages: tuple[Signed, ...]


@dataclass(frozen=True, slots=True)
class Status:
    progress: Progress
    linked: tuple[int, ...]
    """The apps that the sender has a link to. It is sent the others' messages at second hand."""
    away: tuple[int, ...]
    """Of those apps and its own, the ones whose bot is standing in."""


def batches(table: bytes, messages: Iterable[Signed]) -> Iterator[Messages]:
    """Packs messages into frames that stay well under the limit."""
    batch: list[Signed] = []
    size = 0
    for signed in messages:
        length = len(codec(Signed).encode(signed))
        if batch and size + length > FRAME_LIMIT // 2:
            yield Messages(table, tuple(batch))
            batch, size = [], 0
        batch.append(signed)
        size += length
    if batch:
        yield Messages(table, tuple(batch))
