"""A dozen simple habits for each game with secrets or risks, each against a table of experts."""

from dataclasses import dataclass, field
from functools import partial
from math import sqrt

from benchmarks.experts import _fleets_habits, _minefield_habits, _poker_habits, _royals_habits
from benchmarks.experts._challenger import expert, results
from benchmarks.experts.ladder import EFFORT
from benchmarks.trials import Row, mean_and_margin

BEATEN = 3
"""A habit is played no further once it is this many standard errors below its fair share."""

STABLES = {
    "fleets": _fleets_habits.HABITS,
    "minefield": _minefield_habits.HABITS,
    "poker-dice": _poker_habits.HABITS,
    "royals-die": _royals_habits.HABITS,
}


@dataclass(frozen=True)
class Table:
    game_id: str
    seats: int
    fewest_games: int = 300
    most_games: int = 2000
    options: dict = field(default_factory=dict)

    def __str__(self):
        options = (f"{key} {value}" for key, value in self.options.items())
        return ", ".join([self.game_id, f"{self.seats} seats", *options])


TABLES = (
    Table("royals-die", 3),
    Table("royals-die", 6),
    Table("royals-die", 3, options={"tokens": 1, "ending": "first-out"}),
    Table("poker-dice", 2),
    Table("poker-dice", 6),
    Table("poker-dice", 2, options={"stake": 100, "ante": 25}),
    Table("fleets", 2, fewest_games=12),
    Table("minefield", 2, fewest_games=20, most_games=120),
    Table("minefield", 6, fewest_games=24, most_games=24),
)


def against_experts(table, name, habit):
    fair, wins, rival = 1 / table.seats, [], expert(table.game_id, EFFORT)
    for win, _ in results(table.game_id, habit, rival, table.seats, table.options):
        wins.append(win)
        error = sqrt(fair * (1 - fair) / len(wins))
        if len(wins) < table.fewest_games or len(wins) % table.seats:
            continue
        if len(wins) >= table.most_games or sum(wins) / len(wins) < fair - BEATEN * error:
            break
    share, margin = mean_and_margin(wins)
    found, most = f"wins {share:.1%} ± {margin:.1%} of {len(wins):,} games", fair + 2 * error
    return Row(f"{table}, {name}", found, f"at most {most:.1%}", share <= most)


def stable(table):
    return [against_experts(table, *each) for each in STABLES[table.game_id].items()]


TRIALS = {f"{table} habits": partial(stable, table) for table in TABLES}
