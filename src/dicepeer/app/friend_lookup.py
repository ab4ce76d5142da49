"""Finds whom a player means by a friend code, a key or a name, and writes their own code."""

import re
import unicodedata

from dicepeer.app.friends import Friends
from dicepeer.protocol.crypto import SIZE
from dicepeer.protocol.plaintext import NAME_LENGTH, fingerprint, plain, skeleton
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.friendship import Contact, Relation
from dicepeer.wire.address import Address
from dicepeer.wire.friend_codes import FriendCode, find_friend_code
from dicepeer.wire.relays import Relays

_HEX = re.compile("[0-9a-f]{8,}")
_NOBODY = translate(
    "friends", "Nobody whom you know is called “{words}”. Give their friend code, or their key."
)
_BAD_KEY = translate("friends", "A key has 64 letters and digits, and that has {count}.")
_SEVERAL = translate("friends", "That could be several people. Give one of these keys: {people}.")


def own_code(friends: Friends, name: str, relays: Relays) -> FriendCode | None:
    """Gives the player's friend code, while it takes requests."""
    if friends.code is None:
        return None
    relay = relays.urls[0] if relays.are_own else ""
    return FriendCode(friends.own_key, friends.code[0], name, relay)


def holder_of(code: FriendCode) -> Contact:
    return Contact(
        Address(code.key, (), code.relay), Relation.PLAYED, code.name, code_secret=code.secret
    )


def find_person(friends: Friends, words: str) -> Contact:
    """Reads a friend code, a key, or a known person's name or start of a key. Raises `Problem`."""
    if code := find_friend_code(words):
        return holder_of(code)
    everyone = [*friends.contacts.values(), *friends.played_with()]
    digits = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", words))).lower()
    is_hex = _HEX.fullmatch(digits) is not None
    if is_hex and len(digits) == 2 * SIZE:
        stranger = Contact(Address(bytes.fromhex(digits)), Relation.PLAYED)
        return next((each for each in everyone if each.key == stranger.key), stranger)
    by_key = [each for each in everyone if is_hex and each.key.hex().startswith(digits)]
    match _named(everyone, words) or by_key:
        case [person]:
            return person
        case [] if len(digits) > NAME_LENGTH and is_hex:
            raise Problem(_BAD_KEY.fill(count=len(digits)))
        case []:
            raise Problem(_NOBODY.fill(words=plain(words, 2 * NAME_LENGTH)))
        case several:
            people = tuple(f"{fingerprint(each.key)} ({each.name})" for each in several)
            raise Problem(_SEVERAL.fill(people=people))


def _named(everyone: list[Contact], words: str) -> list[Contact]:
    """Finds those of a name. Case and spacing matter only where they tell friends apart."""
    name = plain(words, NAME_LENGTH)
    alike = [each for each in everyone if name and skeleton(each.name) == skeleton(name)]
    alike = [each for each in alike if each.is_wanted] or alike
    exact = [each for each in alike if each.name == name and each.is_wanted]
    return exact or alike
