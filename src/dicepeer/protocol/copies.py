"""Which copy of each app's profile is the live one at a table.

A profile can be restored, copied or synced, and two copies that both sign look like one cheat. So
a copy announces itself before it goes on, and peers take an app's messages from the latest alone.
Announcements are signed, so that nobody can silence another app, but they enter no record.
"""

from dataclasses import dataclass
from typing import TypeAlias

from dicepeer.protocol.codec import Codec, codec_of
from dicepeer.protocol.crypto import Identity, is_signed
from dicepeer.protocol.ledger import Forged
from dicepeer.protocol.terms import Terms
from dicepeer.rules.text import translate

TOKEN_SIZE = 8
_LAST_GENERATION = 2**32


@dataclass(frozen=True, slots=True, order=True)
class Copy:
    """Of two copies of one app, the greater is the later."""

    app: int
    generation: int
    token: bytes
    """Random, so that two copies that announce themselves at once still differ."""
    signature: bytes


Copies: TypeAlias = tuple[Copy, ...]
"""In app order. An app that is not listed is still the copy that sat down."""
COPIES: Codec[Copies] = codec_of(Copies)


def copy_of(app: int | None, copies: Copies) -> Copy | None:
    return next((copy for copy in copies if copy.app == app), None)


def differing(one: Copies, other: Copies) -> set[int]:
    """Gives the apps whose live copy these two disagree on."""
    return {copy.app for copy in {*one} ^ {*other}}


def merged(terms: Terms, known: Copies, heard: Copies) -> Copies:
    """Gives the latest copy of each app. Raises `Forged`."""
    latest = {copy.app: copy for copy in known}
    for copy in heard[: len(terms.apps)]:
        if copy.app not in latest or copy > latest[copy.app]:
            if not _is_genuine(terms, copy):
                raise Forged(translate("protocol", "A message is not signed for this table."))
            latest[copy.app] = copy
    return tuple(sorted(latest.values()))


def succeeding(terms: Terms, known: Copies, identity: Identity, token: bytes) -> Copies:
    """Gives the copies with a new one in place of this identity's latest."""
    app = terms.app_of(identity.key)
    assert app is not None, "this app has no seat at the table"
    earlier = copy_of(app, known)
    generation = earlier.generation + 1 if earlier else 1
    signature = identity.sign("copy", terms.table, app, generation, token)
    return merged(terms, known, (Copy(app, generation, token, signature),))


def _is_genuine(terms: Terms, copy: Copy) -> bool:
    sound = len(copy.token) == TOKEN_SIZE and 0 < copy.generation <= _LAST_GENERATION
    if not (sound and 0 <= copy.app < len(terms.apps)):
        return False
    signed = terms.table, copy.app, copy.generation, copy.token
    return is_signed(terms.apps[copy.app].key, copy.signature, "copy", *signed)
