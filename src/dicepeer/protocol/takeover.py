"""How a copy of a profile finds out what earlier copies signed at a table, before it signs.

It sets aside whatever it signed that no peer is known to hold, since another copy may have signed
something else in its place. Then it catches up with every witness: each app that may hold
something of an earlier copy's, and still acts on it.
"""

from collections.abc import Collection, Iterable

from dicepeer.protocol.catch_up import Progress, holds_all
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.messages import Signed, Vote


def witnesses(ledger: Ledger, own: int | None) -> frozenset[int]:
    """Gives the other apps that have neither left the game nor revealed at this log's end."""
    return ledger.staying - {own, *_at_the_end(ledger)}


def _at_the_end(ledger: Ledger) -> set[int]:
    log = ledger.log
    revealed = {app for app, each in ledger.reveals.items() if each.message.previous == log.head}
    return revealed - log.removed.keys()


class Takeover:
    def __init__(self, stored: Ledger) -> None:
        self._stored, self._own = stored, stored.own
        self.ledger = self._ledger_of(_known_to_peers(stored))
        """What the peers hold. It is all that this copy shows them, until it is the live one."""
        self._heard: dict[int, Progress] = {}
        self._afresh = False

    @property
    def awaited(self) -> frozenset[int]:
        """Gives the witnesses that have yet to return all that they hold."""
        ledger, log = self.ledger, self.ledger.log
        if ledger.proofs:
            return frozenset()  # play has ended
        apps = witnesses(ledger, self._own)
        if not (apps or log.over):  # they have all resigned, and nobody else knows how it went on
            apps = log.members(log.number) - {self._own}
        heard = self._heard
        return frozenset(a for a in apps if a not in heard or not holds_all(ledger, heard[a]))

    def hear(self, app: int, theirs: Progress) -> None:
        self._heard[app] = theirs
        log = self.ledger.log
        parted = theirs.steps <= log.number and not log.holds(theirs.steps, theirs.head)
        if parted and app in witnesses(self.ledger, self._own):
            self._start_afresh()

    def take(self, signed: Signed, excused: frozenset[int]) -> None:
        """Raises `Forged`. If a message contradicts what was stored, the stored gives way."""
        self.ledger.excused = excused if self._afresh else frozenset()
        self.ledger.take(signed)
        if self.ledger.proofs:
            self._start_afresh()

    def ask_again(self) -> None:
        """Forgets what the witnesses have said, so that only what they say from now on counts."""
        self._heard.clear()

    def fetch_again(self, *, superseded: bool) -> None:
        """Forgets all that was returned, now that an app has a new copy.

        That copy may have asked another copy of this app, and so not know what this one holds. If
        this one has been `superseded` since it last played, the same goes for what it has stored.
        """
        self._afresh |= superseded
        self.ledger = self._ledger_of(() if self._afresh else _known_to_peers(self._stored))
        self.ask_again()

    def journal(self) -> list[Signed]:
        """Gives all to go on with. What was set aside stands, unless the game went another way."""
        stored, returned = self._stored, self.ledger.journal
        another_signed = any(m.message.app == self._own and not stored.knows(m) for m in returned)
        if another_signed or (self._afresh and not stored.proofs):
            return [*returned]
        return [*dict.fromkeys([*stored.journal, *returned])]

    def _start_afresh(self) -> None:
        """Peers that were restored too may have gone another way, which is then the true one."""
        if not self._afresh:
            self._afresh, self.ledger = True, self._ledger_of(())

    def _ledger_of(self, journal: Iterable[Signed]) -> Ledger:
        ledger = Ledger(Log(self._stored.log.terms, self._stored.log.game))
        for signed in journal:
            ledger.take_own(signed)
        return ledger


def _known_to_peers(ledger: Ledger) -> list[Signed]:
    """Lists others' messages, and those of this app's own that others have built on."""
    log, own = ledger.log, ledger.own
    seen = log.latest_step(each.message for each in ledger.journal if each.message.app != own)
    built_on = {signed for step in log.steps[:seen] for signed in step.messages}
    return [each for each in ledger.journal if each.message.app != own or each in built_on]


def must_forget(ledger: Ledger, changed: Collection[int]) -> bool:
    """Says whether this app may hold part of an earlier copy that the new ones were not told.

    A new copy need not ask an app that watches or has left, and may sign afresh what only such an
    app was sent. An end is safe once another player, whom it does ask, has reached it too.
    """
    log, own = ledger.log, ledger.own
    if ledger.proofs or not (own is None or own in ledger.notes or own in log.removed):
        return False
    only_rival = own is not None and len(log.terms.apps) == 2
    return not (log.over and (only_rival or _at_the_end(ledger).difference(changed)))


def own_part(ledger: Ledger) -> list[Signed]:
    """Gives the journal of an app that has left, up to its leaving. A watcher has no part."""
    log, own = ledger.log, ledger.own
    if own is None:
        return []
    left = log.removed[own] + 1 if own in log.removed else ledger.notes[own].message.step
    played = {signed for step in log.steps[:left] for signed in step.messages}
    kept = [each for each in ledger.journal if each.message.app == own or each in played]
    # The answers to its ballots are gone. In its old place, such a vote would bind it for ever.
    return sorted(kept, key=lambda each: isinstance(each.message.body, Vote) and each not in played)
