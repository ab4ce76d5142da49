"""Stores every game that this profile has sat at: enough to resume it, or to write its record."""

import json
import sqlite3
import time
from typing import Any

from dicepeer.bots.units import Unit
from dicepeer.career.coins import Account
from dicepeer.career.history import Entry, Filing, Grade, Unproven
from dicepeer.protocol.codec import codec
from dicepeer.protocol.copies import COPIES
from dicepeer.protocol.escrow import Deposit
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.messages import SealedMove, Signed
from dicepeer.protocol.terms import Terms
from dicepeer.session.saved import SavedMatch
from dicepeer.store.database import Database
from dicepeer.store.stamps import Stamps
from dicepeer.store.wallet import Wallet


class Tables:
    def __init__(self, database: Database, wallet: Wallet) -> None:
        self._database, self._wallet = database, wallet
        self._stamps = Stamps(database.path.parent)

    def save(
        self, room: bytes, table: SavedMatch, written: int, account: Account, reserved: int
    ) -> None:
        """Adds to a table whose first `written` messages, and all that is behind them, are saved.

        With none written, it replaces whatever was there. `reserved` is what the room still
        reserves in the wallet, now that the account has taken over the rest.
        """
        table_id, now, filing = table.terms.table, time.time(), table.filing
        closed = filing is not None and filing.finding is not Finding.INCOMPLETE
        with (
            self._stamps.renewing(table_id, wanted=table.live and not closed) as stamp,
            self._wallet.entering(table_id, account, room, reserved) as db,
        ):
            db.execute(
                "INSERT OR IGNORE INTO tables (id, terms, seed, room, started, updated) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (table_id, codec(Terms).encode(table.terms), table.seed, room, now, now),
            )
            standing = now, COPIES.encode(table.copies), stamp, table.resigning
            db.execute(
                "UPDATE tables SET updated = ?, copies = ?, stamp = ?, resigning = ?, "
                "verdict = ?, places = ?, dice = ?, unproven = ? WHERE id = ?",
                (*standing, *_filing_columns(filing), table_id),
            )
            _add_messages(db, table, written)
            if closed:
                db.execute("DELETE FROM deposits WHERE table_id = ?", (table_id,))
        if closed:
            self._database.checkpoint()

    def load(self, table_id: bytes) -> SavedMatch:
        with self._database.transaction() as db:
            terms, seed, copies, stamp, resigning, *filing = db.execute(
                "SELECT terms, seed, copies, stamp, resigning, "
                "verdict, places, dice, unproven FROM tables WHERE id = ?",
                (table_id,),
            ).fetchone()
            journal, sealed, deposits = (
                db.execute(query, (table_id,)).fetchall()
                for query in (
                    "SELECT signed FROM messages WHERE table_id = ? ORDER BY number",
                    "SELECT step, seat, move FROM sealed_moves WHERE table_id = ? ORDER BY 1, 2",
                    "SELECT commitment, box FROM deposits WHERE table_id = ?",
                )
            )
        return SavedMatch(
            codec(Terms).decode(terms),
            seed,
            tuple(codec(Signed).decode(signed) for (signed,) in journal),
            tuple(SealedMove(*row) for row in sealed),
            tuple(Deposit(*row) for row in deposits),
            COPIES.decode(copies),
            self._stamps.holds(stamp),
            bool(resigning),
            _filing(*filing),
        )

    def grade(self, table_id: bytes, grade: Grade) -> None:
        """Nothing is kept for a table that is not here."""
        with self._database.transaction() as db:
            insert = "INSERT OR REPLACE INTO grades SELECT id, ?, ? FROM tables WHERE id = ?"
            db.execute(insert, (grade.unit, grade.cost, table_id))

    def players(self) -> list[tuple[bytes, str]]:
        """Each key that has sat at a table here, with each name that it has used."""
        with self._database.transaction() as db:
            return db.execute("SELECT key, name FROM players").fetchall()

    def entries(self, most: int = -1, skip: int = 0) -> list[Entry]:
        """The latest first."""
        return self._entries("1", most=most, skip=skip)

    def unfinished(self, most: int = -1) -> list[Entry]:
        return self._entries("verdict IS NULL", most=most)

    def entry(self, table_id: bytes) -> Entry | None:
        return next(iter(self._entries("id = ?", table_id)), None)

    def shared_with(self, key: bytes) -> list[Entry]:
        return self._entries("instr(terms, ?)", key)

    def _entries(
        self, condition: str, *values: object, most: int = -1, skip: int = 0
    ) -> list[Entry]:
        with self._database.transaction() as db:
            rows = db.execute(
                "SELECT terms, room, started, updated, unit, cost, verdict, places, dice, unproven "
                f"FROM tables LEFT JOIN grades ON table_id = id WHERE {condition} "
                "ORDER BY updated DESC LIMIT ? OFFSET ?",
                (*values, most, skip),
            ).fetchall()
        return [_entry(*row) for row in rows]


def _add_messages(db: sqlite3.Connection, table: SavedMatch, written: int) -> None:
    table_id = table.terms.table
    if not written:
        for part in ("messages", "sealed_moves", "deposits"):
            db.execute(f"DELETE FROM {part} WHERE table_id = ?", (table_id,))
        players = [(app.key, app.seats[0].name) for app in table.terms.apps]
        db.executemany("INSERT OR IGNORE INTO players VALUES (?, ?)", players)
    numbered = enumerate(map(codec(Signed).encode, table.journal), written)
    db.executemany("INSERT INTO messages VALUES (?, ?, ?)", [(table_id, *row) for row in numbered])
    db.executemany(
        "INSERT INTO sealed_moves VALUES (?, ?, ?, ?)",
        [(table_id, move.step, move.seat, move.move) for move in table.sealed],
    )
    db.executemany(
        "INSERT INTO deposits VALUES (?, ?, ?)",
        [(table_id, deposit.commitment, deposit.box) for deposit in table.deposits],
    )


def _filing_columns(filing: Filing | None) -> tuple[str | None, ...]:
    if filing is None:
        return None, None, None, None
    return filing.finding, json.dumps(filing.places), json.dumps(filing.dice), filing.unproven


def _filing(verdict: str | None, places: str, dice: str, unproven: str | None) -> Filing | None:
    if verdict is None:
        return None
    counts = {who: tuple(faces) for who, faces in json.loads(dice).items()}
    how = Unproven(unproven) if unproven else None
    return Filing(Finding(verdict), tuple(json.loads(places)), counts, how)


def _entry(
    terms: bytes,
    room: bytes,
    started: float,
    updated: float,
    unit: str | None,
    cost: float | None,
    *filed: Any,
) -> Entry:
    listed = codec(Terms).decode(terms), room, started, updated
    grade = Grade(Unit(unit), cost) if unit else None
    if (it := _filing(*filed)) is None:
        return Entry(*listed, None, (), {}, grade)
    return Entry(*listed, it.finding, it.places, it.dice, grade, it.unproven)
