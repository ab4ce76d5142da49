"""Writes a friend code, and finds one in whatever text was put around it.

A code is a link that holds its owner's key and name, a secret, and any relay of their own. The
secret lets its holder ask to be a friend, though the owner's app answers no key that it does not
know.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from dicepeer.protocol import crypto
from dicepeer.protocol.codec import codec
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.rules.errors import Malformed, Problem
from dicepeer.rules.text import translate
from dicepeer.wire.digits import link_bodies, read_checked, write_checked
from dicepeer.wire.pasted import readings
from dicepeer.wire.relays import is_relay

VERSION = 1
LINK = "dicepeer://friend/"

_LINK_START = re.compile("DICEPEER:/*FRIEND/")


@dataclass(frozen=True, slots=True)
class FriendCode:
    key: bytes
    secret: bytes
    name: str
    relay: str = ""

    @property
    def link(self) -> str:
        return LINK + write_checked(bytes([VERSION]) + codec(FriendCode).encode(self)).lower()


def code_listener(owner: bytes, secret: bytes) -> crypto.Identity:
    """Derives the key at which a code's owner takes requests."""
    return crypto.Identity(crypto.derive(secret, "friend-listener", owner))


def code_ticket(secret: bytes, caller: bytes) -> bytes:
    """Proves that the caller holds the code, and is of no use to anyone else."""
    return crypto.derive(secret, "friend-ticket", caller)


def find_friend_code(text: str) -> FriendCode | None:
    """Finds the one friend code in a text. Raises `Problem` if it is damaged, or one of several."""
    texts, found = readings(text), {}
    for body in {body for each in texts for body in link_bodies(each, "FRIEND")}:
        with suppress(ValueError):
            if code := _read(read_checked(body)):
                found[code.key] = code
    if len(found) > 1:
        raise Problem(
            translate("invite", "There are several friend codes in that. Paste only one.")
        )
    if not found and any(map(_LINK_START.search, texts)):
        raise Malformed(
            translate("invite", "That friend code is mistyped or cut short. Ask for it again.")
        )
    return next(iter(found.values()), None)


def _read(data: bytes) -> FriendCode | None:
    if bytes([VERSION]) < data[:1] < b"\x80":  # any higher begins msgpack, as in an invite
        raise Problem(
            translate("invite", "That friend code is from a newer dicepeer. You need to update.")
        )
    with suppress(Malformed):
        code = codec(FriendCode).decode(data[1:])
        if data[0] == VERSION and len(code.key) == crypto.SIZE and code.secret:
            relay = code.relay if is_relay(code.relay) else ""
            return FriendCode(code.key, code.secret, plain(code.name, NAME_LENGTH), relay)
    return None
