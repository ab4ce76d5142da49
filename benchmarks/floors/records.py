"""Verifying a record, and how the cost of a game grows with its length."""

from functools import cache
from statistics import median

from benchmarks.floors import beside, ratio, seconds
from dicepeer.app.record_files import judge
from dicepeer.bots.levels import Level
from dicepeer.protocol.catch_up import lacking, progress
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.record import write_record
from dicepeer.session.checkpoint import restore_player
from dicepeer.session.saved import SavedMatch
from tests.protocol.circle import Circle

SLACK = 1.3
"""For what should cost the same."""


@cache
def played(game_id, rounds=1):
    circle = Circle(game_id, seed=1, level=Level.NORMAL)
    circle.rounds = rounds
    circle.run()
    return circle


def verifying():
    def row(game_id):
        ledger = played(game_id).players[0].ledger
        record, apps = write_record(ledger), ledger.log.terms.apps

        def signatures():
            assert all(signed.is_by(apps[signed.message.app].key) for signed in ledger.journal)

        times = lambda: seconds(lambda: judge(record)), lambda: seconds(signatures)
        return beside(f"verifying {game_id}, against its signatures", *times, most=3, rounds=25)

    return [*map(row, ("waterdice", "backgammon", "fleets", "routes"))]


def growth():
    """Of a sitting at Yacht of ten rounds, against one of one round, for each step."""
    long, short = played("yacht", 10), played("yacht")

    def resume(circle):
        saved = SavedMatch(circle.terms, circle.seeds[0], tuple(circle.players[0].ledger.journal))
        restore_player(saved, circle.identities[0])

    def catch_up(circle):
        behind, ahead = Ledger(Log(circle.terms, circle.game)), circle.players[0].ledger
        while missing := [*lacking(ahead, progress(behind))]:
            for signed in missing:
                behind.take(signed)

    def verify(circle):
        judge(write_record(circle.players[0].ledger))

    def each_step(act, circle):
        return lambda: seconds(lambda: act(circle)) / circle.players[0].log.number

    jobs = {"verifying": verify, "resuming": resume, "catching up": catch_up}
    return [
        beside(f"{name}, ten times as long", each_step(act, long), each_step(act, short), SLACK, 15)
        for name, act in jobs.items()
    ]


def late_moves():
    circle, times = Circle("yacht", seed=1, level=Level.RANDOM), []
    circle.rounds, log = 20, circle.players[0].log
    while len(times) < 1050:
        times.append(seconds(lambda: circle.run(until=lambda n=log.number: log.number > n)))
    late, early = median(times[-100:]), median(times[:100])
    return [ratio("a step near the thousandth, against an early one", late, early, SLACK)]


TRIALS = {"verifying": verifying, "growth": growth, "growth of moves": late_moves}
