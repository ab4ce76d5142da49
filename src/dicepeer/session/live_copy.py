"""Decides whether this copy of the profile may sign in a match, and whose messages it takes.

    CONFIRMING ──a witness lists this very copy────────────────▶ LIVE
        │ one lists another                                     ▲   │ a later copy
        ▼                                                       │   ▼ announces itself
    TAKING_OVER ──every witness has returned all that it holds,─┘  REPLACED
                  and takes this copy as the live one

A copy becomes live only with the word of every witness. So any one of them can tell the copy that
was live before that it still is, and a crash does not leave a game waiting for all its players.
"""

from collections.abc import Sequence
from enum import Enum, auto

from dicepeer.protocol.catch_up import Progress, lacking, may_hold_more_of_ours
from dicepeer.protocol.copies import Copies, differing, merged, succeeding
from dicepeer.protocol.courses import Courses, is_of_another_course
from dicepeer.protocol.crypto import Identity
from dicepeer.protocol.escrow import Deposit, Escrow
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.messages import Carry, Signed, carried
from dicepeer.protocol.takeover import Takeover, witnesses
from dicepeer.session.saved import SavedMatch
from dicepeer.wire.match_frames import Messages, Summary


class CopyState(Enum):
    CONFIRMING = auto()
    """It was the live copy when it last ran."""
    TAKING_OVER = auto()
    """It has been restored or copied, or another copy has played since."""
    LIVE = auto()
    REPLACED = auto()


