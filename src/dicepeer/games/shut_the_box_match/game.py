"""Joins a Shut the Box match's rules to the house game's notation and sentences."""

from collections.abc import Iterator
from dataclasses import replace

from dicepeer.games.shut_the_box import game
from dicepeer.games.shut_the_box.rules import Box
from dicepeer.games.shut_the_box_match import ABOUT, rules
from dicepeer.rules.events import Line
from dicepeer.rules.rounds.game import rounds_game
from dicepeer.rules.rounds.sheet import Rounds


def describe(what: object, before: Rounds[Box], after: Rounds[Box]) -> Iterator[Line]:
    yield from game.describe(what, before, after)
    if isinstance(what, rules.Ended):
        yield game.outcome(what.seat, before.play)


def unbegun(box: Box) -> bool:
    return not box.roll


GAME = replace(
    rounds_game(ABOUT, rules.start, game.read, game.write, describe, unbegun),
    before_a_throw=game.GAME.before_a_throw,
)
