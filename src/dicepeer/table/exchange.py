"""Keeps the other apps supplied with one game's messages, and knows how each of them is doing."""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from dicepeer.protocol.catch_up import lacking, progress
from dicepeer.protocol.messages import Signed
from dicepeer.table.game_frames import Messages, Status, batches
from dicepeer.table.live_copy import LiveCopy

FRESH = 8.0
"""Seconds for which a peer's word on whom it can reach is believed."""


class Peers(Protocol):
    @property
    def linked(self) -> Collection[bytes]: ...

    def send(self, frame: Messages | Status, *keys: bytes) -> None: ...


class Exchange:
    def __init__(self, copy: LiveCopy, peers: Peers) -> None:
        self.away = False
        """This app's own bot is standing in for its person."""
        self._copy, self._peers = copy, peers
        self._own, terms = copy.ledger.own, copy.ledger.log.terms
        self._apps = {app.key: number for number, app in enumerate(terms.apps)}
        self._heard: dict[bytes, tuple[float, Status]] = {}

    @property
    def linked(self) -> list[int]:
        return [app for key, app in self._apps.items() if key in self._peers.linked]

    @property
    def reachable(self) -> set[int]:
        """Directly, or through another player's app, which passes messages on."""
        players = (status for key, status in self._statuses().items() if key in self._apps)
        return {*self.linked, *(app for status in players for app in status.linked)}

    @property
    def stood_in_for(self) -> set[int]:
        """By each app's own word where there is a link to it, and otherwise by hearsay."""
        first_hand = {*self.linked, self._own}
        own = {self._own} if self.away and self._own is not None else set()
        return own | {
            app
            for key, status in self._statuses().items()
            for app in status.away
            if app == self._apps.get(key) or app not in first_hand
        }

    def compare(self) -> None:
        """Tells everyone how far this app has come, so that they send whatever it lacks."""
        self._peers.send(self._status(), *self._peers.linked)

    def _status(self) -> Status:
        away = tuple(sorted(self.stood_in_for & {*self.linked, self._own}))
        return Status(progress(self._copy.shown), tuple(self.linked), away, self._copy.saved_copies)

    def answer(self, key: bytes, status: Status) -> bool:
        """Says whether the peer had anything new to say."""
        _, earlier = self._heard.get(key, (0, None))
        self._heard[key] = asyncio.get_running_loop().time(), status
        if self._copy.may_serve(status.progress):
            self._send(lacking(self._copy.shown, status.progress), key)
        if earlier is None:  # it may not have begun when we first spoke
            self._peers.send(self._status(), key)
        return status != earlier

    def spread(self, news: Sequence[Signed]) -> None:
        """Sends our own messages to all, and another's to those who have no link to it."""
        statuses, authors = self._statuses(), frozenset(signed.message.app for signed in news)
        audiences: dict[frozenset[int], list[bytes]] = {}
        for key in self._peers.linked:
            status = statuses.get(key)
            served = {*(status.linked if status else self._apps.values()), self._apps.get(key)}
            served.discard(self._own)
            audiences.setdefault(authors - served, []).append(key)
        for wanted, keys in audiences.items():
            self._send((signed for signed in news if signed.message.app in wanted), *keys)

    @property
    def note_delivered(self) -> bool:
        """Another player has said that it holds this app's note, or this app has been removed."""
        told = (status for key, (_, status) in self._heard.items() if key in self._apps)
        removed = self._own in self._copy.ledger.log.removed
        return removed or any(self._own in status.progress.notes for status in told)

    def handed_over(self) -> bool:
        """Every linked player holds all that the verdict needs from this app."""
        ledger, statuses = self._copy.ledger, self._statuses()
        reveal = None if ledger.own is None else ledger.reveals.get(ledger.own)

        def holds_it(status: Status | None) -> bool:
            if status is None or not ledger.reveals.keys() <= {*status.progress.reveals}:
                return False
            level = reveal is not None and status.progress.steps >= reveal.message.step
            return level or bool(status.progress.proofs)

        return all(holds_it(statuses.get(key)) for key in self._apps if key in self._peers.linked)

    def _statuses(self) -> dict[bytes, Status]:
        now, linked = asyncio.get_running_loop().time(), self._peers.linked
        return {
            k: status for k, (at, status) in self._heard.items() if k in linked and now < at + FRESH
        }

    def _send(self, messages: Iterable[Signed], *keys: bytes) -> None:
        copy = self._copy
        for frame in batches(copy.ledger.log.table, messages, copy.saved_copies, copy.escrow):
            self._peers.send(frame, *keys)
