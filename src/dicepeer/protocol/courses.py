"""Tells when an honest app may have signed two courses of one game.

A new copy of a profile learns how the game went from the other apps. If all who played on have gone
back to backups, nobody is left to tell them, and they play a second course. Each course is sound,
but a message of one would be a proof against the other, so it is refused instead.

One honest app that is in the game, and has never been copied, rules a second course out.
"""

from collections.abc import Iterable, Set

from dicepeer.protocol.audit import passes_audit
from dicepeer.protocol.copies import Copies
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.messages import Reveal, Signed, Vote

_FEWEST_VOTERS = 2
"""No drop passes with fewer."""


class Courses:
    def __init__(self) -> None:
        self._voters_against: dict[int, set[int]] = {}
        """For each app, those that have been seen to vote for its drop, in any course."""

    def note_votes(self, log: Log, messages: Iterable[Signed]) -> None:
        """Remembers the genuine votes among these messages, whether or not they are then taken."""
        apps = log.terms.apps
        for signed in messages:
            message = signed.message
            known_voter = message.table == log.table and 0 <= message.app < len(apps)
            if isinstance(message.body, Vote) and known_voter:
                dropped = {*message.body.drop}.intersection(range(len(apps)))
                if dropped and signed.is_by(apps[message.app].key):
                    for app in dropped:
                        self._voters_against.setdefault(app, set()).add(message.app)

    def excused(self, ledger: Ledger, copies: Copies) -> frozenset[int]:
        """Gives the apps that have been copied, if they can have played on without the rest."""
        copied, log = frozenset(copy.app for copy in copies), ledger.log
        if not copied:
            return copied
        if others := ledger.staying - copied:
            tables = (log.members(step) for step in (*log.removed.values(), log.number))
            majority = any(2 * len(members & copied) > len(members) for members in tables)
            voters = (copied.intersection(self._voters_against.get(app, ())) for app in others)
            if not (majority and all(len(each) >= _FEWEST_VOTERS for each in voters)):
                return frozenset()
        return copied - {ledger.own}


def votes_to_send_first(ledger: Ledger, copies: Copies) -> list[Signed]:
    """Lists the votes that show a peer how the copied apps came to play on without the rest."""
    copied, log = {copy.app for copy in copies}, ledger.log
    if not (copied and ledger.staying <= copied):
        return []
    removals = sorted({step for app, step in log.removed.items() if app not in copied})
    return [
        vote for step in removals if log.steps[step].dropped for vote in log.steps[step].messages
    ]


def is_of_another_course(ledger: Ledger, signed: Signed, excused: Set[int]) -> bool:
    """Says whether a reveal or a vote would mix two courses, though it contradicts no message."""
    message = signed.message
    if message.app not in excused or message.table != ledger.log.table or ledger.knows(signed):
        return False
    if isinstance(message.body, Reveal):
        return not _reveal_fits(ledger, signed)
    return isinstance(message.body, Vote) and _undoes_a_voters_reveal(ledger, signed, excused)


def _reveal_fits(ledger: Ledger, signed: Signed) -> bool:
    """Says whether a reveal is of this log. An app that missed its own drop reveals on another."""
    message = signed.message
    if ledger.log.holds(message.step, message.previous):
        return True
    return message.app not in ledger.staying and passes_audit(ledger.log, message)


def _undoes_a_voters_reveal(ledger: Ledger, vote: Signed, excused: Set[int]) -> bool:
    """Says whether this vote passes a drop that one of its voters has played past, on this log."""
    log, voters = ledger.log, excused & {*ledger.ballots.passed_by(vote)}
    reveals = (ledger.reveals[app].message for app in voters if app in ledger.reveals)
    return log.latest_step(reveals) > vote.message.step
