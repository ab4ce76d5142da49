"""Keeps a summary of each correspondence table, so that none need be replayed to be listed."""

from contextlib import suppress
from dataclasses import dataclass

from dicepeer.protocol.codec import codec
from dicepeer.rules.errors import Malformed
from dicepeer.store.database import Database
from dicepeer.wire.address import Address


@dataclass(frozen=True, slots=True)
class TableSummary:
    room: bytes
    game: str
    names: tuple[str, ...]
    """Of everyone else who plays there, or is invited to."""
    waiting_for: tuple[str, ...] = ()
    """Those of them whom the table needs next."""
    your_turn: bool = False
    move_waits: bool = False
    """The player has made a move, which is sent once another player is online."""
    begun: bool = False
    over: bool = False


@dataclass(frozen=True, slots=True)
class WaitingTable:
    summary: TableSummary
    addresses: tuple[Address, ...]
    """Of the players who may still need something from this app."""
    online: bool
    relays: tuple[str, ...]
    served: tuple[bytes, ...] = ()
    """Those who are known to hold the whole record."""
    left_at: int = 0
    """When the player left it. From then on it is opened only to hand over what is owed."""


def load_waiting(database: Database) -> list[WaitingTable]:
    with database.transaction() as db:
        rows = db.execute("SELECT saved FROM waiting_tables ORDER BY rowid").fetchall()
    found = []
    for (saved,) in rows:
        with suppress(Malformed):  # its room can still be resumed, which writes a new one
            found.append(codec(WaitingTable).decode(saved))
    return found


def save_waiting(database: Database, table: WaitingTable) -> None:
    with database.transaction() as db:
        row = table.summary.room, codec(WaitingTable).encode(table)
        db.execute("INSERT OR REPLACE INTO waiting_tables VALUES (?, ?)", row)


def delete_waiting(database: Database, room: bytes) -> None:
    with database.transaction() as db:
        db.execute("DELETE FROM waiting_tables WHERE room = ?", (room,))
