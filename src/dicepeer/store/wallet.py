"""Coins and XP, as a ledger with one account a table. Entering an account twice changes nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from datetime import date

from dicepeer import games
from dicepeer.protocol.codec import codec
from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.store.database import Database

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

    @property
    def held(self) -> int:
        return sum(table.held for table in self.tied_up)

    @property
    def riding(self) -> int:
        """In bets and pots that are not yet decided. They have left the wallet, but may return."""
        return sum(table.riding for table in self.tied_up)

    @property
    def free(self) -> int:
        """What can be brought to a new table."""
        return max(0, self.coins - self.held)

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


class Wallet:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.recount()

    def recount(self) -> None:
        with self._database.transaction() as db:
            self.balance = _balance(db)

    def account(self, table_id: bytes) -> Account:
        with self._database.transaction() as db:
            return _account(db, table_id) or Account()

    @contextmanager
    def entering(self, table_id: bytes, account: Account) -> Iterator[sqlite3.Connection]:
        """A transaction, so that an account is on disk together with what it follows from."""
        with self._database.transaction() as db:
            yield db
            if account == _account(db, table_id):
                return  # as for most moves, which must not cost a count of every account
            entry = "INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?)"
            db.execute(entry, (table_id, *astuple(account)))
            balance = _balance(db)
        self.balance = balance

    def top_up(self, today: date) -> None:
        """Raises `Problem`."""
        with self._database.transaction() as db:
            balance = _balance(db)
            if reason := balance.why_no_top_up(today):
                raise Problem(reason)
            db.execute("INSERT INTO top_ups VALUES (?, ?)", (today.isoformat(), balance.top_up))
            balance = _balance(db)
        self.balance = balance


def _account(db: sqlite3.Connection, table_id: bytes) -> Account | None:
    query = "SELECT coins, held, xp, riding FROM accounts WHERE table_id = ?"
    row = db.execute(query, (table_id,)).fetchone()
    return row and Account(*row)


def _balance(db: sqlite3.Connection) -> Balance:
    won, xp = db.execute("SELECT total(coins), total(xp) FROM accounts").fetchone()
    rows = db.execute(
        "SELECT terms, held, riding FROM accounts JOIN tables ON id = table_id "
        "WHERE held OR riding ORDER BY updated DESC"
    )
    tied_up = tuple(TiedUp(codec(Terms).decode(terms), *coins) for terms, *coins in rows)
    top_ups = dict(db.execute("SELECT day, coins FROM top_ups"))
    days = frozenset(map(date.fromisoformat, top_ups))
    return Balance(FULL + int(won) + sum(top_ups.values()), tied_up, int(xp), days)
