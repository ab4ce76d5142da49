"""Joins a Yacht match's rules to Yacht's notation and sentences."""

from dicepeer.games.yacht.game import describe, read, write
from dicepeer.games.yacht.rules import Turn
from dicepeer.games.yacht_match import ABOUT, rules
from dicepeer.rules.rounds.game import rounds_game


def unbegun(turn: Turn) -> bool:
    return not turn.rolls


GAME = rounds_game(ABOUT, rules.start, read, write, describe, unbegun)
