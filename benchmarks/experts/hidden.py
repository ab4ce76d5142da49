"""The Fleets expert against the classic hunt-and-target player."""

from itertools import islice

from benchmarks.experts._challenger import expert, results
from benchmarks.experts._fleets_habits import HUNT_AND_TARGET
from benchmarks.trials import Row, mean_and_margin

GAMES, TARGET = 60, 0.7


def fleets():
    played = islice(results("fleets", expert("fleets"), HUNT_AND_TARGET, seats=2), GAMES)
    share, margin = mean_and_margin([win for win, _ in played])
    found = f"wins {share:.1%} ± {margin:.1%} of {GAMES} games"
    what = "fleets, expert against hunt-and-target"
    return [Row(what, found, f"at least {TARGET:.0%}", share >= TARGET)]


TRIALS = {"fleets hunt-and-target": fleets}
