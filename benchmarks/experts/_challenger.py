"""Plays one challenger against a table of experts, by the game's own rules.

A *player* is a function from a seat's sight and a source of randomness to its move.
"""

from itertools import count
from random import Random

from dicepeer import games
from dicepeer.bots.expert import Work
from dicepeer.rules.dice import throw
from dicepeer.rules.due import Roll, SecretRoll, movers
from dicepeer.rules.runner import Runner


def expert(game_id, effort=1):
    move = games.expert(game_id).move
    return lambda sight, random: move(sight, Work(random, effort))


def play(game, players, options, random):
    """Gives the runner at the end of one game."""
    runner = Runner.start(game, len(players), options, range(len(players)))
    while not runner.over:
        if isinstance(runner.position, Roll | SecretRoll):
            runner = runner.roll(throw(runner.position.dice, random))
        elif due := movers(runner.position):
            runner = runner.move(due[0], players[due[0]](runner.sight(due[0]), random))
        else:
            runner = runner.disclose()
    return runner


def results(game_id, challenger, rival, seats, options=()):
    """Yields the challenger's share of the win and its score. It moves on a seat in each game."""
    game, random = games.rules(game_id), Random(1)
    for number in count():
        seat = number % seats
        players = [challenger if each == seat else rival for each in range(seats)]
        end = play(game, players, dict(options), random)
        yield (end.places[seat] == 1) / end.places.count(1), end.scores[seat]
