"""Lists what friends, and would-be friends, are waiting for the player to answer."""

from dataclasses import dataclass
from enum import StrEnum

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.rules.text import Text, translate
from dicepeer.session.friendship import Contact, Relation


class OfferKind(StrEnum):
    SEAT = "seat"
    CHALLENGE = "challenge"
    """An invitation to a correspondence game."""
    WATCHING = "watching"
    """An invitation to a game that has begun without the player."""
    JOINING = "joining"
    """A friend asks for a seat at the player's table."""
    FRIENDSHIP = "friendship"


@dataclass(frozen=True, slots=True)
class Offer:
    kind: OfferKind
    contact: Contact
    room: bytes = b""
    game: str = ""

    @property
    def words(self) -> Text:
        return _WORDS[self.kind].fill(name=self.contact.name, game=game_name(self.game))


_WORDS = {
    OfferKind.SEAT: translate("friends", "{name} invites you to {game}"),
    OfferKind.CHALLENGE: translate("friends", "{name} challenges you to {game}, with no hurry"),
    OfferKind.WATCHING: translate("friends", "{name} has begun {game}, and invites you to watch"),
    OfferKind.JOINING: translate("friends", "{name} asks to join your table"),
    OfferKind.FRIENDSHIP: translate("friends", "{name} asks to be your friend"),
}


def game_name(game: str) -> Text:
    """Names a game that a peer has named, which this app may not have."""
    return games.about(game).name if game in games.IDS else translate("gui", "a newer game")


def offers(app: App) -> list[Offer]:
    """Lists at most one invitation and one request for each person, the most pressing first."""
    rooms, found = [table.state for table in app.running], []
    for key, friend in app.presence.online.items():
        if (contact := app.friends.contacts.get(key)) is None:
            continue
        if (to := friend.invitation) and not any(room.id == to.room for room in rooms):
            kind = OfferKind.CHALLENGE if to.correspondence else OfferKind.SEAT
            if to.group not in app.groups.left_with(key):
                found.append(
                    Offer(kind if to.holds_seat else OfferKind.WATCHING, contact, to.room, to.game)
                )
        found += (Offer(OfferKind.JOINING, contact, r.id) for r in rooms if friend.asks_to_join(r))
    asking = app.friends.having(Relation.ASKING)
    return [*found, *(Offer(OfferKind.FRIENDSHIP, contact) for contact in asking)]
