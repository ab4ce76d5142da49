"""Keeps coins and XP as a ledger with one account a table. Entering one twice changes nothing.

Before a room promises coins to anyone, it reserves them here, so that no other room can. Only one
process plays from a profile, so reservations are kept in memory, and a crash leaves none behind.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from dicepeer.career.coins import FULL, Account, Balance, TiedUp
from dicepeer.protocol.codec import codec
from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.store.database import Database


class Wallet:
    """Keeps the coins and the XP. Any thread may use it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._reserved: dict[bytes, int] = {}
        self._lock = threading.RLock()
        self.recount()

    @property
    def balance(self) -> Balance:
        return self.balance_for(b"")

    def balance_for(self, room: bytes) -> Balance:
        """Gives the balance as one room sees it, to which its own reservation is free."""
        with self._lock:
            others = sum(coins for holder, coins in self._reserved.items() if holder != room)
            return replace(self._counted, reserved=others) if others else self._counted

    def reserve(self, room: bytes, coins: int) -> None:
        """Sets what a room has reserved. Raises `Problem` if that would take coins twice."""
        with self._lock:
            if coins > max(free := self.balance_for(room).free, self._reserved.get(room, 0)):
                reason = translate(
                    "table", "That table needs {needed} coins, and you have {coins}."
                )
                raise Problem(reason.fill(needed=coins, coins=free))
            self._set_reserved(room, coins)

    def recount(self) -> None:
        with self._database.transaction() as db:
            self._counted = _balance(db)

    def account(self, table_id: bytes) -> Account:
        with self._database.transaction() as db:
            return _account(db, table_id) or Account()

    @contextmanager
    def entering(
        self, table_id: bytes, account: Account, room: bytes, reserved: int
    ) -> Iterator[sqlite3.Connection]:
        """Enters an account in one transaction with the messages that it follows from."""
        with self._database.transaction() as db:
            yield db
            if account != _account(db, table_id):  # most moves must not cost a count of them all
                entry = table_id, account.coins, account.held, account.xp, account.riding
                db.execute("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?)", entry)
                self._commit(db, room, reserved)

    def top_up(self, today: date) -> None:
        """Refills a wallet that is low. Raises `Problem`."""
        with self._database.transaction() as db:
            balance = _balance(db)
            if reason := balance.why_no_top_up(today):
                raise Problem(reason)
            db.execute("INSERT INTO top_ups VALUES (?, ?)", (today.isoformat(), balance.top_up))
            self._commit(db)

    def _commit(self, db: sqlite3.Connection, room: bytes = b"", reserved: int = 0) -> None:
        """Changes the balance and a reservation as one, before any other transaction can begin."""
        counted = _balance(db)
        db.commit()
        with self._lock:
            self._counted = counted
            self._set_reserved(room, reserved)

    def _set_reserved(self, room: bytes, coins: int) -> None:
        self._reserved.pop(room, None)
        if coins:
            self._reserved[room] = coins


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
