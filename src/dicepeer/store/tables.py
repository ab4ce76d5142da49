"""Every table that this profile has sat at: enough to resume it, or to write its record."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dicepeer.bots.units import Unit
from dicepeer.protocol.codec import codec
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.terms import Terms
from dicepeer.store.database import Database
from dicepeer.store.wallet import Account, Wallet

if TYPE_CHECKING:  # the home screen lists tables, and should not wait for their messages to load
    from dicepeer.protocol.messages import SealedMove, Signed


@dataclass(frozen=True, slots=True)
class Grade:
    """What the player's mistakes in a game cost, on average over its choices, if it had any."""

    unit: Unit
    cost: float | None


@dataclass(frozen=True, slots=True)
class Entry:
    """A table as the history lists it."""

    terms: Terms
    started: float
    updated: float
    finding: Finding | None
    """None while the game is unfinished."""
    places: tuple[int | None, ...]
    """Of each app's person, once the game has ended."""
    dice: Mapping[str, tuple[int, ...]]
    """How often each face came up, by who threw."""
    grade: Grade | None = None
    """None until the game has been reviewed."""

    @property
    def resumable(self) -> bool:
        return self.finding is None

    @property
    def completable(self) -> bool:
        """The others may yet come back with what the record lacks."""
        return self.finding is Finding.INCOMPLETE and len(self.terms.apps) > 1


@dataclass(frozen=True, slots=True)
class Saved:
    terms: Terms
    seed: bytes
    gathering: bytes
    """How to find the other players again."""
    journal: tuple["Signed", ...] = ()
    sealed: tuple["SealedMove", ...] = ()


class Tables:
    def __init__(self, database: Database, wallet: Wallet) -> None:
        self._database, self._wallet = database, wallet

    def save(self, table: Saved, written: int, account: Account) -> None:
        """Adds to a table whose first `written` messages, and the moves behind them, are saved."""
        from dicepeer.protocol.messages import Signed

        table_id, now = table.terms.table, time.time()
        with self._wallet.entering(table_id, account) as db:
            db.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, NULL, NULL, NULL) "
                "ON CONFLICT (id) DO UPDATE SET updated = excluded.updated",
                (table_id, codec(Terms).encode(table.terms), table.seed, table.gathering, now, now),
            )
            players = [(app.key, app.seats[0].name) for app in table.terms.apps if not written]
            db.executemany("INSERT OR IGNORE INTO players VALUES (?, ?)", players)
            numbered = enumerate(map(codec(Signed).encode, table.journal), written)
            db.executemany(
                "INSERT INTO messages VALUES (?, ?, ?)", [(table_id, *row) for row in numbered]
            )
            db.executemany(
                "INSERT INTO sealed_moves VALUES (?, ?, ?, ?)",
                [(table_id, move.step, move.seat, move.move) for move in table.sealed],
            )

    def regather(self, table_id: bytes, gathering: bytes) -> None:
        with self._database.transaction() as db:
            update = "UPDATE tables SET gathering = ?1 WHERE id = ?2 AND gathering != ?1"
            db.execute(update, (gathering, table_id))

    def conclude(
        self,
        table_id: bytes,
        finding: Finding,
        places: Sequence[int | None],
        dice: Mapping[str, tuple[int, ...]],
        account: Account,
    ) -> None:
        with self._wallet.entering(table_id, account) as db:
            update = "UPDATE tables SET verdict = ?, places = ?, dice = ? WHERE id = ?"
            db.execute(update, (finding.value, json.dumps(places), json.dumps(dice), table_id))

    def load(self, table_id: bytes) -> Saved:
        from dicepeer.protocol.messages import SealedMove, Signed

        with self._database.transaction() as db:
            terms, seed, gathering = db.execute(
                "SELECT terms, seed, gathering FROM tables WHERE id = ?", (table_id,)
            ).fetchone()
            journal = db.execute(
                "SELECT signed FROM messages WHERE table_id = ? ORDER BY number", (table_id,)
            ).fetchall()
            sealed = db.execute(
                "SELECT step, seat, move FROM sealed_moves WHERE table_id = ? ORDER BY step, seat",
                (table_id,),
            ).fetchall()
        return Saved(
            codec(Terms).decode(terms),
            seed,
            gathering,
            tuple(codec(Signed).decode(signed) for (signed,) in journal),
            tuple(SealedMove(*row) for row in sealed),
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

    def shared_with(self, key: bytes) -> list[Entry]:
        return self._entries("instr(terms, ?)", key)

    def _entries(
        self, condition: str, *values: object, most: int = -1, skip: int = 0
    ) -> list[Entry]:
        with self._database.transaction() as db:
            rows = db.execute(
                "SELECT terms, started, updated, verdict, places, dice, unit, cost "
                f"FROM tables LEFT JOIN grades ON table_id = id WHERE {condition} "
                "ORDER BY updated DESC LIMIT ? OFFSET ?",
                (*values, most, skip),
            ).fetchall()
        return [
            Entry(
                codec(Terms).decode(terms),
                started,
                updated,
                found and Finding(found),
                tuple(json.loads(places or "[]")),
                {who: tuple(counts) for who, counts in json.loads(dice or "{}").items()},
                unit and Grade(Unit(unit), cost),
            )
            for terms, started, updated, found, places, dice, unit, cost in rows
        ]
