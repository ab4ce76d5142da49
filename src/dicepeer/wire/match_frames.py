"""Defines the frames that carry one match between its apps. Only signed messages enter a record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dicepeer.protocol.catch_up import Progress
from dicepeer.protocol.codec import codec
from dicepeer.protocol.copies import Copies
from dicepeer.protocol.escrow import Deposit, Escrow
from dicepeer.protocol.messages import Signed
from dicepeer.rules.tags import tagged

_BATCH_SIZE = 16 * 1024
"""The most bytes of messages in a frame. So few are checked without holding up the window."""


@tagged("messages")
@dataclass(frozen=True, slots=True)
class Messages:
    messages: tuple[Signed, ...]
    copies: Copies = ()
    """The live copies, as far as the sender knows."""
    deposits: tuple[Deposit, ...] = ()

    @property
    def table(self) -> bytes:
        return self.messages[0].message.table if self.messages else b""


@dataclass(frozen=True, slots=True)
class Wishes:
    """Holds what an app's player asks of a game in play. It is not signed, and binds nobody."""

    reading: bool = False
    """Its player is reading how to play, so no clock should run."""
    clock: bool = False
    call_off: bool = False
    """Its player offers to stop, at the head that it has come to."""


@dataclass(frozen=True, slots=True)
class Summary:
    """Says how far an app has come in a match, and whom it can reach."""

    progress: Progress
    connected: tuple[int, ...]
    """The apps that it is connected to. It is sent the others' messages at second hand."""
    away: tuple[int, ...]
    """Of those apps and its own, the ones whose bot is standing in."""
    copies: Copies
    """The live copies. It takes no more messages from any earlier one."""
    current: bool
    """It is the copy that it lists for its own app, so no other may be playing in its place."""
    wishes: Wishes


@tagged("status")
@dataclass(frozen=True, slots=True)
class Status:
    """Gives the sender's summary, as a question or as the answer to one."""

    summary: Summary
    number: int
    """It rises with each status that is sent, so that a stale one is known."""
    answers: int
    """The number of the question that this answers, or 0 if it is a question itself."""

    @property
    def table(self) -> bytes:
        return self.summary.progress.table


def batches(messages: Iterable[Signed], copies: Copies, escrow: Escrow) -> Iterator[Messages]:
    """Packs messages, with their deposits, into frames that stay well under the limit."""
    batch: list[Signed] = []
    deposits: list[Deposit] = []
    size = 0
    for signed in messages:
        beside = escrow.beside(signed.message)
        length = len(codec(Signed).encode(signed)) + sum(len(each.box) for each in beside)
        if batch and size + length > _BATCH_SIZE:
            yield Messages(tuple(batch), copies, tuple(deposits))
            batch, deposits, size = [], [], 0
        batch.append(signed)
        deposits += beside
        size += length
    if batch:
        yield Messages(tuple(batch), copies, tuple(deposits))
