"""Counts a player's coins and XP: what each table has done to them, and what that adds up to."""

from dataclasses import dataclass
from datetime import date

from dicepeer import games
from dicepeer.protocol.terms import Terms
from dicepeer.rules.text import Text, translate

FULL = 1000
"""A new wallet, and one that has been topped up."""
LOW = 100


@dataclass(frozen=True, slots=True)
class Account:
    """What one table has done to the wallet so far."""

    coins: int = 0
    """Won or, if negative, lost."""
    held: int = 0
    """Set aside, so that no other table can have them."""
    xp: int = 0
    riding: int = 0
    """Of the coins lost so far, those in a bet or a pot that is not yet decided."""


@dataclass(frozen=True, slots=True)
class TiedUp:
    """The coins at one unfinished table."""

    terms: Terms
    held: int
    riding: int

    @property
    def words(self) -> Text:
        held, riding, game = self.held, self.riding, self.terms.game
        if held:
            text = translate("store", "%n coins are set aside for your game of {game}.", None, held)
        else:
            text = translate("store", "%n coins are riding on your game of {game}.", None, riding)
        return text.fill(game=games.about(game).name if game in games.IDS else game)


@dataclass(frozen=True, slots=True)
class Balance:
    coins: int
    """Those that are set aside included."""
    tied_up: tuple[TiedUp, ...]
    """The latest table first."""
    xp: int
    topped_up: frozenset[date]
    """The days on which it was. A clock that was wrong may have put one in the future."""
    reserved: int = 0
    """Promised to a game or a bet that is not on disk yet."""

    @property
    def held(self) -> int:
        return sum(table.held for table in self.tied_up)

    @property
    def riding(self) -> int:
        """Gives the coins in undecided bets and pots. They have left the wallet, but may return."""
        return sum(table.riding for table in self.tied_up)

    @property
    def free(self) -> int:
        """Gives what can be brought to a new table."""
        return max(0, self.coins - self.held - self.reserved)

    @property
    def top_up(self) -> int:
        return FULL - self.coins - self.riding

    def why_no_top_up(self, today: date) -> Text | None:
        if self.coins < LOW <= self.coins + self.riding:
            reason = translate("store", "{tied_up} Finish it before you top up.")
            return reason.fill(tied_up=max(self.tied_up, key=lambda table: table.riding).words)
        if self.top_up <= FULL - LOW:
            reason = translate("store", "Only a wallet with under {low} coins can be topped up.")
            return reason.fill(low=LOW)
        if today in self.topped_up:
            return translate("store", "You have topped up today. Come back tomorrow.")
        return None
