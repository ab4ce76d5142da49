"""Saves and loads the messages of a match: enough to resume it, or to write its record."""

import json
import sqlite3
import time

from dicepeer.career.coins import Account
from dicepeer.career.history import Filing
from dicepeer.protocol.codec import codec, codec_of
from dicepeer.protocol.copies import COPIES
from dicepeer.protocol.escrow import Deposit
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.messages import SealedMove, Signed
from dicepeer.protocol.terms import Terms
from dicepeer.session.saved import SavedMatch, UnsignedMoves
from dicepeer.store.history import read_filing
from dicepeer.store.profile import Profile
from dicepeer.store.stamps import Stamps

UNSIGNED = codec_of(tuple[UnsignedMoves, ...])


def save_match(
    profile: Profile, room: bytes, table: SavedMatch, written: int, account: Account, reserved: int
) -> None:
    """Adds to a table whose first `written` messages, and all that is behind them, are saved.

    With none written, it replaces whatever was there. `reserved` is what the room still
    reserves in the wallet, now that the account has taken over the rest.
    """
    table_id, now, filing = table.terms.table, time.time(), table.filing
    closed = filing is not None and filing.finding is not Finding.INCOMPLETE
    with (
        Stamps(profile.folder).renewing(table_id, wanted=table.live and not closed) as stamp,
        profile.wallet.entering(table_id, account, room, reserved) as db,
    ):
        db.execute(
            "INSERT OR IGNORE INTO tables (id, terms, seed, room, started, updated) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            (table_id, codec(Terms).encode(table.terms), table.seed, room, now, now),
        )
        times = now, now if table.journal else None
        decided = table.resigning, UNSIGNED.encode(table.unsigned)
        standing = *times, COPIES.encode(table.copies), stamp, *decided
        db.execute(
            "UPDATE tables SET updated = ?, moved = coalesce(?, moved), copies = ?, stamp = ?, "
            "resigning = ?, unsigned = ?, "
            "verdict = ?, places = ?, dice = ?, unproven = ? WHERE id = ?",
            (*standing, *_filing_columns(filing), table_id),
        )
        _add_messages(db, table, written)
        if closed:
            db.execute("DELETE FROM deposits WHERE table_id = ?", (table_id,))
    if closed:
        profile.database.checkpoint()


def load_match(profile: Profile, table_id: bytes) -> SavedMatch:
    with profile.database.transaction() as db:
        terms, seed, copies, stamp, resigning, unsigned, moved, *filing = db.execute(
            "SELECT terms, seed, copies, stamp, resigning, unsigned, coalesce(moved, updated), "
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
        Stamps(profile.folder).holds(stamp),
        bool(resigning),
        read_filing(*filing),
        unsigned=UNSIGNED.decode(unsigned),
        still_for=max(0, time.time() - moved),
    )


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
