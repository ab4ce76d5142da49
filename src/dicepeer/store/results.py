"""Keeps the audited results of a profile's groups, with the records that they rest on."""

import sqlite3
import time
from dataclasses import astuple, dataclass

from dicepeer.career.standings import GameResult, Score
from dicepeer.protocol.codec import codec
from dicepeer.protocol.crypto import digest
from dicepeer.store.database import Database

RECORD_LIFETIME = 7 * 24 * 60 * 60
"""Seconds for which others' records are kept, in a group that the player has not kept."""
_DIGEST_SIZE = 8


@dataclass(frozen=True, slots=True)
class PastEvening:
    id: bytes
    digest: bytes
    """Two apps that hold the same results of the evening have the same."""
    games: int
    date: float


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, result: GameResult, record: bytes, date: float) -> bool:
        """Keeps a result unless one as full is there, and says whether it did."""
        with self._database.transaction() as db:
            if _fullness(db, result.match) >= result.fullness:
                return False
            evening = result.group, result.evening
            row = result.match, *evening, result.fullness, codec(GameResult).encode(result)
            db.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?)", row)
            db.execute(
                "INSERT OR REPLACE INTO result_records VALUES (?, ?)", (result.match, record)
            )
            held = _held(db, *evening)
            db.execute(
                "INSERT INTO evenings VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                "digest = excluded.digest, games = excluded.games, date = min(date, excluded.date)",
                (*evening, digest("results", held)[:_DIGEST_SIZE], len(held), date),
            )
            db.execute("DELETE FROM seasons WHERE group_id = ?", (result.group,))
        return True

    def fullness(self, match: bytes) -> bytes:
        """Says how full the record of a match is. With none, this is empty."""
        with self._database.transaction() as db:
            return _fullness(db, match)

    def record(self, match: bytes, group: bytes) -> bytes:
        with self._database.transaction() as db:
            query = "SELECT record FROM result_records JOIN results USING (match) "
            row = db.execute(query + "WHERE match = ? AND group_id = ?", (match, group)).fetchone()
        return bytes(row[0]) if row else b""

    def held(self, group: bytes, evening: bytes) -> tuple[tuple[bytes, bytes], ...]:
        with self._database.transaction() as db:
            return _held(db, group, evening)

    def of(self, group: bytes, evening: bytes | None = None) -> list[GameResult]:
        """Lists the results of one evening, or of them all."""
        query = "SELECT result FROM results WHERE group_id = ?" + (
            " AND evening = ?" if evening else ""
        )
        with self._database.transaction() as db:
            rows = db.execute(query, (group, evening) if evening else (group,)).fetchall()
        return [codec(GameResult).decode(result) for (result,) in rows]

    def evenings(self, group: bytes, most: int = -1) -> list[PastEvening]:
        """Lists a group's evenings, the latest first."""
        query = "SELECT id, digest, games, date FROM evenings WHERE group_id = ? ORDER BY id DESC"
        with self._database.transaction() as db:
            return [PastEvening(*row) for row in db.execute(f"{query} LIMIT ?", (group, most))]

    def season(self, group: bytes) -> list[Score]:
        """Gives a group's ratings, which are worked out once after its results have changed."""
        columns = "key, name, emblem, owns_app, games, points, rating"
        query = f"SELECT {columns} FROM seasons WHERE group_id = ? ORDER BY rowid"
        with self._database.transaction() as db:
            if rows := db.execute(query, (group,)).fetchall():
                return [Score(*row) for row in rows]
        from dicepeer.career.ratings import season_table  # most evenings never need the library

        before = self.evenings(group)
        table = season_table(self.of(group))
        if self.evenings(group) == before:  # or a result has come meanwhile
            with self._database.transaction() as db:
                db.execute("DELETE FROM seasons WHERE group_id = ?", (group,))
                rows = [(group, *astuple(score)) for score in table]
                db.executemany(f"INSERT INTO seasons VALUES (?{', ?' * 7})", rows)
        return table

    def forget_old_records(self) -> None:
        """Drops the records that nobody will ask for. Their results, and the player's own, stay."""
        with self._database.transaction() as db:
            db.execute(
                "DELETE FROM result_records WHERE match IN (SELECT match FROM results "
                "JOIN evenings ON (results.group_id, evening) = (evenings.group_id, id) "
                "WHERE date < ? "
                "AND results.group_id NOT IN (SELECT id FROM groups WHERE NOT has_left))",
                (time.time() - RECORD_LIFETIME,),
            )


def _fullness(db: sqlite3.Connection, match: bytes) -> bytes:
    row = db.execute("SELECT fullness FROM results WHERE match = ?", (match,)).fetchone()
    return bytes(row[0]) if row else b""


def _held(db: sqlite3.Connection, group: bytes, evening: bytes) -> tuple[tuple[bytes, bytes], ...]:
    query = "SELECT match, fullness FROM results WHERE group_id = ? AND evening = ? ORDER BY match"
    return tuple(db.execute(query, (group, evening)))
