"""Writes an invite as a short code or a link, and finds either in the text around it.

A code is 100 bits in Crockford's base 32: a version (2), a kind of relay (3), the secret (80)
and a CRC (15), which catches any mistake within three neighbouring characters. It holds no address.
A link is the code, then the host's key and addresses, with their length and a CRC-32.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from dicepeer.protocol import crypto
from dicepeer.protocol.codec import codec
from dicepeer.rules.errors import Malformed, Problem
from dicepeer.rules.tags import tagged
from dicepeer.rules.text import Text, translate
from dicepeer.wire.address import Address
from dicepeer.wire.digits import (
    WORD,
    link_bodies,
    read_checked,
    read_number,
    write_checked,
    write_number,
)
from dicepeer.wire.pasted import readings
from dicepeer.wire.relays import PUBLIC

VERSION = 1
"""Version 0 named one public relay, by a number below 6, and is read as naming them all."""
USES_PUBLIC_RELAYS, USES_OWN_RELAY, USES_NO_RELAY = 0, 6, 7
LINK = "dicepeer://join/"

_SECRET_BYTES, _CODE_LENGTH, _GROUP_LENGTH = 10, 20, 4

_DASHED_CODE = re.compile("(?=((?:[0-9A-Z]{4}-){4}[0-9A-Z]{4}))")
_LINK_START = re.compile(r"DICEPEER:/*JOIN/(?![0-9A-Z]{4}\W+[0-9A-Z]{4}\b)[0-9A-Z]*")

_TYPO = translate("invite", "That code has a typo. Check it with whoever sent it.")
_BROKEN = translate("invite", "That link is cut short or damaged. Ask for it again.")


@tagged("invite")
@dataclass(frozen=True, slots=True)
class Invite:
    secret: bytes
    relay: int
    """It says which kind of relay the host uses."""
    host: Address | None = None
    """Only a link has this, so only a link proves who the host is."""

    @property
    def public(self) -> bool:
        """Says whether its host is on one of the public relays."""
        return self.relay < USES_OWN_RELAY

    @property
    def code(self) -> str:
        payload = (VERSION << 3 | self.relay) << 80 | int.from_bytes(self.secret)
        digits = write_number(payload << 15 | _crc15(payload), _CODE_LENGTH)
        return "-".join(
            digits[at : at + _GROUP_LENGTH] for at in range(0, _CODE_LENGTH, _GROUP_LENGTH)
        )

    @property
    def link(self) -> str:
        assert self.host is not None
        rest = write_checked(codec(Address).encode(self.host))
        return LINK + (self.code.replace("-", "") + rest).lower()

    @property
    def fingerprint(self) -> bytes:
        """Gives a short hash, by which a profile recognises its own codes."""
        return crypto.derive(self.secret, "own-invite")[:4]

    def listener(self) -> crypto.Identity:
        """Derives its listener's key: slowly, so that the public key does not give it away."""
        return crypto.Identity(crypto.stretch(self.secret, "door"))

    def ticket(self, caller: bytes, called: bytes) -> bytes:
        """Proves that the caller knows the secret, and is of no use to anyone else."""
        return crypto.derive(self.secret, "ticket", caller, called)


def new_invite(relays: Sequence[str], random: bytes) -> Invite:
    kind = USES_OWN_RELAY if relays else USES_NO_RELAY
    if {*relays} == {*PUBLIC}:
        kind = USES_PUBLIC_RELAYS
    return Invite(random[:_SECRET_BYTES], kind)


def find_invite(text: str) -> Invite:
    """Finds the one invite in a text.

    Raises a `Problem` that says what is wrong, before anything is dialled.

    One run of words in 65,536 passes for a code by chance, so what has a code's shape comes first.
    """
    texts = readings(text)
    unlinked = [_LINK_START.sub(" / ", each) for each in texts]
    runs = [run for each in unlinked for run in _runs_of_words(each)]
    code_shaped = [
        code.replace("-", "") for each in unlinked for code in _DASHED_CODE.findall(each)
    ]
    code_shaped += [
        "".join(run) for run in runs if all(len(word) % _GROUP_LENGTH == 0 for word in run)
    ]
    bodies = [body for each in texts for body in link_bodies(each, "JOIN")]
    found = {i.secret: i for i in (*_intact(_read_code, code_shaped), *_intact(_read_link, bodies))}
    if len(found) > 1:
        raise Problem(translate("invite", "There are several invites in that. Paste only one."))
    oddly_spaced = [code for code in map("".join, runs) if not code.isalpha()]
    for invite in found.values() or _intact(_read_code, oddly_spaced):
        return invite
    for digits in (*code_shaped, *bodies):
        with suppress(Malformed):
            _read_code(digits[:_CODE_LENGTH])  # which raises if it is from a newer version
    raise Malformed(_BROKEN if texts != unlinked else _what_is_wrong(texts))


def _what_is_wrong(texts: list[str]) -> Text:
    """Tells a mistyped code, by its shape or its length, from a text that has none."""
    for words in map(WORD.findall, texts):
        shape = "".join(str(min(len(word), 9)) for word in words)
        lengths = (len("".join(words)), *(len(word) for word in words if not word.isalpha()))
        if re.search("[345]{5}", shape) or any(18 <= length <= 22 for length in lengths):
            return _TYPO
    return translate(
        "invite", "There is no invite in that. A code is five groups of four letters and digits."
    )


def _intact(read: Callable[[str], Invite], candidates: list[str]) -> Iterator[Invite]:
    for digits in dict.fromkeys(candidates):
        with suppress(Problem):
            yield read(digits)


def _runs_of_words(text: str) -> Iterator[list[str]]:
    """Gives each run of words that is exactly as long as a code."""
    words = WORD.findall(text)
    for first in range(len(words)):
        length = 0
        for count, word in enumerate(words[first : first + _CODE_LENGTH], 1):
            if (length := length + len(word)) >= _CODE_LENGTH:
                if length == _CODE_LENGTH:
                    yield words[first : first + count]
                break


def _read_code(digits: str) -> Invite:
    try:
        payload, check = divmod(read_number(digits), 1 << 15)
    except ValueError:
        raise Malformed(_TYPO) from None
    if check != _crc15(payload):
        raise Malformed(_TYPO)
    head, secret = divmod(payload, 1 << 80)
    if head >> 3 > VERSION:
        raise Problem(
            translate("invite", "That invite is from a newer dicepeer. You need to update.")
        )
    return Invite(secret.to_bytes(_SECRET_BYTES), head & 7)


def _read_link(digits: str) -> Invite:
    try:
        invite = _read_code(digits[:_CODE_LENGTH])
        host = codec(Address).decode(read_checked(digits[_CODE_LENGTH:]))
    except (Malformed, ValueError):
        raise Malformed(_BROKEN) from None
    if len(host.key) != crypto.SIZE:
        raise Malformed(_BROKEN)
    return replace(invite, host=host.sanitized())


def _crc15(payload: int) -> int:
    """Gives the CRC of 85 bits by CAN's polynomial. It starts from ones, so zeros are no code."""
    crc = 0x7FFF
    for place in reversed(range(85)):
        carry = (crc >> 14 ^ payload >> place) & 1
        crc = crc << 1 & 0x7FFF
        if carry:
            crc ^= 0x4599
    return crc
