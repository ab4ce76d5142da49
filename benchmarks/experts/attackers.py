"""Each bluffing expert against a best response that knows its whole strategy."""

from itertools import islice

from benchmarks.experts import _poker_attacker, _royals_attacker
from benchmarks.experts._challenger import expert, results
from benchmarks.trials import Row, mean_and_margin
from dicepeer.bots.tables import stored_tables
from dicepeer.games.poker_dice.heads_up import DEPTHS
from dicepeer.games.royals_die.strategy import strategy_of
from training.poker_dice.heads_up import strategy_in

MOST_ANTES, MOST_POINTS = 0.05, 0.05
POKER_GAMES, ROYALS_GAMES = 2000, {3: 6000, 6: 1200}


def poker_dice():
    tables = stored_tables("poker-dice")
    *short, attacker = (_poker_attacker.Attacker(strategy_in(tables, d), d) for d in DEPTHS)
    played = islice(results("poker-dice", attacker, expert("poker-dice"), seats=2), POKER_GAMES)
    share, margin = mean_and_margin([win for win, _ in played])
    most = max(each.gain for each in short)
    found = (
        f"takes exactly {attacker.gain:.1%} of an ante a hand, or at most {most:.1%} with up to "
        f"{DEPTHS[-2]} antes, and wins {share:.1%} ± {margin:.1%} of {POKER_GAMES:,} games"
    )
    target, met = f"under {MOST_ANTES:.0%} of an ante", max(most, attacker.gain) < MOST_ANTES
    return [Row("poker-dice, 2 seats, best response", found, target, met)]


def royals_die():
    attacker, rows = _royals_attacker.attacker_of(strategy_of), []
    for seats, games in ROYALS_GAMES.items():
        played = islice(results("royals-die", attacker, expert("royals-die"), seats), games)
        share, margin = mean_and_margin([win for win, _ in played])
        found, most = f"wins {share:.1%} ± {margin:.1%} of {games:,} games", 1 / seats + MOST_POINTS
        what = f"royals-die, {seats} seats, best response"
        rows.append(Row(what, found, f"under {most:.1%}", share < most))
    return rows


TRIALS = {"poker-dice attacker": poker_dice, "royals-die attacker": royals_die}
