"""Announces each new invitation or request once, and never so often as to be a nuisance."""

import asyncio
from collections.abc import Callable

from dicepeer.app.app import App
from dicepeer.app.offers import Offer, OfferKind, offers
from dicepeer.rules.text import Text

QUIET = 60.0
"""Seconds between two announcements of one friend, or between two of would-be friends."""


class Notifier:
    def __init__(self, app: App, announce: Callable[[Text], None]) -> None:
        self._app, self._announce = app, announce
        self._waiting = {*map(_identity, offers(app))}
        self._quiet_until: dict[bytes | None, float] = {}
        app.presence.changed.connect(self._follow)
        app.friends.changed.connect(self._follow)

    def _follow(self) -> None:
        waiting, now = offers(self._app), asyncio.get_event_loop().time()
        for offer in waiting:
            source = None if offer.kind is OfferKind.FRIENDSHIP else offer.contact.key
            if _identity(offer) not in self._waiting and now >= self._quiet_until.get(source, now):
                self._quiet_until[source] = now + QUIET
                self._announce(offer.words)
        self._waiting = {*map(_identity, waiting)}


def _identity(offer: Offer) -> tuple[bytes, bytes]:
    return offer.contact.key, offer.room
