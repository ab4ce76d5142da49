"""Shows the player's friends, their requests and their invitations, and takes the answers."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from dicepeer.app.app import App
from dicepeer.app.friend_lookup import find_person, holder_of, own_code
from dicepeer.app.offers import Offer, OfferKind, offers
from dicepeer.app.presence import OtherCopy
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.batching import batched
from dicepeer.gui.models.friend_rows import (
    Friend,
    FriendPage,
    OfferCard,
    friend_page,
    friend_row,
    offer_card,
)
from dicepeer.gui.opener import Opener
from dicepeer.gui.words import isolated, say
from dicepeer.rules.text import Text, translate
from dicepeer.session.commands import InviteFriend
from dicepeer.session.friendship import Contact, Relation
from dicepeer.wire.address import Address
from dicepeer.wire.friend_codes import find_friend_code

_BATCH_MS = 20
"""Friends who answer all at once are listed once."""
_DOZEN, _RECENT_MATCHES = 12, 200
_MESSAGE = translate(
    "gui",
    "Be my friend in dicepeer. Open it, and paste this under “Got an invite?”\n{code}",
)
_OTHER_COPY = {
    OtherCopy.EARLIER: translate(
        "gui", "Your profile was open on another computer too. Friends now reach you here."
    ),
    OtherCopy.LATER: translate(
        "gui", "Your profile is open on another computer, so friends reach you there."
    ),
}


@dataclass(frozen=True, slots=True)
class FriendsState:
    friends: tuple[Friend, ...]
    """Those who are online come first, and then the rest by when they were last seen."""
    more_friends: int
    online: int
    asking: tuple[Friend, ...]
    asked: tuple[Friend, ...]
    played: tuple[Friend, ...]
    blocked: tuple[Friend, ...]
    settled: tuple[str, ...]
    """The keys of those who cannot be asked: the player, and whoever is chosen or blocked."""
    awaited: tuple[str, ...]
    """The keys of those who have been asked."""
    code_expires: float | None
    other_copy: Text | None
    gave_way: bool
    offer: OfferCard | None
    page: FriendPage | None


@singleton
class FriendsModel(Model[FriendsState]):
    told = Signal(str)
    codeHanded = Signal(str, str)
    """Gives a friend code that was opened, and its owner's name, for the player to confirm."""

    def __init__(self, engine: QObject, app: App, opener: Opener) -> None:
        super().__init__(engine)
        self._app = app
        self._friends = app.friends
        self._presence = app.presence
        self._opener = opener
        self._most = _DOZEN
        self._played: list[Contact] = []
        self._page: Contact | None = None
        self._put_off: set[tuple[bytes, bytes]] = set()
        self._hoping_for: bytes | None = None
        """The friend whom the player has asked for a seat, and whose invitation needs no click."""
        self._shown_offer: Offer | None = None
        describe_soon = batched(self, self._describe, _BATCH_MS)
        self.listen(describe_soon, app.friends.changed, app.presence.changed, app.tables_changed)
        self.listen(self._tell_of_refusal, app.presence.turned_down)
        self._describe()

    # Becoming friends

    @Slot(str)
    @Slot(str, str, str)
    def ask(self, key: str, name: str = "", emblem: str = "") -> None:
        """Asks somebody to be a friend, or accepts their request."""
        stranger = Contact(Address(bytes.fromhex(key)), Relation.PLAYED, name, emblem)
        self._ask(lambda: self._contact(key) or stranger)

    @Slot(str, result=bool)
    def add(self, words: str) -> bool:
        """Asks whoever a friend code, a key or a known name means. Says whether it could."""
        return self._ask(lambda: find_person(self._friends, words))

    @Slot(str, result=bool)
    def takeCode(self, words: str) -> bool:
        """Says whether the words hold a friend code, and if so puts it to the player."""
        with self.reporting():
            if (code := find_friend_code(words)) is None:
                return False
            self._friends.refuse_self(code.key)
            self.codeHanded.emit(code.link, isolated(holder_of(code).name))
        return True

    @Slot()
    def copyCode(self) -> None:
        with self.reporting():
            self._friends.open_code()
            if code := own_code(self._friends, self._app.name, self._app.relays):
                QGuiApplication.clipboard().setText(say(_MESSAGE.fill(code=code.link)))
                self.told.emit(
                    say(translate("gui", "Your friend code is copied. Paste it into any chat."))
                )

    @Slot()
    def stopCode(self) -> None:
        with self.reporting():
            self._friends.close_code()

    @Slot(str)
    def remove(self, key: str) -> None:
        with self.reporting():
            self._friends.remove(bytes.fromhex(key))
        self.listPlayed()

    @Slot(str)
    def block(self, key: str) -> None:
        with self.reporting():
            if contact := self._contact(key):
                self._friends.block(contact)

    @Slot(str, str)
    def rename(self, key: str, nickname: str) -> None:
        with self.reporting():
            self._friends.rename(bytes.fromhex(key), nickname)

    # Playing together

    @Slot(str)
    def askToJoin(self, key: str) -> None:
        self._hoping_for = bytes.fromhex(key)
        self._presence.ask_to_join(self._hoping_for)

    @Slot(str, bool)
    def join(self, key: str, watching: bool) -> None:
        self._opener.join_friend(bytes.fromhex(key), watching=watching)

    @Slot()
    def letIn(self) -> None:
        """Invites the friend whose request to join is shown."""
        for table in self._app.running:
            if self._shown_offer and table.state.id == self._shown_offer.room:
                table.submit(InviteFriend(self._shown_offer.contact.key))

    @Slot()
    def decline(self) -> None:
        """Says no to the offer that is shown."""
        if (offer := self._shown_offer) and offer.kind is OfferKind.FRIENDSHIP:
            self.remove(offer.contact.key.hex())
        elif offer:
            self._presence.decline(offer.contact.key, offer.room)
        self._describe()

    @Slot()
    def putOff(self) -> None:
        """Hides every offer that waits. Each can still be answered from the list of friends."""
        self._put_off |= {(offer.contact.key, offer.room) for offer in offers(self._app)}
        self._describe()

    @Slot()
    def takeOver(self) -> None:
        """Has friends reach this computer, and puts away the news of the other."""
        self._presence.take_over()

    # Looking

    @Slot()
    def showMore(self) -> None:
        self._most += 2 * _DOZEN
        self._describe()

    @Slot()
    def listPlayed(self) -> None:
        self._played = self._friends.played_with(_RECENT_MATCHES)
        self._describe()

    @Slot(str)
    def openPage(self, key: str) -> None:
        self._page = self._contact(key)
        self._describe()

    def _contact(self, key: str) -> Contact | None:
        played = (each for each in self._played if each.key.hex() == key)
        return self._friends.contacts.get(bytes.fromhex(key)) or next(played, None)

    def _ask(self, find: Callable[[], Contact]) -> bool:
        with self.reporting():
            contact = self._friends.ask(find())
            if contact.relation is Relation.FRIEND:
                news = translate("gui", "You and {name} are friends.")
            elif self._app.profile.settings.appear_offline:
                news = translate("gui", "{name} will be asked when you stop appearing offline.")
            else:
                news = translate("gui", "You have asked {name} to be your friend.")
            self.told.emit(say(news.fill(name=contact.name)))
            self._describe()
            return True
        return False

    def _tell_of_refusal(self, key: bytes) -> None:
        news = translate("gui", "{name} has no seat for you just now.")
        self.failed.emit(say(news.fill(name=self._friends.contacts[key].name)))

    def _describe(self) -> None:
        app, online = self._app, self._presence.online

        def rows(contacts: list[Contact]) -> tuple[Friend, ...]:
            return tuple(friend_row(app, each) for each in contacts[: self._most])

        def prominence(contact: Contact) -> tuple[bool, float, str]:
            here = contact.key in online
            return not here, 0 if here else -(contact.last_seen or 0), contact.name.casefold()

        having, contacts = self._friends.having, self._friends.contacts
        friends = sorted(having(Relation.FRIEND), key=prominence)
        waiting = self._unanswered()
        self._shown_offer = offer = next(iter(waiting), None)
        settled = (c.key for c in contacts.values() if c.relation is not Relation.ASKING)
        other_copy = self._presence.other_copy
        page = self._page and self._contact(self._page.key.hex())
        state = FriendsState(
            friends=rows(friends),
            more_friends=max(0, len(friends) - self._most),
            online=len(online),
            asking=rows(having(Relation.ASKING)),
            asked=rows(having(Relation.ASKED)),
            played=rows([each for each in self._played if each.key not in contacts]),
            blocked=rows(having(Relation.BLOCKED)),
            settled=tuple(key.hex() for key in (app.key, *settled)),
            awaited=tuple(each.key.hex() for each in having(Relation.ASKED)),
            code_expires=self._friends.code and self._friends.code[1] * 1000,
            other_copy=_OTHER_COPY[other_copy] if other_copy else None,
            gave_way=other_copy is OtherCopy.LATER,
            offer=offer_card(app, offer, len(waiting) - 1) if offer else None,
            page=friend_page(app, page) if page else None,
        )
        self.publish(state)

    def _unanswered(self) -> list[Offer]:
        """Lists the offers to show, and takes a seat that the player has asked for."""
        waiting = offers(self._app)
        self._put_off &= {(offer.contact.key, offer.room) for offer in waiting}
        for offer in waiting:
            if offer.kind is OfferKind.SEAT and offer.contact.key == self._hoping_for:
                self._hoping_for = None
                if self._opener.is_free:
                    self._opener.join_friend(offer.contact.key, watching=False)
                    self._put_off.add((offer.contact.key, offer.room))
        friend = self._presence.online.get(self._hoping_for or b"")
        self._hoping_for = self._hoping_for if friend and friend.asked_to_join else None
        return [each for each in waiting if (each.contact.key, each.room) not in self._put_off]
