"""The experts of the three matches, head to head against their house games' perfect scorers.

The edge is small, so each game's luck is taken out: what every roll added to the expert's own
estimate of its chance. That averages nothing, however good the estimate is, so it biases nothing.
"""

from functools import partial
from random import Random
from time import process_time

from benchmarks.trials import Row, mean_and_margin
from dicepeer import games
from dicepeer.bots.expert import Work
from dicepeer.games.farkle import expert as farkle
from dicepeer.games.shut_the_box.solver import FOR_POINTS
from dicepeer.games.yacht import expert as yacht
from dicepeer.rules.dice import throw
from dicepeer.rules.due import Roll, Sight
from dicepeer.rules.press.turn import Decision
from dicepeer.rules.runner import Runner


def never_banking_to_lose(s, move):
    loses = s.last_turns and s.banked[s.seat] + s.turn.points < s.to_beat
    return -1 if loses and move is Decision.BANK else farkle.worth(s.turn, move)


SCORERS = {
    "yacht-match, the scorer": (lambda s, move: yacht.worth(s.play, move), 1500),
    "farkle-match, the scorer": (lambda s, move: farkle.worth(s.turn, move), 400),
    "farkle-match, a scorer that never banks to lose": (never_banking_to_lose, 400),
    "shut-the-box-match, the scorer": (lambda s, move: FOR_POINTS.worth(s.play, move), 200),
}
"""Each with its worth of a move, and the games to play."""


def duel(game_id, worth, seat, random):
    """Gives the expert's share of the win, its luck, and the longest that it thought."""
    expert, luck, slowest = games.expert(game_id), 0, 0
    runner = Runner.start(games.rules(game_id), 2, {}, (0, 1))
    while not runner.over:
        position, began = runner.position, process_time()
        if isinstance(position, Roll):
            runner = runner.roll(throw(position.dice, random))
            before, after = (Sight(each, None, None) for each in (position, runner.events[0].after))
            luck += expert.standings(after)[seat] - expert.standings(before)[seat]
        elif position.seat == seat:
            runner = runner.move(seat, expert.move(runner.sight(seat), Work(random)))
        else:
            legal = runner.sight(position.seat).legal()
            runner = runner.move(position.seat, max(legal, key=partial(worth, position.state)))
        slowest = max(slowest, process_time() - began)
    return (runner.places[seat] == 1) / runner.places.count(1), luck, slowest


def head_to_head(name):
    game_id, (worth, count), random = name.partition(",")[0], SCORERS[name], Random(1)
    played = [duel(game_id, worth, number % 2, random) for number in range(count)]
    raw, raw_margin = mean_and_margin([win for win, _, _ in played])
    skill = [win - luck for win, luck, _ in played]
    pairs = [(first + second) / 2 for first, second in zip(skill[::2], skill[1::2], strict=True)]
    share, margin = mean_and_margin(pairs)
    found = (
        f"{share:.2%} ± {margin:.2%} of {count:,} games ({raw:.1%} ± {raw_margin:.1%} with luck)"
    )
    slowest = max(seconds for _, _, seconds in played)
    return [
        Row(f"{name} is beaten in", found, "over 50%", share - margin > 0.5),
        Row(f"{game_id}, the slowest move", f"{slowest:.2f} s", "within 0.3 s", slowest < 0.3),
    ]


TRIALS = {f"{name} head to head": partial(head_to_head, name) for name in SCORERS}
