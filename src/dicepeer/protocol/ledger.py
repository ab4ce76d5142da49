"""Takes signed messages in any order, and grows the log or finds a proof.

It signs nothing, so the same class serves a player, an onlooker and the check of a record.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from dicepeer.protocol.ballots import Ballots
from dicepeer.protocol.legality import check
from dicepeer.protocol.log import Fault, Log
from dicepeer.protocol.messages import (
    Carry,
    Message,
    Note,
    Reveal,
    Signed,
    Vote,
    carried,
    message_hash,
)
from dicepeer.rules.errors import Illegal, Problem
from dicepeer.rules.text import Text, translate

EARLY_LIMIT = 256
"""Of each app's messages that wait for their step. Catching up brings any others again."""

_TWO_VERSIONS = translate("protocol", "It signed two versions of one message.")
_DENIED = translate("protocol", "It signed a message that its own leaving note denies.")
_OUT_OF_TURN = translate("protocol", "It spoke out of turn.")
_EARLY_REVEAL = translate("protocol", "It opened its secrets while it was still in the game.")


class Forged(Problem):
    """Not signed by an app of this table, for this table. It says nothing about any player."""


@dataclass(frozen=True, slots=True)
class Proof:
    fault: Fault
    messages: tuple[Signed, ...]
    """With the log, these convince anyone."""


