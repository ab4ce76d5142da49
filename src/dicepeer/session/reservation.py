"""Knows which of a match's coins are promised, and not yet held by its account on disk."""

from dataclasses import dataclass, replace

from dicepeer.career.accounts import account_of
from dicepeer.protocol.player import Player
from dicepeer.rules.seats import Seat
from dicepeer.session.saved import SavedMatch


@dataclass(frozen=True, slots=True)
class Bet:
    """Holds a bet at a house table that has been chosen, and has not reached the log."""

    seat: Seat
    position: object
    amount: int


@dataclass(frozen=True, slots=True)
class Reservation:
    stake: int = 0
    bet: Bet | None = None

    @staticmethod
    def to_open(saved: SavedMatch, player: Player) -> "Reservation":
        """Reserves what a game that is new, or was closed and is being reopened, will set aside."""
        if player.log.over or not (saved.is_new or saved.filing):
            return Reservation()
        return Reservation(account_of(player.ledger, None, seated=player.seated).held)

    @property
    def coins(self) -> int:
        return self.stake + (self.bet.amount if self.bet else 0)

    def once_saved(self, player: Player, *, reopening: bool) -> "Reservation":
        """Gives what stays reserved when the account, as it now stands, is on disk."""
        bet, runner = self.bet, player.log.runner
        waits = bet and runner and (runner.position == bet.position or player.chosen(bet.seat))
        return replace(self, stake=self.stake if reopening else 0, bet=bet if waits else None)
