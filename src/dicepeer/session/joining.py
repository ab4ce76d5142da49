"""Finds a room's leader for a guest who has a way in, and says why that failed."""

from typing import TypeAlias

from dicepeer.rules.text import Text, translate
from dicepeer.session.events import Diagnosed
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.frames import RefusalReason
from dicepeer.wire.friend_frames import FriendsTable
from dicepeer.wire.invites import USES_NO_RELAY, USES_OWN_RELAY, Invite
from dicepeer.wire.relays import PUBLIC, Relays

WayIn: TypeAlias = Advert | Invite | FriendsTable

FIRST_DIAGNOSIS = 4.5
"""Seconds after which the player is first told why there may be no answer."""
CALLING = 10.0
"""Seconds to wait for an answer, from when this app can call."""
PATIENCE = 40.0
"""Seconds to go on calling if a relay answers. A host whose relay died takes up to 30 to move."""
ASK_THE_LISTENER = 3.0
"""Seconds after which a link's holder calls its listener too, since another may lead by now."""
_MOST_REDIRECTS = 4

STILL_TRYING = translate("table", "{reason} Still trying…")
_NOT_OPEN = translate("table", "This computer is slow to open its network connection.")
_FIREWALL = translate("table", "There was no answer. A firewall may be in the way.")
_FRIEND_GONE = translate("table", "There was no answer. Your friend seems to have gone offline.")
_WITHDRAWN = translate("table", "That table has closed, or no longer holds a seat for you.")
_DEAD = translate(
    "table", "The host refused that invite: its table has ended, or its code was replaced."
)
_NO_ANSWER = translate(
    "table",
    "Nobody answers to that invite. The table has closed, its code was replaced, or the host is "
    "offline.",
)
_OTHER_RELAY = translate(
    "table", "Nobody answers on your relay. That table uses the public ones: set yours to public."
)
_OWN_RELAY = translate(
    "table", "That table uses a relay of its own. Set the same relay, or ask for the link."
)
_NOT_NEAR = translate(
    "table", "That table was not found on this network, and no relay is in use to look further."
)


class Joining:
    def __init__(self, way_in: WayIn, own_key: bytes, relays: Relays, now: float) -> None:
        """Starts to look for a room.

        An advert is of a table on the LAN, for which no relay is contacted.
        """
        self.invite = way_in if isinstance(way_in, Invite) else None
        host = way_in.host if isinstance(way_in, Invite) else way_in.address
        self.target = host if host and host.key != own_key else None
        """The leader, as far as is known."""
        self.listener: Address | None = None
        self.refusal: Text | None = None
        """Why the host of a link has said no. It stands unless the listener knows better."""
        self._listener_at: float | None = None
        if self.invite:
            self._listener_at = now + ASK_THE_LISTENER if self.target else now
        self._redirects = 0
        self._can_call = self.relay_answered = self.given_up = False
        self.check_at = now + min(FIRST_DIAGNOSIS, CALLING)
        self._advertised = b"" if isinstance(way_in, Invite) else way_in.room
        self._to_friend = isinstance(way_in, FriendsTable)
        self._own_key, self._relays, self._since = own_key, relays, now

    @property
    def called(self) -> list[Address]:
        return [address for address in (self.target, self.listener) if address]

    @property
    def wake_at(self) -> float:
        return min(self.check_at, self._listener_at or self.check_at)

    def room_at(self, key: bytes) -> bytes:
        """Gives the name under which this key is asked for the room."""
        return self.invite.ticket(self._own_key, key) if self.invite else self._advertised

    @property
    def relays(self) -> tuple[str, ...]:
        """Gives the relays to use. One of the guest's own takes the place of the invite's."""
        invite, relays = self.invite, self._relays
        if invite is None:
            return relays.urls if self._to_friend else ()
        if not relays.are_public:
            return relays.urls
        linked = [invite.host.relay] if invite.host and invite.host.relay else []
        return tuple(dict.fromkeys([*(PUBLIC if invite.public else ()), *linked]))

    def is_calling(self, key: bytes) -> bool:
        return any(address.key == key for address in self.called)

    def needs_listener(self, now: float) -> bool:
        """Says whether it is time to find the key of the invite's listener. That is true once."""
        due = self._listener_at is not None and now >= self._listener_at
        if due:
            self._listener_at = None
        return due

    def note_endpoint_open(self, now: float) -> None:
        """Starts the wait for an answer. On a busy computer, opening can take as long again."""
        if not self._can_call:
            self._can_call, self._since = True, now
            self.check_at = min(self.check_at, now + CALLING)

    def settle_on(self, leader: Address) -> None:
        """Calls only this leader from now on."""
        self.target, self.listener, self._listener_at, self.refusal = leader, None, None, None

    def redirect(self, leader: Address, now: float) -> None:
        if self._redirects < _MOST_REDIRECTS and leader.key != self._own_key:
            self._redirects += 1
            self.settle_on(leader.sanitized())
            self._since, self.check_at = now, now + CALLING

    def take_refusal(self, reason: RefusalReason, now: float) -> Text | None:
        """Gives the reason to stop, or None to ask the listener first: the lead may have passed."""
        may_have_moved = self.target and (self.listener or self._listener_at is not None)
        if reason is not RefusalReason.STRANGER or not may_have_moved:
            return self.why_refused(reason)
        self.target, self.refusal = None, self.why_refused(reason)
        self._listener_at = None if self.listener else now
        self.check_at = now + ASK_THE_LISTENER + 1
        return None

    def check(self, now: float) -> None:
        """Decides whether to go on calling, now that the time to check has come."""
        early = now < self._since + CALLING
        self.check_at = self._since + (CALLING if early else PATIENCE)
        patient = self.relay_answered or not self._can_call
        hopeful = early or (patient and now < self.check_at)
        self.given_up = self.refusal is not None or not hopeful

    def why_refused(self, reason: RefusalReason) -> Text:
        if reason is RefusalReason.STRANGER and self._to_friend:
            return _WITHDRAWN
        return _DEAD if self.invite and reason is RefusalReason.STRANGER else reason.words

    def why_no_answer(self, diagnosis: Diagnosed) -> Text:
        """Names the first thing that is missing on the way to the host."""
        invite = self.invite
        if self.refusal:
            return self.refusal
        if not self._can_call:
            return diagnosis.no_network or _NOT_OPEN
        if invite is None:
            return (diagnosis.no_network or _FRIEND_GONE) if self._to_friend else _FIREWALL
        if diagnosis.no_network:
            return diagnosis.no_network
        if not self.relays or invite.relay == USES_NO_RELAY:
            return _OWN_RELAY if invite.relay == USES_OWN_RELAY and self._relays.urls else _NOT_NEAR
        if not self.relay_answered:
            return diagnosis.no_relay
        return _OTHER_RELAY if invite.public and self._relays.are_own else _NO_ANSWER
