"""Keeps the player's list of friends, and of everyone else whom they know. It needs no network."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from dicepeer.app.signals import Signal
from dicepeer.protocol.plaintext import NAME_LENGTH, plain, skeleton
from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.friendship import Contact, Relation, after_asking
from dicepeer.store import friends as stored
from dicepeer.store.profile import Profile
from dicepeer.wire.address import Address

MOST_FRIENDS = 500
MOST_REQUESTS = 20
"""Those that wait for the player's answer. Any more are dropped, and can be sent again."""


class Standing(StrEnum):
    """How somebody who is met at a table or on the LAN is shown."""

    FRIEND = "friend"
    ASKED = "asked"
    ASKING = "asking"
    PLAYED = "played"
    BLOCKED = "blocked"
    STRANGER = "stranger"
    NAMESAKE = "namesake"
    """A stranger under the name of somebody whom the player knows."""


class Friends:
    def __init__(self, profile: Profile) -> None:
        self.changed: Signal[[]] = Signal()
        self._profile, self._database = profile, profile.database
        self.own_key = profile.identity.key
        self._names: dict[str, set[bytes]] | None = None
        """The keys that go by each name, once that has been asked."""
        self.reload()

    def reload(self) -> None:
        """Reads the profile again, after a game or a command has changed it."""
        self.contacts = {each.key: each for each in stored.load_contacts(self._database)}
        """Everyone but those who have only been played."""
        self.code = stored.open_code(self._database)
        self._played = [row for row in self._profile.history.players() if row[0] != self.own_key]
        self.played = dict(self._played)
        self._changed()

    def note_players(self, terms: Terms) -> None:
        """Reads the profile again if a game has somebody new in it, or somebody renamed."""
        players = {(app.key, app.seats[0].name) for app in terms.apps if app.key != self.own_key}
        if terms.app_of(self.own_key) is not None and not players <= {*self._played}:
            self.reload()

    # Reading

    def get(self, key: bytes) -> Contact | None:
        if key in self.contacts or key not in self.played:
            return self.contacts.get(key)
        return Contact(Address(key), Relation.PLAYED, self.played[key])

    def having(self, relation: Relation) -> list[Contact]:
        return [each for each in self.contacts.values() if each.relation is relation]

    def is_friend(self, key: bytes) -> bool:
        return key in self.contacts and self.contacts[key].relation is Relation.FRIEND

    def played_with(self, matches: int = -1) -> list[Contact]:
        """Lists those in the latest matches who are no other kind of contact, as last named."""
        found: dict[bytes, Contact] = {}
        for entry in self._profile.history.entries(matches):
            for app in entry.terms.apps:
                if app.key not in self.contacts and app.key not in (self.own_key, *found):
                    owner = app.seats[0]
                    known = Contact(Address(app.key), Relation.PLAYED, owner.name, owner.emblem)
                    found[app.key] = replace(known, last_seen=entry.updated)
        return [*found.values()]

    def standing(self, key: bytes, name: str) -> Standing:
        contact = self.get(key)
        unvouched = contact is None or contact.relation is Relation.ASKING
        if unvouched and self.is_namesake(key, name):
            return Standing.NAMESAKE
        return Standing(contact.relation) if contact else Standing.STRANGER

    def is_namesake(self, key: bytes, name: str) -> bool:
        """Says whether this name would pass for that of another key, which the player knows."""
        if self._names is None:
            self._names = {}
            wanted = (each for each in self.contacts.values() if each.is_wanted)
            named = [(c.key, n) for c in wanted for n in (c.own_name, c.nickname) if n]
            for owner, known in (*self._played, *named):
                self._names.setdefault(skeleton(known), set()).add(owner)
        owners = self._names.get(skeleton(name), {key})
        return key not in owners

    # Changing. Each of these raises `Problem`.

    def ask(self, person: Contact) -> Contact:
        """Asks somebody to be a friend, or accepts their request."""
        self.refuse_self(person.key)
        known = self.contacts.get(person.key)
        contact = after_asking(known or person)
        if not (known and known.is_wanted) and self._count_wanted() >= MOST_FRIENDS:
            reason = translate("friends", "You have {most} friends, which is the most. Remove one.")
            raise Problem(reason.fill(most=MOST_FRIENDS))
        if person.code_secret and contact.relation is Relation.ASKED:
            name = contact.own_name or person.own_name
            contact = replace(
                person, relation=Relation.ASKED, own_name=name, nickname=contact.nickname
            )
        self.save([contact])
        return contact

    def block(self, person: Contact) -> Contact:
        self.refuse_self(person.key)
        known = self.contacts.get(person.key, person)
        self.save([contact := replace(known, relation=Relation.BLOCKED, code_secret=b"")])
        return contact

    def remove(self, key: bytes) -> None:
        """Ends a friendship, a request or a block. The games that were played together stay."""
        stored.delete_contact(self._database, key)
        self.contacts.pop(key, None)
        self._changed()

    def rename(self, key: bytes, nickname: str) -> None:
        if contact := self.contacts.get(key):
            nickname = plain(nickname, NAME_LENGTH)
            self.save([replace(contact, nickname="" if nickname == contact.own_name else nickname)])

    def save(self, contacts: Iterable[Contact]) -> None:
        if changed := [each for each in contacts if each != self.contacts.get(each.key)]:
            stored.save_contacts(self._database, changed)
            self.contacts |= {each.key: each for each in changed}
            self._changed()

    def open_code(self) -> None:
        stored.renew_code(self._database)
        self.reload()

    def close_code(self) -> None:
        stored.close_code(self._database)
        self.reload()

    def _count_wanted(self) -> int:
        return sum(each.is_wanted for each in self.contacts.values())

    def refuse_self(self, key: bytes) -> None:
        if key == self.own_key:
            raise Problem(
                translate("friends", "That is your own code or key. Send it to a friend.")
            )

    def _changed(self) -> None:
        self._names = None
        self.changed.emit()
