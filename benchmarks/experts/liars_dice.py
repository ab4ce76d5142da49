"""The expert of Liar's Dice, in whole games of five dice each against simple habits."""

from functools import partial
from random import Random
from time import process_time

from benchmarks.trials import Row, mean_and_margin
from dicepeer import games
from dicepeer.bots.expert import Work
from dicepeer.games.liars_dice.bids import chance, raises
from dicepeer.games.liars_dice.rules import CHALLENGE, own_dice
from dicepeer.rules.dice import throw
from dicepeer.rules.due import Choose, SecretRoll
from dicepeer.rules.runner import Runner

GAME = "liars-dice"
GAMES = {2: 500, 4: 1000}
"""By the seats. The habit has one of them, and experts the rest."""


def habit(sight, _, doubt=0.5, trust=0, pick=max, follows=False):
    """Challenges a bid that is less likely than `doubt`, or else picks a raise by its chance.

    It takes the bidder to hold `trust` dice of the face. One that `follows` keeps to that face.
    """
    s, own = sight.state, own_dice(sight)
    unseen = s.total - len(own)

    def holds(bid):
        known = min(trust, s.dice[s.bids[-1][0]]) if s.bid and s.bid.face == bid.face else 0
        return chance(bid, own + (bid.face,) * known, unseen - known)

    least = {bid.face: bid for bid in reversed(raises(s.bid, s.total))}
    if not least or (s.bid and holds(s.bid) < doubt):
        return CHALLENGE
    if follows and s.bid and s.bid.face in least:
        return least[s.bid.face]
    return pick(least.values(), key=holds)


HABITS = {
    "challenging every bid": partial(habit, doubt=2),
    "never challenging": partial(habit, doubt=0),
    "playing the odds": habit,
    "challenging only long shots": partial(habit, doubt=0.25),
    "believing one die of each bid": partial(habit, trust=1),
    "believing two dice of each bid": partial(habit, trust=2),
    "raising the same face": partial(habit, trust=1, follows=True),
    "always bluffing": partial(habit, pick=min),
}


def play(rival, seat, seats, random):
    """Says whether the habit won, and gives the longest that an expert thought."""
    runner, slowest = Runner.start(games.rules(GAME), seats, {}, range(seats)), 0
    while not runner.over and seat in runner.in_play:
        position, began = runner.position, process_time()
        if isinstance(position, SecretRoll):
            runner = runner.roll(throw(position.dice, random))
        elif not isinstance(position, Choose):
            runner = runner.tell()
        elif position.seat == seat:
            runner = runner.move(seat, rival(runner.sight(seat), random))
        else:
            move = games.expert(GAME).move(runner.sight(position.seat), Work(random))
            runner, slowest = runner.move(position.seat, move), max(slowest, process_time() - began)
    return seat in runner.in_play, slowest


def against(name, seats):
    random = Random(1)
    played = [play(HABITS[name], n % seats, seats, random) for n in range(GAMES[seats])]
    share, margin = mean_and_margin([float(won) for won, _ in played])
    slowest = max(seconds for _, seconds in played)
    found = f"{share:.1%} ± {margin:.1%} of {len(played)} games; the slowest move {slowest:.3f} s"
    target, met = f"under {1 / seats:.0%}; within 0.3 s", share + margin < 1 / seats
    return [Row(f"{GAME}, {name} of {seats} seats wins", found, target, met and slowest < 0.3)]


TRIALS = {
    f"{GAME} habit of {seats}: {name}": partial(against, name, seats)
    for seats in GAMES
    for name in HABITS
}
