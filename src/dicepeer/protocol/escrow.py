"""Peers keep each sealed move, encrypted for its maker, until the game is verified.

All else that an app keeps secret derives from its seed. So with these deposits, any copy of a
profile that holds the seed can play on, and make a whole reveal.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dicepeer.protocol import crypto
from dicepeer.protocol.insider import Insider
from dicepeer.protocol.messages import Message, SealedMove, Signed, move_commitments

BLOCK = 256
"""A move is padded to this many bytes, so that its length tells nothing."""
_BOX_SIZE = BLOCK + crypto.TAG_SIZE


@dataclass(frozen=True, slots=True)
class Deposit:
    commitment: bytes
    box: bytes


class Escrow:
    def __init__(self, deposits: Iterable[Deposit] = ()) -> None:
        self._deposits = {deposit.commitment: deposit for deposit in deposits}

    @property
    def deposits(self) -> tuple[Deposit, ...]:
        """Lists the deposits in the order in which they came."""
        return tuple(self._deposits.values())

    def beside(self, message: Message) -> list[Deposit]:
        """Lists the deposits that travel with this message."""
        return [self._deposits[c] for c in move_commitments(message) if c in self._deposits]

    def keep(self, message: Message, offered: Iterable[Deposit]) -> None:
        """Keeps those of a peer's deposits that belong to this message."""
        if commitments := move_commitments(message):
            for deposit in offered:
                if deposit.commitment in commitments and len(deposit.box) == _BOX_SIZE:
                    self._deposits.setdefault(deposit.commitment, deposit)

    def deposit(self, insider: Insider, message: Message) -> None:
        """Encrypts the moves behind a message that this insider has just signed."""
        for commitment, move in _behind(insider, message, insider.sealed):
            content = bytes([move.seat]) + move.move.encode()
            assert len(content) <= BLOCK, "a longer move would show its length"
            box = crypto.encrypt(insider.escrow_key(commitment), content.ljust(BLOCK, b"\0"))
            self._deposits[commitment] = Deposit(commitment, box)

    def recover(self, insider: Insider, journal: Iterable[Signed]) -> tuple[SealedMove, ...]:
        """Gives the moves behind this insider's messages, from its own memory or from deposits.

        A move that it remembers is left out if another copy sealed a different one.
        """
        found: list[SealedMove] = []
        for message in (signed.message for signed in journal):
            if message.app == insider.app and move_commitments(message):
                candidates = [*insider.sealed, *self._opened(insider, message)]
                found += dict(_behind(insider, message, candidates)).values()
        return tuple(found)

    def _opened(self, insider: Insider, message: Message) -> Iterator[SealedMove]:
        for deposit in self.beside(message):
            if content := crypto.decrypt(insider.escrow_key(deposit.commitment), deposit.box):
                yield SealedMove(message.step, content[0], content[1:].rstrip(b"\0").decode())


def _behind(
    insider: Insider, message: Message, moves: Iterable[SealedMove]
) -> Iterator[tuple[bytes, SealedMove]]:
    """Lists those of the moves that this message commits to, each with its commitment."""
    commitments = move_commitments(message)
    for move in moves if commitments else ():
        if move.step == message.step:
            commitment = insider.commitment_to(move, message.previous)
            if commitment in commitments:
                yield commitment, move
