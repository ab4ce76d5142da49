"""Apps compare how far they have come, and each passes on whatever the other lacks."""

from dataclasses import dataclass
from itertools import chain

from dicepeer.protocol.ballots import ballot_of
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.messages import Signed


@dataclass(frozen=True, slots=True)
class Progress:
    """A log by its length and head, and the apps whose other messages are held."""

    table: bytes
    steps: int
    head: bytes
    spoken: tuple[int, ...]
    notes: tuple[int, ...]
    reveals: tuple[int, ...]
    proofs: tuple[int, ...]
    votes: tuple[tuple[int, int, int], ...]
    """Each by its step, its ballot and its app."""


def progress(ledger: Ledger) -> Progress:
    log, held = ledger.log, (ledger.open, ledger.notes, ledger.reveals, ledger.proofs)
    votes = tuple(sorted(map(_vote_id, ledger.ballots)))
    spoken, notes, reveals, proofs = (tuple(sorted(apps)) for apps in held)
    return Progress(log.table, log.number, log.head, spoken, notes, reveals, proofs, votes)


def _vote_id(signed: Signed) -> tuple[int, int, int]:
    return signed.message.step, ballot_of(signed.message).number, signed.message.app


def holds_all(ledger: Ledger, theirs: Progress) -> bool:
    """Says whether this ledger has every message that another app has."""
    ours = progress(ledger)
    return (
        ledger.log.holds(theirs.steps, theirs.head)
        and (theirs.steps < ours.steps or {*theirs.spoken} <= {*ours.spoken})
        and {*theirs.notes} <= {*ours.notes}
        and {*theirs.reveals} <= {*ours.reveals}
        and {*theirs.proofs} <= {*ours.proofs}
        and {*theirs.votes} <= {*ours.votes}
    )


def may_hold_more_of_ours(ledger: Ledger, theirs: Progress) -> bool:
    """Says whether another app is ahead, or has a message of this ledger's own app that it lacks.

    An app that is bound by its vote cannot catch up before that vote has been sent.
    """
    ours, own = progress(ledger), ledger.own
    lacked = {*theirs.notes} - {*ours.notes} | {*theirs.reveals} - {*ours.reveals}
    lacked |= {app for _, _, app in {*theirs.votes} - {*ours.votes}}
    if theirs.head == ours.head:
        lacked |= {*theirs.spoken} - {*ours.spoken}
    return own in lacked or (theirs.steps > ours.steps and not ledger.bound)


def lacking(ledger: Ledger, theirs: Progress) -> list[Signed]:
    """Lists the messages that another app lacks.

    An app on another log is sent the whole of this one, and finds the proof where they part.
    """
    log, missing = ledger.log, []
    if theirs.steps <= log.number and not theirs.proofs:
        shared = log.holds(theirs.steps, theirs.head)
        steps = [step.messages for step in log.steps[theirs.steps if shared else 0 :]]
        for signed in chain(*steps, ledger.open.values()):
            message = signed.message
            held = message.previous == theirs.head and message.app in theirs.spoken
            if not (held and message.takes_a_turn):
                missing.append(signed)
    votes = {*theirs.votes}
    missing += [signed for signed in ledger.ballots if _vote_id(signed) not in votes]
    missing += [signed for app, signed in ledger.notes.items() if app not in theirs.notes]
    missing += [signed for app, signed in ledger.reveals.items() if app not in theirs.reveals]
    for app, proof in ledger.proofs.items():
        if app not in theirs.proofs:
            missing += proof.messages
    return missing
