"""Keeps one app's side of a game on disk, with its coins. A write that fails is tried again."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from dicepeer import games
from dicepeer.coach.dice import tally
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.crypto import Identity
from dicepeer.protocol.escrow import Escrow
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.messages import Signed
from dicepeer.protocol.player import Player
from dicepeer.rules.text import Text
from dicepeer.store.database import StorageError
from dicepeer.store.profile import Profile
from dicepeer.store.tables import Filing, Saved, Unproven
from dicepeer.table.accounts import account_of
from dicepeer.table.live_copy import CopyState, LiveCopy
from dicepeer.table.payouts import is_played_out

RETRY_SAVING = 2.0


def restored(saved: Saved, identity: Identity) -> Player:
    game = games.rules(saved.terms.game, saved.terms.rules_version)
    player = Player(saved.terms, game, identity, saved.seed, saved.sealed)
    for signed in saved.journal:
        player.ledger.take_own(signed)
    if saved.resigning:
        player.leave()
    return player


class Keeper:
    def __init__(self, profile: Profile, saved: Saved, troubled: Callable[[], None]) -> None:
        self.player = restored(saved, profile.identity)
        self.filing = saved.filing
        """None while the table is open."""
        self.trouble: Text | None = None
        """Why the game cannot be saved just now."""
        self._profile, self._troubled = profile, troubled
        self._saved = replace(saved, journal=(), sealed=(), deposits=())
        self._written = len(saved.journal), len(saved.sealed), len(saved.deposits)

    async def save(self, copy: LiveCopy) -> None:
        """Returns once all that has been accepted, sealed or decided is on disk."""
        player, (messages, moves, deposits) = self.player, self._written
        journal, sealed, kept = player.ledger.journal, player.insider.sealed, copy.escrow.deposits
        written = len(journal), len(sealed), len(kept)
        standing = replace(
            self._saved,
            copies=copy.copies,
            live=copy.state in (CopyState.LIVE, CopyState.CONFIRMING),
            resigning=player.leaving,
            filing=self.filing,
        )
        if written != self._written or standing != self._saved:
            news = replace(
                standing,
                journal=tuple(journal[messages:]),
                sealed=sealed[moves:],
                deposits=kept[deposits:],
            )
            account = account_of(player.ledger, self.filing, seated=player.seated)
            await self._write(lambda: self._profile.tables.save(news, messages, account))
            self._saved, self._written = standing, written
        copy.saved_copies = standing.copies

    def go_on_from(self, journal: Sequence[Signed], escrow: Escrow) -> None:
        """Puts this journal in the place of the player's. The next save replaces the stored one."""
        sealed, resigning = escrow.recover(self.player.insider, journal), self.player.leaving
        saved = replace(self._saved, journal=tuple(journal), sealed=sealed, resigning=resigning)
        self.player, self._written = restored(saved, self._profile.identity), (0, 0, 0)

    def file(self, verdict: Verdict, *, forfeit: bool = False) -> None:
        """Takes the game off the list of open tables, from the next save."""
        log, own = self.player.log, self.player.app
        places, unproven = _places_of_apps(verdict), None
        if forfeit:
            places = tuple(1 if app == own else None for app in range(len(log.terms.apps)))
            unproven = Unproven.FORFEIT
        elif verdict.finding is Finding.INCOMPLETE and is_played_out(self.player.ledger):
            unproven = Unproven.PLAYED_OUT
        self.filing = Filing(verdict.finding, places, tally(verdict.replay or log, own), unproven)

    async def _write(self, write: Callable[[], None]) -> None:
        while True:
            try:
                await asyncio.to_thread(write)
            except StorageError as error:
                self.trouble = error.reason
                self._troubled()
                await asyncio.sleep(RETRY_SAVING)
            else:
                self.trouble = None
                return


def _places_of_apps(verdict: Verdict) -> tuple[int | None, ...]:
    log, places = verdict.replay, verdict.places
    assert log is not None, "an app's own ledger is never invalid"
    owners = (log.people_of(app) for app in range(len(log.terms.apps)))
    return tuple(places[seats[0]] if places and seats else None for seats in owners)
