"""Turns a verdict into what a profile's history keeps of the game."""

from dicepeer.career.history import Filing, Unproven
from dicepeer.career.payouts import is_played_out
from dicepeer.coach.dice import tally
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Ledger


def filing_of(verdict: Verdict, ledger: Ledger, *, forfeit: bool) -> Filing:
    """Files a game for the app that keeps this ledger, as won if it claims a forfeit."""
    log, own = verdict.replay, ledger.own
    assert log is not None, "an app's own ledger is never invalid"
    assert own is not None, "a watcher files nothing"
    apps, dice = range(len(log.terms.apps)), tally(log, own)
    if forfeit:
        winning = tuple(1 if app == own else None for app in apps)
        return Filing(verdict.finding, winning, dice, Unproven.FORFEIT)
    by_seat, owners = verdict.places, map(log.people_of, apps)
    places = tuple(by_seat[seats[0]] if by_seat and seats else None for seats in owners)
    played_out = verdict.finding is Finding.INCOMPLETE and is_played_out(ledger)
    return Filing(verdict.finding, places, dice, Unproven.PLAYED_OUT if played_out else None)