class Ledger:
    def __init__(self, log: Log, own: int | None = None) -> None:
        """Starts an empty ledger. `own` is the app that keeps it, and is bound by its votes."""
        self.log, self.own = log, own
        self.ballots = Ballots(log)
        self.open: dict[int, Signed] = {}
        """The messages so far of the step that is open, by app. So are the next three."""
        self.notes: dict[int, Signed] = {}
        self.reveals: dict[int, Signed] = {}
        self.proofs: dict[int, Proof] = {}
        self.journal: list[Signed] = []
        """All that has been accepted. Taking it again in this order gives the same ledger."""
        self.excused: frozenset[int] = frozenset()
        """The apps whose contradictions are ignored, and prove nothing: see `courses`."""
        self.last_spoken: dict[int, Signed] = {}
        self._turns: dict[tuple[int, int, bytes], Signed] = {}
        self._early: dict[int, list[Signed]] = {}
        self._waiting: Counter[int] = Counter()
        self._strays: dict[int, Signed] = {}
        """Each app's latest message that had no place here. Its twin would still be a proof."""

    def take(self, signed: Signed) -> None:
        """Raises `Forged`. A repeat is ignored, and so is a message that names an unknown log."""
        message, apps = signed.message, self.log.terms.apps
        if self._earlier_version(signed) == signed:
            return
        ours = (
            message.table == self.log.table and message.step >= 0 and 0 <= message.app < len(apps)
        )
        if not (ours and signed.is_by(apps[message.app].key)):
            raise Forged(translate("protocol", "A message is not signed for this table."))
        self.take_own(signed)

    def take_own(self, signed: Signed) -> None:
        """Does what `take` does, for a message whose signature needs no checking."""
        self._file(signed)
        while not self.proofs and (step := self._drop() or self._whole_step()):
            self._close(step)

    def knows(self, signed: Signed) -> bool:
        """Says whether this message has been taken, and kept."""
        earlier = self._earlier_version(signed)
        return earlier is not None and earlier.message == signed.message

    def forget_unplaced(self, app: int) -> None:
        """Drops those of an app's messages that have had no place on the log so far."""
        self._strays.pop(app, None)
        del self._waiting[app]
        for early in self._early.values():
            for signed in [each for each in early if each.message.app == app]:
                early.remove(signed)
                del self._turns[_slot(signed.message)]

    @property
    def bound(self) -> bool:
        return self.own is not None and self.ballots.binds(self.own, self.notes)

    def notes_on_log(self) -> Iterator[Signed]:
        """Lists the notes of this log whose apps have not been removed yet."""
        for app, note in sorted(self.notes.items()):
            on_log = self.log.holds(note.message.step, note.message.previous)
            if on_log and app not in self.log.removed:
                yield note

    @property
    def staying(self) -> frozenset[int]:
        """Gives the apps that have not been removed, and have no note on this log."""
        leaving = (note.message.app for note in self.notes_on_log())
        return self.log.members(self.log.number).difference(leaving)

    def _earlier_version(self, signed: Signed) -> Signed | None:
        message = signed.message
        if message.takes_a_turn:
            return self._turns.get(_slot(message))
        if isinstance(message.body, Vote):
            return self.ballots.earlier(message)
        return (self.notes if isinstance(message.body, Note) else self.reveals).get(message.app)

    def _file(self, signed: Signed) -> None:
        message = signed.message
        if self.excused and self._is_excused_contradiction(signed):
            return
        if earlier := self._earlier_version(signed):
            if earlier.message != message:
                self._prove(_TWO_VERSIONS, signed, earlier)
        elif message.takes_a_turn:
            self._file_turn(signed)
        elif isinstance(message.body, Vote):
            if not self._check_note(signed) and self.ballots.add(signed):
                self.journal.append(signed)
        else:
            (self.notes if isinstance(message.body, Note) else self.reveals)[message.app] = signed
            self.journal.append(signed)
            for spoken in self._deniable(message.app):
                self._check_note(spoken)
            self._check_reveals()

    def _is_excused_contradiction(self, signed: Signed) -> bool:
        """Says whether this, or the note that it carries, contradicts an app that is excused."""
        message, app = signed.message, signed.message.app
        note = carried(self.log.table, message.body) if isinstance(message.body, Carry) else None
        if note and self._is_excused_contradiction(note):
            return True
        if app not in self.excused:
            return False
        earlier = self._earlier_version(signed) or self._stray_version(signed)
        if earlier and earlier.message != message:
            return True
        if isinstance(message.body, Note):
            return any(_denies(signed, spoken) for spoken in self._deniable(app))
        deniable = app in self.notes and not isinstance(message.body, Reveal)
        return deniable and _denies(self.notes[app], signed)

    def _stray_version(self, signed: Signed) -> Signed | None:
        message, stray = signed.message, self._strays.get(signed.message.app)
        same_turn = stray and message.takes_a_turn and _slot(stray.message) == _slot(message)
        return stray if same_turn else None

    def _file_turn(self, signed: Signed) -> None:
        message, log = signed.message, self.log
        if self._check_note(signed):
            return
        if message.step > log.number and self._waiting[message.app] < EARLY_LIMIT:
            self._waiting[message.app] += 1
            self._early.setdefault(message.step, []).append(signed)
            self._turns[_slot(message)] = signed
        elif log.holds(message.step, message.previous):
            try:
                self._check_turn(message)
            except Illegal as illegal:
                self._prove(illegal.reason, signed)
            else:
                self._turns[_slot(message)] = signed
                if message.step == log.number:
                    self._accept(signed)
        else:
            stray, self._strays[message.app] = self._stray_version(signed), signed
            if stray and stray.message != message:
                self._prove(_TWO_VERSIONS, signed, stray)

    def _check_turn(self, message: Message) -> None:
        """Checks a message against the step that it names.

        A past step that was played lacks no message. One that became a drop may well.
        """
        log = self.log
        if message.step == log.number:
            check(log, message)
        elif log.steps[message.step].dropped:
            check(Log(log.terms, log.game).replay(log.steps[: message.step]), message)
        else:
            raise Illegal(_OUT_OF_TURN)

    def _accept(self, signed: Signed) -> None:
        message = signed.message
        self.open[message.app] = self.last_spoken[message.app] = signed
        self.journal.append(signed)
        if isinstance(message.body, Carry):
            self._file(carried(self.log.table, message.body))

    def _drop(self) -> list[Signed]:
        """Gives the votes of a drop that has passed, with the log taken back to its step."""
        log, votes = self.log, self.ballots.passed()
        settled = {app for app, each in self.reveals.items() if each.message.previous == log.head}
        if not votes or (log.over and all(vote.message.app in settled for vote in votes)):
            return []  # its voters went on to agree this end
        if votes[0].message.step < log.number:
            log.replay(log.steps[: votes[0].message.step])
        return votes

    def _whole_step(self) -> list[Signed]:
        """Gives the open step's messages, once all are in.

        A note stands as its app's message in the first later step where that app is due.
        """
        spoken = dict(self.open)
        for note in self.notes_on_log():
            assert isinstance(note.message.body, Note)
            if note.message.body.last_spoken < self.log.number:
                spoken[note.message.app] = note
        due = self.log.due
        return (
            [spoken[app] for app in sorted(due)] if due <= spoken.keys() and not self.bound else []
        )

    def _close(self, step: list[Signed]) -> None:
        self.log.append(step)
        self.open = {}
        self._check_reveals()
        for signed in self._early.pop(self.log.number, ()):
            message = signed.message
            self._waiting[message.app] -= 1
            del self._turns[_slot(message)]
            self._file(signed)

    def _deniable(self, app: int) -> list[Signed]:
        """Lists the messages that an app's note must own up to: its last turn, and its drops."""
        last_turn = [self.last_spoken[app]] if app in self.last_spoken else []
        return [*last_turn, *self.ballots.drops_by(app)]

    def _check_note(self, spoken: Signed) -> bool:
        """Says whether the sender's note denies this message, which is then a proof."""
        note = self.notes.get(spoken.message.app)
        if note is None or not _denies(note, spoken):
            return False
        self._prove(_DENIED, spoken, note)
        return True

    def _check_reveals(self) -> None:
        log = self.log
        for app, signed in self.reveals.items():
            step = signed.message.step
            assert isinstance(signed.message.body, Reveal)
            free = log.removed.get(app, step) < step or (log.over and step == log.number)
            if log.holds(step, signed.message.previous) and not free:
                self._prove(_EARLY_REVEAL, signed)

    def _prove(self, claim: Text, signed: Signed, *others: Signed) -> None:
        """Keeps the earliest proof against each app. Any proof ends play."""
        app, step = signed.message.app, signed.message.step
        if app not in self.proofs or step < self.proofs[app].fault.step:
            self.proofs[app] = Proof(Fault(app, step, claim), (*others, signed))
            self.journal += (*others, signed)


def _denies(note: Signed, spoken: Signed) -> bool:
    """Says whether an app's note denies this turn or vote of its own."""
    assert isinstance(note.message.body, Note)
    if isinstance(vote := spoken.message.body, Vote):
        return bool(vote.drop) and message_hash(spoken.message) not in note.message.body.votes
    return spoken.message.step > note.message.body.last_spoken


def _slot(message: Message) -> tuple[int, int, bytes]:
    """Gives a message's slot. An honest app signs at most one turn for each."""
    return message.app, message.step, message.previous
