"""The frames that carry one game between its apps. Only signed messages enter a record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dicepeer.net.link import FRAME_LIMIT
from dicepeer.protocol.catch_up import Progress
from dicepeer.protocol.codec import codec
from dicepeer.protocol.copies import Copies
from dicepeer.protocol.escrow import Deposit, Escrow
from dicepeer.protocol.messages import Signed


@dataclass(frozen=True, slots=True)
class Messages:
    table: bytes
    messages: tuple[Signed, ...]
    copies: Copies = ()
    """The live ones, as far as the sender knows."""
    deposits: tuple[Deposit, ...] = ()


@dataclass(frozen=True, slots=True)
class Status:
    progress: Progress
    linked: tuple[int, ...]
    """The apps that the sender has a link to. It is sent the others' messages at second hand."""
    away: tuple[int, ...]
    """Of those apps and its own, the ones whose bot is standing in."""
    copies: Copies
    """The sender takes no more messages from any earlier copy."""


def batches(
    table: bytes, messages: Iterable[Signed], copies: Copies, escrow: Escrow
) -> Iterator[Messages]:
    """Packs messages, with their deposits, into frames that stay well under the limit."""
    batch: list[Signed] = []
    deposits: list[Deposit] = []
    size = 0
    for signed in messages:
        beside = escrow.beside(signed.message)
        length = len(codec(Signed).encode(signed)) + sum(len(each.box) for each in beside)
        if batch and size + length > FRAME_LIMIT // 2:
            yield Messages(table, tuple(batch), copies, tuple(deposits))
            batch, deposits, size = [], [], 0
        batch.append(signed)
        deposits += beside
        size += length
    if batch:
        yield Messages(table, tuple(batch), copies, tuple(deposits))
