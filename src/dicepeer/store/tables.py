"""Every table that this profile has sat at: enough to resume it, or to write its record."""

import json
import sqlite3
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any

from dicepeer.bots.units import Unit
from dicepeer.protocol.codec import codec
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.terms import Terms
from dicepeer.store.database import Database
from dicepeer.store.stamps import Stamps
from dicepeer.store.wallet import Account, Wallet

if TYPE_CHECKING:  # the home screen lists tables, and should not wait for their messages to load
    from dicepeer.protocol.copies import Copies
    from dicepeer.protocol.escrow import Deposit
    from dicepeer.protocol.messages import SealedMove, Signed


@dataclass(frozen=True, slots=True)
class Grade:
    """What the player's mistakes in a game cost, on average over its choices, if it had any."""

    unit: Unit
    cost: float | None


class Unproven(StrEnum):
    """How a game came to a result although its record is incomplete."""

    PLAYED_OUT = auto()
    """It was played to its end, and only a reveal is missing."""
    FORFEIT = auto()
    """This player was left alone, and claimed it."""


@dataclass(frozen=True, slots=True)
class Filing:
    """How a game that is no longer in play went."""

    finding: Finding
    places: tuple[int | None, ...]
    """Of each app's person, once the game has ended."""
    dice: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """How often each face came up, by who threw."""
    unproven: Unproven | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """A table as the history lists it, with the fields of its filing."""

    terms: Terms
    started: float
    updated: float
    finding: Finding | None
    """None while the game is unfinished."""
    places: tuple[int | None, ...]
    dice: Mapping[str, tuple[int, ...]]
    grade: Grade | None = None
    """None until the game has been reviewed."""
    unproven: Unproven | None = None

    @property
    def resumable(self) -> bool:
        return self.finding is None

    @property
    def completable(self) -> bool:
        """The others may yet come back with what the record lacks."""
        return self.finding is Finding.INCOMPLETE and len(self.terms.apps) > 1

    @property
    def played_out(self) -> bool:
        """Its places count in the scores that are kept."""
        return self.finding is Finding.VERIFIED or self.unproven is Unproven.PLAYED_OUT


@dataclass(frozen=True, slots=True)
class Saved:
    terms: Terms
    seed: bytes
    gathering: bytes
    """How to find the other players again."""
    journal: tuple["Signed", ...] = ()
    sealed: tuple["SealedMove", ...] = ()
    deposits: tuple["Deposit", ...] = ()
    copies: "Copies" = ()
    live: bool = True
    """The live copy saved it last, in this very file."""
    resigning: bool = False
    """The player has decided to, whether or not that is signed yet."""
    filing: Filing | None = None


class Tables:
    def __init__(self, database: Database, wallet: Wallet) -> None:
        self._database, self._wallet = database, wallet
        self._stamps = Stamps(database.path.parent)

    def save(self, table: Saved, written: int, account: Account) -> None:
        """Adds to a table whose first `written` messages, and all that is behind them, are saved.

        With none written, it replaces whatever was there.
        """
        from dicepeer.protocol.copies import COPIES

        table_id, now, filing = table.terms.table, time.time(), table.filing
        closed = filing is not None and filing.finding is not Finding.INCOMPLETE
        with (
            self._stamps.renewing(table_id, wanted=table.live and not closed) as stamp,
            self._wallet.entering(table_id, account) as db,
        ):
            db.execute(
                "INSERT OR IGNORE INTO tables (id, terms, seed, gathering, started, updated) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (table_id, codec(Terms).encode(table.terms), table.seed, table.gathering, now, now),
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

    def regather(self, table_id: bytes, gathering: bytes) -> None:
        with self._database.transaction() as db:
            update = "UPDATE tables SET gathering = ?1 WHERE id = ?2 AND gathering != ?1"
            db.execute(update, (gathering, table_id))

    def load(self, table_id: bytes) -> Saved:
        from dicepeer.protocol.copies import COPIES
        from dicepeer.protocol.escrow import Deposit
        from dicepeer.protocol.messages import SealedMove, Signed

        with self._database.transaction() as db:
            terms, seed, gathering, copies, stamp, resigning, *filing = db.execute(
                "SELECT terms, seed, gathering, copies, stamp, resigning, "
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
        return Saved(
            codec(Terms).decode(terms),
            seed,
            gathering,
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

    def is_claimed(self, table_id: bytes) -> bool:
        return any(each.unproven is Unproven.FORFEIT for each in self._entries("id = ?", table_id))

    def shared_with(self, key: bytes) -> list[Entry]:
        return self._entries("instr(terms, ?)", key)

    def _entries(
        self, condition: str, *values: object, most: int = -1, skip: int = 0
    ) -> list[Entry]:
        with self._database.transaction() as db:
            rows = db.execute(
                "SELECT terms, started, updated, unit, cost, verdict, places, dice, unproven "
                f"FROM tables LEFT JOIN grades ON table_id = id WHERE {condition} "
                "ORDER BY updated DESC LIMIT ? OFFSET ?",
                (*values, most, skip),
            ).fetchall()
        return [_entry(*row) for row in rows]


def _add_messages(db: sqlite3.Connection, table: Saved, written: int) -> None:
    from dicepeer.protocol.messages import Signed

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
    terms: bytes, started: float, updated: float, unit: str | None, cost: float | None, *filed: Any
) -> Entry:
    table, grade = codec(Terms).decode(terms), Grade(Unit(unit), cost) if unit else None
    if (it := _filing(*filed)) is None:
        return Entry(table, started, updated, None, (), {}, grade)
    return Entry(table, started, updated, it.finding, it.places, it.dice, grade, it.unproven)
