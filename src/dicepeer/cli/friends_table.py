"""Finds the table at which a friend holds a seat for the player, for `join --friend`."""

from dicepeer.app.app import App
from dicepeer.app.signals import until
from dicepeer.cli import complain
from dicepeer.session.friendship import Contact
from dicepeer.session.joining import CALLING, PATIENCE
from dicepeer.wire.friend_frames import FriendsTable


async def friends_table(app: App, contact: Contact, *, watching: bool) -> FriendsTable | None:
    """Waits for an invitation, and asks for one if the friend is in a lobby without the player."""
    presence, key, refusals = app.presence, contact.key, list[bytes]()
    own_rooms = {waiting.room for waiting in app.profile.history.resumable()}

    def way_in() -> FriendsTable | None:
        if (friend := presence.online.get(key)) is None:
            return None
        address, invitation, at = friend.address, friend.invitation, friend.presence.activity
        if invitation and (invitation.holds_seat or watching):
            return FriendsTable(address, invitation.room)
        if at and at.room and (at.room in own_rooms or (watching and not at.private)):
            return FriendsTable(address, at.room)
        if at and at.room and not (at.begun or friend.asked_to_join or refusals):
            presence.ask_to_join(key)
        return None

    def settled() -> object:
        return way_in() or refusals or key in presence.outdated

    presence.turned_down.connect(refusals.append)
    presence.seek([key])
    if not await until(presence.changed, settled, CALLING):
        complain(f"Waiting for an invitation from {contact.name}…")
        await until(presence.changed, settled, PATIENCE - CALLING)
    if (found := way_in()) is None:
        complain(_why_not(app, contact, refused=bool(refusals)))
    return found


def _why_not(app: App, contact: Contact, *, refused: bool) -> object:
    if refused:
        return f"{contact.name} has no seat for you."
    if contact.key in app.presence.online:
        return f"{contact.name} is online, but holds no seat for you."
    offline = f"{contact.name} is offline, or has not added you as a friend."
    return app.presence.outdated.get(contact.key, offline)
