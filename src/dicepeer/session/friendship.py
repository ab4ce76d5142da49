"""Says how two people become friends, which takes both of them.

                 I ask                they ask, or tell of their presence
    (no contact) ────────▶ ASKED ─────────────────────────────────────────▶ FRIEND
         │                   ▲                                               │  ▲
         │ they ask          └────────── they say that I am no friend ───────┘  │
         ▼                                                                      │
       ASKING ──────────────────────────────── I ask too ───────────────────────┘

PLAYED behaves as no contact does. Nothing that a peer sends changes BLOCKED.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from dicepeer.protocol.plaintext import fingerprint
from dicepeer.wire.address import Address


class Relation(StrEnum):
    FRIEND = "friend"
    ASKED = "asked"
    """The player has asked, and the other has not accepted."""
    ASKING = "asking"
    """The other has asked, and the player has not answered."""
    PLAYED = "played"
    BLOCKED = "blocked"


@dataclass(frozen=True, slots=True)
class Contact:
    address: Address
    """Where they were last seen."""
    relation: Relation
    own_name: str = ""
    emblem: str = ""
    nickname: str = ""
    """The player's name for them, which no peer can change."""
    code_secret: bytes = b""
    """The secret from their friend code, which is kept until the request has arrived."""
    delivered: bool = False
    """They know that they have been asked, and will call if they accept."""
    last_seen: float | None = None

    @property
    def key(self) -> bytes:
        return self.address.key

    @property
    def name(self) -> str:
        return self.nickname or self.own_name or fingerprint(self.key)

    @property
    def is_wanted(self) -> bool:
        """Says whether the player has chosen them as a friend, whatever they have answered."""
        return self.relation in (Relation.FRIEND, Relation.ASKED)

    @property
    def awaits_request(self) -> bool:
        return self.relation is Relation.ASKED and not self.delivered


def after_asking(contact: Contact) -> Contact:
    if contact.relation in (Relation.ASKING, Relation.FRIEND):
        return _befriended(contact)
    return replace(contact, relation=Relation.ASKED, delivered=False)


def after_their_request(contact: Contact) -> Contact:
    if contact.is_wanted:
        return _befriended(contact)
    if contact.relation is Relation.BLOCKED:
        return contact
    return replace(contact, relation=Relation.ASKING)


def after_their_presence(contact: Contact) -> Contact:
    return _befriended(contact) if contact.is_wanted else contact


def after_their_denial(contact: Contact) -> Contact:
    """Notes that they do not count the player as a friend. They may yet, so nothing is lost."""
    if not contact.is_wanted:
        return contact
    return replace(contact, relation=Relation.ASKED, delivered=True, code_secret=b"")


def _befriended(contact: Contact) -> Contact:
    return replace(contact, relation=Relation.FRIEND, delivered=False, code_secret=b"")
