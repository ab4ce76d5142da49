"""Describes the player's friends as the screens draw them."""

from dataclasses import dataclass
from enum import StrEnum

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.offers import Offer, OfferKind, game_name
from dicepeer.gui.models.history import PastMatch, past_match
from dicepeer.protocol.plaintext import fingerprint
from dicepeer.rules.text import Text, translate
from dicepeer.session.friendship import Contact, Relation
from dicepeer.session.presence import OnlineFriend
from dicepeer.wire.emblems import known_emblem

_LATEST_MATCHES = 20
NAMESAKE = translate("gui", "This is not the {name} whom you know: the key is different.")


class Action(StrEnum):
    """What one click on a friend's button does."""

    INVITE = "invite"
    ACCEPT = "accept"
    ASK_TO_JOIN = "askToJoin"
    WATCH = "watch"
    CHALLENGE = "challenge"


@dataclass(frozen=True, slots=True)
class Friend:
    key: str
    name: str
    emblem: str
    relation: Relation
    fingerprint: str
    online: bool
    namesake: bool
    status: Text | None
    """With none, the screen says when they were last seen."""
    last_seen: float | None
    """In milliseconds, as a date in QML takes it."""
    action: Action | None


@dataclass(frozen=True, slots=True)
class FriendPage:
    friend: Friend
    own_name: str
    games: int
    wins: int
    losses: int
    matches: tuple[PastMatch, ...]


@dataclass(frozen=True, slots=True)
class OfferCard:
    kind: OfferKind
    friend: Friend
    game: str
    words: Text
    warning: Text | None
    more: int


def friend_row(app: App, contact: Contact) -> Friend:
    online = app.presence.online.get(contact.key)
    challenge = Action.CHALLENGE if contact.relation is Relation.FRIEND else None
    status, action = _doing(online) if online else (_absence(app, contact), challenge)
    return Friend(
        key=contact.key.hex(),
        name=contact.name,
        emblem=known_emblem(contact.emblem) if contact.emblem else "",
        relation=contact.relation,
        fingerprint=fingerprint(contact.key),
        online=online is not None,
        namesake=contact.relation is Relation.ASKING
        and app.friends.is_namesake(contact.key, contact.name),
        status=status,
        last_seen=contact.last_seen and contact.last_seen * 1000,
        action=action,
    )


def friend_page(app: App, contact: Contact) -> FriendPage:
    shared = app.profile.history.shared_with(contact.key)
    places = [
        [
            entry.places[n] or 0
            for key in (app.key, contact.key)
            if (n := entry.terms.app_of(key)) is not None
        ]
        for entry in shared
        if entry.played_out
    ]
    pairs = [pair for pair in places if len(pair) == 2]
    latest = [entry for entry in shared[:_LATEST_MATCHES] if entry.terms.game in games.IDS]
    return FriendPage(
        friend_row(app, contact),
        contact.own_name,
        games=len(pairs),
        wins=sum(ours < theirs for ours, theirs in pairs),
        losses=sum(ours > theirs for ours, theirs in pairs),
        matches=tuple(past_match(entry, app.key) for entry in latest),
    )


def offer_card(app: App, offer: Offer, more: int) -> OfferCard:
    friend = friend_row(app, offer.contact)
    warning = NAMESAKE.fill(name=friend.name) if friend.namesake else None
    game = offer.game if offer.game in games.IDS else ""
    return OfferCard(offer.kind, friend, game, offer.words, warning, more)


def _doing(friend: OnlineFriend) -> tuple[Text, Action | None]:
    if invitation := friend.invitation:
        words = translate("gui", "Invites you to {game}").fill(game=game_name(invitation.game))
        return words, Action.ACCEPT if invitation.holds_seat else Action.WATCH
    if (at := friend.presence.activity) is None:
        return translate("gui", "Online"), Action.INVITE
    if friend.asked_to_join:
        return translate("gui", "You have asked to join"), None
    if at.room and not at.begun:
        return translate("gui", "Hosting {game}").fill(game=game_name(at.game)), Action.ASK_TO_JOIN
    playing = translate("gui", "Playing {game}").fill(game=game_name(at.game))
    return playing, Action.WATCH if at.room and not at.private else Action.INVITE


def _absence(app: App, contact: Contact) -> Text | None:
    if reason := app.presence.outdated.get(contact.key):
        return reason
    if contact.awaits_request:
        return translate("gui", "Your request goes out when you are both online")
    return {
        Relation.ASKED: translate("gui", "Asked, and has not accepted"),
        Relation.ASKING: translate("gui", "Asks to be your friend"),
        Relation.BLOCKED: translate("gui", "Blocked"),
    }.get(contact.relation)
