"""Plays bots against each other on the rules alone, with no signing, storage or network."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from dicepeer.bots.judge import Judge, choose
from dicepeer.bots.levels import Level
from dicepeer.rules.about import Options
from dicepeer.rules.dice import throw
from dicepeer.rules.due import M, P, Roll, S, SecretRoll, movers
from dicepeer.rules.game import Game
from dicepeer.rules.runner import Runner


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game, in the order of the bots rather than of the seats. A shared win is split."""

    wins: tuple[float, ...]
    scores: tuple[int, ...]


def step(
    runner: Runner[S, P, M],
    judge: Judge[S, P, M],
    levels: Sequence[Level],
    random: Random,
    rounds: int = 1,
    effort: float = 1,
) -> Runner[S, P, M]:
    """Supplies whatever is due to a runner that holds every secret."""
    if isinstance(runner.position, Roll | SecretRoll):
        return runner.roll(throw(runner.position.dice, random))
    if not (seats := movers(runner.position)):
        return runner.disclose()
    seat = seats[0]
    move = choose(levels[seat], judge, runner.sight(seat), random, rounds, effort)
    return runner.move(seat, move)


def simulate(
    game: Game[S, P, M],
    judge: Judge[S, P, M],
    bots: Sequence[Level],
    options: Options,
    games: int,
    random: Random,
    effort: float = 1,
) -> Iterator[Outcome]:
    """Plays games between bots, which move round by one seat after each game."""
    count = len(bots)
    for number in range(games):
        levels = [bots[(seat - number) % count] for seat in range(count)]
        runner = Runner.start(game, count, options, holding=range(count))
        while (places := runner.places) is None:
            runner = step(runner, judge, levels, random, effort=effort)
        seats = [(bot + number) % count for bot in range(count)]
        yield Outcome(
            wins=tuple((places[seat] == 1) / places.count(1) for seat in seats),
            scores=tuple(runner.scores[seat] for seat in seats),
        )
