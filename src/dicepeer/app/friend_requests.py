"""Carries the player's requests to be friends, and takes those of others."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from dicepeer.app.app import App
from dicepeer.app.friend_lookup import own_code
from dicepeer.app.friends import MOST_REQUESTS
from dicepeer.app.standing_task import StandingTask
from dicepeer.net.listeners import FriendCodeListener
from dicepeer.net.peers import PeerPool
from dicepeer.net.transport import Disconnected
from dicepeer.session.friendship import Contact, Relation, after_their_denial, after_their_request
from dicepeer.store.database import StorageError
from dicepeer.wire.address import Address
from dicepeer.wire.frames import Envelope
from dicepeer.wire.friend_codes import FriendCode, code_listener, code_ticket
from dicepeer.wire.friend_frames import FriendRequest, Person

FIRST_RETRY, LONGEST_RETRY = 20.0, 900.0
"""Seconds between tries at a request that has not arrived. Its receiver does not know to call."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _OpenCode:
    code: FriendCode
    expires: float
    relays: tuple[str, ...]
    blocked: frozenset[bytes]


class FriendRequests:
    def __init__(self, app: App, pool: PeerPool) -> None:
        self._app, self._friends, self._pool = app, app.friends, pool
        self._listeners: dict[bytes, Contact] = {}
        """The key that answers for each friend code in hand, with the owner of that code."""
        self._listening = StandingTask(self._listen)
        self._retrying = StandingTask(self._retry)

    async def close(self) -> None:
        await asyncio.gather(self._listening.close(), self._retrying.close())

    # Asking

    def carry(self, contacts: list[Contact]) -> list[Address]:
        """Takes those whose requests are to go out, and gives the listeners to call for that."""
        self._listeners = {
            code_listener(each.key, each.code_secret).key: each
            for each in contacts
            if each.code_secret
        }
        self._retrying.follow(frozenset((*(c.key for c in contacts), *self._listeners)) or None)
        return [Address(key, (), each.address.relay) for key, each in self._listeners.items()]

    def request_for(self, key: bytes) -> Envelope | None:
        """Gives the request that is due to this key, which may be that of a code's listener."""
        app, owner = self._app, self._listeners.get(key)
        if not (contact := owner or self._friends.contacts.get(key)) or not contact.awaits_request:
            return None
        relay = self._pool.reach.address.relay if self._pool.reach else ""
        person = Person(app.name, app.emblem, Address(app.key, (), relay))
        ticket = code_ticket(contact.code_secret, app.key) if owner else b""
        return Envelope(ticket, FriendRequest(person))

    def take_denial(self, key: bytes) -> None:
        owner = self._listeners.get(key)
        contact = self._friends.contacts.get(owner.key if owner else key)
        if contact and (owner is None or contact.awaits_request):
            with suppress(StorageError):
                self._friends.save([after_their_denial(contact)])

    async def _retry(self, keys: frozenset[bytes]) -> None:
        pause = FIRST_RETRY
        while True:
            await asyncio.sleep(pause)
            self._pool.call_again(keys)
            pause = min(1.5 * pause, LONGEST_RETRY)

    # Being asked

    def take(self, key: bytes, request: FriendRequest) -> None:
        """Takes a request, unless it is a stranger's and too many wait already."""
        person, known = request.person.sanitized(key), self._friends.get(key)
        contact = after_their_request(known or Contact(person.address, Relation.PLAYED))
        flooded = len(self._friends.having(Relation.ASKING)) >= MOST_REQUESTS
        if contact == known or key == self._app.key or (flooded and known is None):
            return
        contact = replace(
            contact, address=person.address, own_name=person.name, emblem=person.emblem
        )
        with suppress(StorageError):
            self._friends.save([contact])

    def listen(self, relays: tuple[str, ...]) -> None:
        """Answers the holders of the player's open friend code on these relays, if any."""
        code, stored = own_code(self._friends, self._app.name, self._app.relays), self._friends.code
        blocked = frozenset(each.key for each in self._friends.having(Relation.BLOCKED))
        open_code = _OpenCode(code, stored[1], relays, blocked) if code and stored else None
        self._listening.follow(open_code if relays else None)

    async def _listen(self, it: _OpenCode) -> None:
        interface = self._app.profile.settings.interface
        listener = FriendCodeListener(self._app.network, interface, it.code, self.take)
        try:
            async with asyncio.timeout(it.expires - time.time()):
                await listener.run(it.relays, it.blocked)
        except TimeoutError:
            self._friends.reload()
        except Disconnected as failure:
            _log.info("the friend code cannot be listened for: %s", failure)
