"""Each level against the one below, and the time and memory of an expert's move, in every game."""

import resource
from functools import partial
from random import Random
from statistics import quantiles
from time import process_time

from benchmarks.trials import Row, mean_and_margin
from dicepeer import games
from dicepeer.bots.levels import Level
from dicepeer.bots.simulation import simulate, step
from dicepeer.rules.due import movers
from dicepeer.rules.runner import Runner

EFFORT = 0.05
RUNGS = (
    (Level.EASY, Level.RANDOM, 4),
    (Level.NORMAL, Level.EASY, 6),
    (Level.EXPERT, Level.NORMAL, 45),
)
"""Each with its seconds of play."""
MOST_GAMES = 20_000
TIMED_MOVES, TIMED_SECONDS = 400, 12


def seats_of(game):
    return max(2, game.about.seats[0])


def rung(game_id, better, worse, seconds):
    """One of the better level, and the other seats of the worse. Every seat is tried as often."""
    game, began, wins = games.rules(game_id), process_time(), []
    seats = seats_of(game)
    bots = [better] + [worse] * (seats - 1)
    for outcome in simulate(game, games.judge(game_id), bots, {}, MOST_GAMES, Random(1), EFFORT):
        wins.append(outcome.wins[0])
        if len(wins) % seats == 0 and len(wins) >= 10 and process_time() - began > seconds:
            break
    share, margin = mean_and_margin(wins)
    found = f"wins {share:.1%} ± {margin:.1%} of {len(wins):,} games"
    if share - margin <= 1 / seats:
        found += ", so luck hides any difference"
    what, even = f"{game_id}, {better} against {worse}", f"not below {1 / seats:.0%}"
    return Row(what, found, even, share + margin >= 1 / seats)


def ladder(game_id):
    return [rung(game_id, *each) for each in RUNGS]


def thinking(game_id):
    """At full effort, from a cold start. Forced moves are not counted."""
    game, judge, random, times = games.rules(game_id), games.judge(game_id), Random(1), []
    levels, runner = [Level.EXPERT] * seats_of(game), None
    while len(times) < 20 or (len(times) < TIMED_MOVES and sum(times) < TIMED_SECONDS):
        if runner is None or runner.over:
            runner = Runner.start(game, len(levels), {}, range(len(levels)))
        choice = any(len(runner.sight(seat).legal()) > 1 for seat in movers(runner.position)[:1])
        began = process_time()
        runner = step(runner, judge, levels, random)
        times += [process_time() - began] * choice
    slow = quantiles(times, n=20, method="inclusive")[-1]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    found = f"{slow * 1000:.1f} ms at the 95th percentile of {len(times)}, {megabytes:.0f} MB"
    return [
        Row(f"{game_id}, a move", found, "under 0.3 s and 100 MB", slow < 0.3 and megabytes < 100)
    ]


TRIALS = {
    f"{game_id} {trial.__name__}": partial(trial, game_id)
    for game_id in games.IDS
    for trial in (ladder, thinking)
}
