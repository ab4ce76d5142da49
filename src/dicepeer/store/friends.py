"""Saves and loads a profile's contacts, and the secret of its friend code."""

import secrets
import time
from collections.abc import Iterable

from dicepeer.protocol.codec import codec
from dicepeer.session.friendship import Contact, Relation
from dicepeer.store.database import Database
from dicepeer.wire.address import Address

CODE_LIFETIME = 7 * 24 * 60 * 60
"""Seconds for which a friend code takes requests, from when it was last given out."""

_SECRET_SIZE = 12
_COLUMNS = "address, relation, name, emblem, nickname, code_secret, delivered, last_seen"


def load_contacts(database: Database) -> list[Contact]:
    with database.transaction() as db:
        rows = db.execute(f"SELECT {_COLUMNS} FROM contacts ORDER BY rowid").fetchall()
    return [
        Contact(
            codec(Address).decode(address),
            Relation(relation),
            name,
            emblem,
            nickname,
            secret,
            bool(delivered),
            seen,
        )
        for address, relation, name, emblem, nickname, secret, delivered, seen in rows
    ]


def save_contacts(database: Database, contacts: Iterable[Contact]) -> None:
    with database.transaction() as db:
        db.executemany(
            f"INSERT OR REPLACE INTO contacts (key, {_COLUMNS}) VALUES (?{', ?' * 8})",
            map(_row, contacts),
        )


def delete_contact(database: Database, key: bytes) -> None:
    with database.transaction() as db:
        db.execute("DELETE FROM contacts WHERE key = ?", (key,))


def open_code(database: Database) -> tuple[bytes, float] | None:
    """Gives the secret of the friend code that takes requests, and the time at which it stops."""
    with database.transaction() as db:
        query = "SELECT secret, expires FROM friend_code WHERE expires > ?"
        found: tuple[bytes, float] | None = db.execute(query, (time.time(),)).fetchone()
    return found


def renew_code(database: Database) -> None:
    """Gives the open code its whole lifetime again or, with none, makes a new one."""
    secret, _ = open_code(database) or (secrets.token_bytes(_SECRET_SIZE), None)
    with database.transaction() as db:
        db.execute("DELETE FROM friend_code")
        db.execute("INSERT INTO friend_code VALUES (?, ?)", (secret, time.time() + CODE_LIFETIME))


def close_code(database: Database) -> None:
    with database.transaction() as db:
        db.execute("DELETE FROM friend_code")


def _row(contact: Contact) -> tuple[object, ...]:
    where = contact.key, codec(Address).encode(contact.address)
    who = contact.relation, contact.own_name, contact.emblem, contact.nickname
    return *where, *who, contact.code_secret, contact.delivered, contact.last_seen