class LiveCopy:
    def __init__(self, ledger: Ledger, identity: Identity, saved: SavedMatch, token: bytes) -> None:
        """Takes a random `token`, to tell this copy from any other that takes over just then."""
        self.ledger, self.escrow = ledger, Escrow(saved.deposits)
        if not saved.live and ledger.own is not None:  # one who only watches signs nothing
            self.state = CopyState.TAKING_OVER
        else:
            self.state = CopyState.CONFIRMING if saved.journal else CopyState.LIVE
        self.copies = saved.copies
        self._identity, self._token = identity, token
        self._takeover = Takeover(ledger) if self.state is CopyState.TAKING_OVER else None
        self._courses = Courses()
        self._announced = False
        self._until_superseded: Copies | None = None

    @property
    def live(self) -> bool:
        return self.state is CopyState.LIVE

    @property
    def current(self) -> bool:
        """Says whether this is the copy that `copies` lists for its app, as far as it knows."""
        return self._announced if self._takeover else self.state is not CopyState.REPLACED

    @property
    def copies_to_save(self) -> Copies:
        """Gives the copies without any that superseded this one, so each start hears it afresh."""
        return self.copies if self._until_superseded is None else self._until_superseded

    @property
    def public_ledger(self) -> Ledger:
        """Gives the ledger that peers are told of, and add to."""
        return self._takeover.ledger if self._takeover else self.ledger

    @property
    def awaited(self) -> frozenset[int]:
        """Gives the apps that this copy waits to hear from, before it may sign."""
        if self.state is CopyState.CONFIRMING:
            return witnesses(self.ledger, self.ledger.own)
        return self._takeover.awaited if self._takeover else frozenset()

    def confirm_again(self) -> None:
        """Has a live copy confirm that it still is, as after a start, before it signs again."""
        if self.state is CopyState.LIVE and self.ledger.journal:
            self.state, self._announced = CopyState.CONFIRMING, False

    def to_serve(self, theirs: Progress) -> list[Signed]:
        """Lists what a peer lacks, and may be sent. Copies that take over serve each other."""
        if self._takeover:
            on_our_log = self.public_ledger.log.holds(theirs.steps, theirs.head)
            return lacking(self.public_ledger, theirs) if on_our_log else []
        if self.state is not CopyState.LIVE or self.ledger.own is None:
            return []
        return lacking(self.ledger, theirs)

    def learn(self, sender: int | None, heard: Copies) -> set[int]:
        """Takes a peer's list of copies, and gives the apps whose copy changed. Raises `Forged`."""
        forgotten = self._is_forgotten_by(sender, heard)
        earlier, self.copies = self.copies, merged(self.ledger.log.terms, self.copies, heard)
        changed = differing(earlier, self.copies)
        for app in changed:
            self.public_ledger.forget_unplaced(app)
        superseded = self.ledger.own in changed
        if superseded and self._until_superseded is None:
            self._until_superseded = earlier
        if superseded or forgotten:
            self._meet_another_copy()
        if self._takeover and changed:
            self._takeover.fetch_again(superseded=superseded)
        return changed

    def hear(self, app: int, summary: Summary) -> None:
        """Counts a peer's summary towards confirming this copy, or towards its takeover."""
        counts = summary.current or not self._announced  # or two restored apps would both wait
        if self._takeover and counts and summary.copies == self.copies:
            self._takeover.hear(app, summary.progress)
        confirming = self.state is CopyState.CONFIRMING and app in self.awaited
        if confirming and not may_hold_more_of_ours(self.ledger, summary.progress):
            self.state = CopyState.LIVE

    def take(self, sender: int, frame: Messages) -> None:
        """Takes a frame's messages, except those that an earlier copy sent. Raises `Forged`."""
        outdated = differing(frame.copies, self.copies)
        if self.copies:
            self._courses.note_votes(self.ledger.log, frame.messages)
        for signed in frame.messages:
            if outdated.isdisjoint((sender, signed.message.app)):
                self._take(sender, signed, frame.deposits)

    def advance(self) -> list[Signed] | None:
        """Announces this copy or makes it live, if due. A finished takeover gives its journal."""
        if self.state is CopyState.CONFIRMING and not self.awaited:
            self.state = CopyState.LIVE
        if self._takeover and not (self._announced or self.awaited):
            terms = self.ledger.log.terms
            self.copies = succeeding(terms, self.copies, self._identity, self._token)
            self._announced = True
            self._takeover.ask_again()
        if self._takeover is None or self.awaited:
            return None
        journal, self._takeover, self.state = self._takeover.journal(), None, CopyState.LIVE
        self._until_superseded = None
        return journal

    def _take(self, sender: int, signed: Signed, deposits: Sequence[Deposit]) -> None:
        if self.state is CopyState.REPLACED:
            return
        if not self._takeover and self._is_of_another_copy(signed):
            if sender in witnesses(self.ledger, self.ledger.own):
                self._meet_another_copy()
            if not self._takeover:
                return
        excused = self._courses.excused(self.public_ledger, self.copies)
        if is_of_another_course(self.public_ledger, signed, excused):
            return
        if self._takeover:
            self._takeover.take(signed, excused)
        else:
            self.ledger.excused = excused
            self.ledger.take(signed)
        if deposits and self.public_ledger.knows(signed):
            self.escrow.keep(signed.message, deposits)

    def _is_forgotten_by(self, sender: int | None, heard: Copies) -> bool:
        """Says whether a witness that once took this copy as the live one no longer lists it.

        That witness has been restored, and may have played on with an older copy of this app.
        """
        asked = self.state is CopyState.CONFIRMING and sender in self.awaited
        return asked and self.ledger.own in differing(heard, self.copies)

    def _meet_another_copy(self) -> None:
        """Takes over or stops: of two copies that are open at once, the later to start goes on."""
        if self.state is CopyState.CONFIRMING:
            self.state, self._takeover = CopyState.TAKING_OVER, Takeover(self.ledger)
        elif self.state is CopyState.LIVE or self._announced:
            self.state, self._takeover = CopyState.REPLACED, None

    def _is_of_another_copy(self, signed: Signed) -> bool:
        """Says whether this app's key signed this, or the note in it, and this copy did not."""
        ledger, table = self.ledger, self.ledger.log.table
        if isinstance(carry := signed.message.body, Carry) and carry.app == ledger.own:
            signed = carried(table, carry)
        ours = (signed.message.table, signed.message.app) == (table, ledger.own)
        return ours and not ledger.knows(signed) and signed.is_by(self._identity.key)
