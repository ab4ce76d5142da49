"""Values Royal's Die moves in tokens, from a belief about the cup that follows the calls."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import TypeAlias

from dicepeer.bots.judge import Judge
from dicepeer.games.royals_die.hands import LADDER, Category, Hand, best_hand
from dicepeer.games.royals_die.rules import Answer, Move, State
from dicepeer.rules.cups import DICE, Cup
from dicepeer.rules.dice import Faces, outcomes, selections, without
from dicepeer.rules.due import Sight
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.seats import seat_after

Belief: TypeAlias = Mapping[Faces, float]
"""The chance of each sorted cup."""

RUNG = {hand: rung for rung, hand in enumerate(LADDER)}

# How a caller with a good enough hand behaves, when it does not call just what it holds.
UNDERSTATES = 0.15
BLUFFS = 0.3
SHYNESS = 0.4
"""The chance that a bluff stops at each rung, rather than climbing another."""
WILD = 0.012
"""A person may make any call at all, however unlikely."""

DOUBTED = 0.5
"""The share of forced bluffs that the table challenges."""
HUNCH = 0.12
"""Noise on the worth of a challenge, so that the same call is not always met the same way."""


@cache
def _rolled(kept: Faces) -> Belief:
    count = DICE - len(kept)
    return {tuple(sorted(kept + faces)): ways / 6**count for faces, ways in outcomes(count)}


@cache
def _odds(kept: Faces) -> tuple[float, ...]:
    """Gives, for each rung and one past the top, the chance of reaching it by rolling the rest."""
    exactly = [0.0] * (len(LADDER) + 1)
    for dice, chance in _rolled(kept).items():
        exactly[RUNG[best_hand(dice)]] += chance
    return tuple(sum(exactly[rung:]) for rung in range(len(exactly)))


def promise(kept: Faces, to_beat: Hand) -> float:
    """Values a keep mostly by its chance to beat the call, and a little by how high it may go."""
    odds = _odds(kept)
    return odds[RUNG[to_beat] + 1] + 0.1 * sum(odds) / len(odds)


def _after_reroll(belief: Belief, count: int, to_beat: Hand) -> Belief:
    """Supposes that the holder kept the most promising dice."""
    kept: defaultdict[Faces, float] = defaultdict(float)
    for dice, chance in belief.items():
        choices = [pick for pick in selections(dice) if len(pick) == DICE - count]
        kept[max(choices, key=lambda pick: promise(pick, to_beat))] += chance
    after: defaultdict[Faces, float] = defaultdict(float)
    for pick, chance in kept.items():
        for dice, landing in _rolled(pick).items():
            after[dice] += chance * landing
    return after


@cache
def habits_of(held: Hand, to_beat: Hand | None) -> dict[Hand, float]:
    """Gives the chance of each call. The bot calls like this, and supposes that others do too."""
    lowest = RUNG[to_beat] + 1 if to_beat else 0
    modest, bluffs = LADDER[lowest : RUNG[held]], LADDER[max(lowest, RUNG[held] + 1) :]
    habits = {hand: SHYNESS * (1 - SHYNESS) ** leap for leap, hand in enumerate(bluffs)}
    if RUNG[held] < lowest:
        return habits
    daring = BLUFFS if held.category < Category.HIGH_STRAIGHT else 0
    habits = {hand: daring * chance for hand, chance in habits.items()}
    habits |= {hand: UNDERSTATES / len(modest) for hand in modest}
    return habits | {held: 1 - sum(habits.values())}


def _after_call(belief: Belief, called: Hand, to_beat: Hand | None) -> Belief:
    weights = {
        dice: chance * (habits_of(best_hand(dice), to_beat)[called] + WILD)
        for dice, chance in belief.items()
    }
    total = sum(weights.values())
    return {dice: weight / total for dice, weight in weights.items()}


def _belief(sight: Sight[State, Cup, Move]) -> Belief:
    """Gives what the cup may hold now.

    A seat that held it in this round starts from what it saw.
    """
    belief, to_beat = _rolled(()), None
    for call in sight.state.calls:
        if call.seat == sight.seat:
            belief = {sight.secret.dice: 1.0}
        else:
            if to_beat is not None and call.rerolled:
                belief = _after_reroll(belief, call.rerolled, to_beat)
            belief = _after_call(belief, call.hand, to_beat)
        to_beat = call.hand
    return belief


def _answer_values(
    sight: Sight[State, Cup, Move], called: Hand, random: Random
) -> dict[Move, float]:
    """Values challenging and passing.

    A rival's token is worth less than one's own, as all the others gain by it too.
    """
    s, belief = sight.state, _belief(sight)
    true = sum(chance for dice, chance in belief.items() if best_hand(dice) >= called)
    passing = 0.0
    if sight.seat == seat_after(s.holder, s.living):
        beats = sum(
            chance * max(_odds(kept)[RUNG[called] + 1] for kept in selections(dice))
            for dice, chance in belief.items()
        )
        passing = -DOUBTED * (1 - beats)
    challenging = (1 - true) / (len(s.living) - 1) - true
    return {Answer.PASS: passing, Answer.CHALLENGE: random.gauss(challenging, HUNCH)}


def _call_values(held: Hand, to_beat: Hand | None, random: Random) -> dict[Move, float]:
    """Values the calls, by drawing one from the bot's habits.

    Any other is worth less, and a big lie least of all.
    """
    habits = habits_of(held, to_beat)
    [aim] = random.choices([*habits], [*habits.values()])

    def worth(hand: Hand) -> float:
        return -0.03 * abs(RUNG[hand] - RUNG[aim]) - (0.2 if hand > max(held, aim) else 0)

    return {hand: worth(hand) for hand in habits}


def values(sight: Sight[State, Cup, Move], random: Random) -> list[tuple[Move, float]]:
    s, dice, legal = sight.state, sight.secret.dice, sight.legal()
    if s.to_beat and Answer.CHALLENGE in legal:
        worth = _answer_values(sight, s.to_beat, random)
    elif s.to_beat and Reroll(()) in legal:
        worth = {Reroll(f): promise(without(dice, f), s.to_beat) for f in selections(dice)}
    else:
        worth = _call_values(best_hand(dice), s.to_beat, random)
    return [(move, worth[move]) for move in legal]


JUDGE = Judge(values, blur=0.25)
