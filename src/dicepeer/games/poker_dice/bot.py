"""Values Poker Dice moves in antes, from the chance that the seat's own dice end up best."""

from functools import cache
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.poker_dice.betting import cost
from dicepeer.games.poker_dice.rules import Move
from dicepeer.games.poker_dice.state import Action, State, Street
from dicepeer.rules.cups import DICE, Cup
from dicepeer.rules.dice import D6, Faces, outcomes, selections, without
from dicepeer.rules.due import Sight
from dicepeer.rules.hands import Rank, groups_of, hand_of
from dicepeer.rules.reroll import Reroll

RESPECT = 0.8
"""Each bet or raise is taken to show a hand in this top share of those that it might have been."""
BLUFFS = 0.08


@cache
def _strengths() -> dict[Faces, float]:
    """Says how often each hand beats a rival who kept its sets or its straight, and rerolled."""
    final = dict.fromkeys((dice for dice, _ in outcomes(DICE)), 0.0)
    for dice, ways in outcomes(DICE):
        sets = tuple(face for count, face in groups_of(dice) for _ in range(count) if count > 1)
        kept = dice if hand_of(dice).rank is Rank.STRAIGHT else sets
        for more, more_ways in outcomes(DICE - len(kept)):
            final[tuple(sorted(kept + more))] += ways * more_ways / 6 ** (DICE + len(more))
    strengths, below = {}, 0.0
    for dice in sorted(final, key=hand_of):
        strengths[dice], below = below + final[dice] / 2, below + final[dice]
    return strengths


@cache
def strength(kept: Faces) -> float:
    """Gives a keep's strength once the missing dice are rolled."""
    if len(kept) == DICE:
        return _strengths()[kept]
    return sum(strength(tuple(sorted((*kept, face)))) for face in D6.faces) / 6


def _chance(s: State, own: float, *, called: bool) -> float:
    chance = 1.0
    for rival in s.live - {s.seat}:
        span = RESPECT ** (s.bettors.count(rival) + called)
        chance *= max(0.02, 1 - (1 - own) / span)
    return chance


def values(sight: Sight[State, Cup, Move], random: Random) -> list[tuple[Move, float]]:
    s, dice = sight.state, sight.secret.dice
    final = s.street is Street.SECOND_BETS
    own = strength(dice) if final else max(map(strength, selections(dice)))
    bluffing = not s.bets and random.random() < BLUFFS

    def value(move: Move) -> float:
        if isinstance(move, Reroll):
            return strength(without(dice, move.faces)) * max(s.pot.total, 6 * s.ante)
        if move is Action.FOLD:
            return 0
        paid, raising = cost(s, move), move in (Action.BET, Action.RAISE)
        matched = (paid - s.owes(s.seat)) * (len(s.live) - 1)
        won = _chance(s, own, called=False) * (s.pot.total + s.owes(s.seat)) - s.owes(s.seat)
        extra = paid - s.owes(s.seat)
        gain = _chance(s, own, called=True) * (extra + matched) - extra
        return won + (s.ante if bluffing and raising else gain)

    return [(move, value(move) / s.ante) for move in sight.legal()]


JUDGE = Judge(values, blur=1)
