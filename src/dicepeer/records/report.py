"""A verdict in a player's words: what was checked, and what came of each check."""

from dataclasses import dataclass
from enum import StrEnum, auto

from dicepeer import games
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.log import Log
from dicepeer.protocol.plaintext import fingerprint
from dicepeer.rules.events import Hid, Left, Moved, MovedInSecret, Rolled, RolledInSecret
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Ending


class Mark(StrEnum):
    PASSED = auto()
    FAILED = auto()
    OPEN = auto()


@dataclass(frozen=True, slots=True)
class Point:
    mark: Mark
    title: Text
    detail: Text


@dataclass(frozen=True, slots=True)
class Report:
    finding: Finding
    title: Text
    lead: Text
    items: tuple[Point, ...] = ()
    ending: Ending | None = None


def report(verdict: Verdict, viewer: Seat | None) -> Report:
    log = verdict.replay
    if verdict.finding is Finding.UNSUPPORTED:
        return Report(verdict.finding, translate("report", "Another version"), verdict.reason)
    if log is None:
        return Report(verdict.finding, translate("report", "Not a sound record"), verdict.reason)
    events = [event for step in log.steps for event in step.events]
    ending = games.looks(log.terms.rulebook).ending(events, viewer) if events else None
    items = [_dice(log), _moves(log)]
    if verdict.fault:
        names = tuple(map(Name, verdict.culprit or ()))
        title = translate("report", "A cheat was caught")
        lead = translate("report", "The proof is signed by the cheat, and anyone can check it.")
        caught = translate("report", "The app of {names}, at step {step}")
        caught = caught.fill(names=names, step=verdict.fault.step)
        items = [Point(Mark.FAILED, caught, verdict.fault.claim), *_cleared(log, verdict)]
    elif verdict.finding is Finding.INCOMPLETE:
        title = translate("report", "Not proven")
        lead = translate(
            "report", "Nothing here is false, but something is missing. Nobody is blamed."
        )
        items.append(Point(Mark.OPEN, translate("report", "What is missing"), verdict.reason))
    else:
        title = translate("report", "A fair game")
        lead = translate("report", "The whole match was replayed, with every secret open.")
        items[1:1] = (
            [Point(Mark.PASSED, c.title, c.detail) for c in ending.checks] if ending else []
        )
        items.append(_signed(log))
    return Report(verdict.finding, title, lead, tuple(items), ending)


def _dice(log: Log) -> Point:
    happenings = [event.what for step in log.steps for event in step.events]
    rolls = sum(isinstance(what, Rolled | RolledInSecret) for what in happenings)
    if len(log.terms.apps) == 1:
        title = translate("report", "Nobody could steer the dice")
        detail = translate("report", "%n rolls came from a seed sealed before play.", None, rolls)
    elif any(isinstance(what, Left) for what in happenings):
        title = translate("report", "Nobody chose the dice")
        detail = translate("report", "The apps still in play made %n rolls together.", None, rolls)
    else:
        title = translate("report", "Nobody chose the dice")
        detail = translate("report", "The apps made all %n rolls together.", None, rolls)
    return Point(Mark.PASSED, title, detail)


def _moves(log: Log) -> Point:
    happenings = (event.what for step in log.steps for event in step.events)
    moves = sum(isinstance(what, Moved | MovedInSecret | Hid) for what in happenings)
    detail = translate("report", "%n moves were checked against the rules.", None, moves)
    if log.over and len(log.insiders) == len(log.terms.apps):
        return Point(Mark.PASSED, translate("report", "Every move was legal"), detail)
    return Point(Mark.PASSED, translate("report", "Every open move was legal"), detail)


def _signed(log: Log) -> Point:
    if len(log.terms.apps) == 1:
        title = translate("report", "Played on one computer")
        return Point(
            Mark.PASSED, title, translate("report", "So it proves nothing to anyone else.")
        )
    detail = translate("report", "Its last step has the hash {hash}.")
    title = translate("report", "Everyone signed the same record")
    return Point(Mark.PASSED, title, detail.fill(hash=fingerprint(log.head)))


def _cleared(log: Log, verdict: Verdict) -> list[Point]:
    cleared = [seat for seat in log.seats_of(*log.insiders) if seat not in (verdict.culprit or ())]
    if not cleared:
        return []
    detail = translate("report", "The secrets of {names} agree with all that they said.")
    title = translate("report", "Others passed their audit")
    return [Point(Mark.PASSED, title, detail.fill(names=tuple(map(Name, cleared))))]
