"""All that one app keeps to itself at a table. Its reveal hands exactly this to everyone."""

from collections.abc import Iterable

from dicepeer.protocol import crypto
from dicepeer.protocol.messages import Reveal, SealedMove
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate


def share_commitment(table: bytes, app: int, step: int, share: bytes) -> bytes:
    """Commits to a share.

    A share is 32 random bytes, and so is its own salt. The same goes for a seed.
    """
    return crypto.digest("commit-share", table, app, step, share)


def move_commitment(table: bytes, app: int, step: int, seat: Seat, salt: bytes, move: str) -> bytes:
    return crypto.digest("commit-move", table, app, step, seat, salt, move)


class Insider:
    """Everything derives from the seed, by the step and the log that it is for."""

    def __init__(self, table: bytes, app: int, seed: bytes, sealed: Iterable[SealedMove] = ()):
        self.app = app
        self._table = table
        self._seed = seed
        self._sealed = {(move.step, move.seat): move for move in sealed}
        self._exchange_secret = crypto.derive(seed, "exchange", table)

    @property
    def sealed(self) -> tuple[SealedMove, ...]:
        return tuple(self._sealed.values())

    def reveal(self) -> Reveal:
        return Reveal(self._seed, tuple(move for _, move in sorted(self._sealed.items())))

    def seal(self, move: SealedMove) -> None:
        self._sealed[move.step, move.seat] = move

    def has_sealed(self, step: int, seat: Seat) -> bool:
        return (step, seat) in self._sealed

    def sealed_move(self, step: int, seat: Seat) -> str:
        if (step, seat) not in self._sealed:
            raise Illegal(translate("protocol", "Its reveal leaves out a sealed move."))
        return self._sealed[step, seat].move

    def seed_commitment(self) -> bytes:
        return crypto.digest("commit-seed", self._table, self.app, 0, self._seed)

    def exchange_key(self) -> bytes:
        return crypto.exchange_key(self._exchange_secret)

    def share(self, step: int, previous: bytes) -> bytes:
        """Gives the share that is committed to in this step."""
        return crypto.derive(self._seed, "share", step, previous)

    def share_commitment(self, step: int, previous: bytes) -> bytes:
        return share_commitment(self._table, self.app, step, self.share(step, previous))

    def move_commitment(self, step: int, previous: bytes, seat: Seat) -> bytes:
        return self.commitment_to(SealedMove(step, seat, self.sealed_move(step, seat)), previous)

    def commitment_to(self, sealed: SealedMove, previous: bytes) -> bytes:
        step, seat, salt = sealed.step, sealed.seat, self._salt(sealed.step, previous, sealed.seat)
        return move_commitment(self._table, self.app, step, seat, salt, sealed.move)

    def opened(self, step: int, previous: bytes, seat: Seat) -> tuple[bytes, str]:
        """Gives the salt and the move that were committed to in this step."""
        return self._salt(step, previous, seat), self.sealed_move(step, seat)

    def _salt(self, step: int, previous: bytes, seat: Seat) -> bytes:
        return crypto.derive(self._seed, "salt", step, previous, seat)

    def escrow_key(self, commitment: bytes) -> bytes:
        return crypto.derive(self._seed, "escrow", commitment)

    def roll_key(self, step: int) -> bytes:
        return crypto.derive(self._seed, "secret-roll", self._table, step)

    def whisper_key(self, step: int, previous: bytes, their_key: bytes) -> bytes:
        """Derives the same key from either end, so either app's seed can check a whisper."""
        shared = crypto.agree(self._exchange_secret, their_key)
        return crypto.derive(shared, "whisper", step, previous)
