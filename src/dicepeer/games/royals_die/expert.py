"""Plays the trained strategy of Royal's Die, and values moves as if the rivals played it too.

The terms are those of `situations`.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots import cups
from dicepeer.bots.cups import CUP, KEEPS, LANDINGS, PICKS
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.strategies import ALWAYS, mixture
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.games.royals_die.belief import cups_of, landings
from dicepeer.games.royals_die.bot import RUNG
from dicepeer.games.royals_die.hands import LADDER, Hand
from dicepeer.games.royals_die.rules import Answer, Move, State, call_stands, must_challenge
from dicepeer.games.royals_die.situations import (
    DRAWS,
    HELD,
    HIGHEST,
    LANDING_CUP,
    LANDING_KEEP,
    LOWEST,
    TRUE,
    count_of,
    floor_after,
    last_call,
)
from dicepeer.games.royals_die.stakes import stakes_of
from dicepeer.games.royals_die.strategy import strategy_of
from dicepeer.rules.cups import DICE, Cup
from dicepeer.rules.dice import Faces, without
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.seats import seats_from

Known: TypeAlias = Sight[State, Cup, Move]

CLOSE = 0.005
"""After a keep that the strategy never makes, it mixes the calls that are this near the best."""

_KEPT = tuple(KEEPS)


def _keep(kept: Faces) -> int:
    return KEEPS[tuple(sorted(kept))]


def _must_reroll(s: State) -> bool:
    return bool(s.calls) and s.rerolled is None


def _place_asked(s: State) -> int:
    return len(s.living) - len(s.unasked)


# The strategy


def _challenging(sight: Known) -> float:
    """Gives the chance of a challenge. What the seat saw in the cup may leave no doubt."""
    s, (floor, count, rung) = sight.state, last_call(sight.state.calls)
    if must_challenge(s, s.unasked[0]):
        return 1
    held = [number for number, call in enumerate(s.calls, 1) if call.seat == sight.seat]
    cup, rolled = 0, DICE
    if held:
        cup = CUP[sight.secret.dice]
        rolled = min(DICE, sum(count_of(call.rerolled) for call in s.calls[held[-1] :]))
    if not LOWEST[rolled, cup] < rung <= HIGHEST[rolled, cup]:
        return float(rung > HIGHEST[rolled, cup])
    trained = strategy_of(len(s.living))
    if len(s.unasked) == 1:
        return float(trained.last_doubts(floor, count, cup)[rung])
    return float(trained.doubts[floor, count, _place_asked(s) - 1, rung] / ALWAYS)


def strategy(sight: Known) -> dict[Move, float]:
    s, secret = sight.state, sight.secret
    if call_stands(s):
        chance = _challenging(sight)
        return mixture((Answer.PASS, Answer.CHALLENGE), (1 - chance, chance))
    trained, floor, cup = strategy_of(len(s.living)), floor_after(s.calls), CUP[secret.dice]
    if _must_reroll(s):
        weights = trained.counts[floor, cup]
        counts = weights.nonzero()[0]
        keeps = trained.keeps[floor, counts, cup]
        picks = (Reroll(without(secret.dice, _KEPT[keep])) for keep in keeps)
        return mixture(picks, weights[counts].tolist())
    weights = trained.calls(floor, DRAWS[_keep(secret.kept), HELD[cup]])
    if not weights.any():
        chances = _own_calls(sight)[cup]
        weights = np.pad(chances > chances.max() - CLOSE, (floor, 0))
    rungs = weights.nonzero()[0]
    return mixture((LADDER[rung] for rung in rungs), weights[rungs].tolist())


# The values


def _stakes(s: State) -> Array:
    """Gives each seat's chance, by the place that loses the round."""
    return stakes_of(s)[[*seats_from(s.holder, s.living)]]


def _received(s: State, floors: int | slice, stakes: Array) -> Array:
    """Gives the chances by the floor and the cup, once the seat at the first stake has the cup."""
    losers = strategy_of(len(s.living)).losers[floors]
    return np.asarray(losers @ stakes / losers.sum(axis=-1, keepdims=stakes.ndim > 1))


def _answered(
    passed: Array, true: NDArray[np.bool], doubts: Sequence[Array], stakes: Array
) -> Array:
    """Gives the chances before the last places answer, each challenging as often as its doubt."""
    for doubt, stake in zip(reversed(doubts), stakes[::-1], strict=False):
        passed = passed + doubt * (np.where(true, stake, stakes[0]) - passed)
    return passed


def _calls(s: State, count: int, last_doubts: Array) -> Array:
    """Gives the holder's chance by its cup and its call, counted from the floor."""
    floor, stakes = floor_after(s.calls), _stakes(s)[:, s.holder]
    passed = np.zeros(TRUE[:, floor:].shape)
    passed[:, :-1] = _received(s, slice(floor + 1, None), np.roll(stakes, -1)).T
    early = strategy_of(len(s.living)).doubts[floor, count, :, floor:] / ALWAYS
    return _answered(passed, TRUE[:, floor:], [*early, last_doubts[floor:]], stakes)


def _own_calls(sight: Known) -> Array:
    """The holder no longer knows the dice that it picked up, so it guesses what the passer saw."""
    s, keep = sight.state, _keep(sight.secret.kept)
    trained, floor, count = strategy_of(len(s.living)), floor_after(s.calls), count_of(s.rerolled)
    expected = trained.keeps[floor, count] == keep
    given = LANDINGS[keep] * (expected if expected.any() else 1)
    return _calls(s, count, given @ trained.last_doubts(floor, count) / given.sum())


def _rerolls(sight: Known) -> dict[Move, float]:
    s, dice = sight.state, sight.secret.dice
    trained, floor = strategy_of(len(s.living)), floor_after(s.calls)
    best = [
        _calls(s, count, trained.last_doubts(floor, count, CUP[dice])).max(axis=1)
        for count in range(DICE + 1)
    ]
    return {
        Reroll(without(dice, _KEPT[keep])): LANDINGS[keep] @ best[DICE - len(_KEPT[keep])]
        for keep in PICKS[CUP[dice]]
    }


def _once_passed(sight: Known, asked: int) -> Array:
    """Gives each seat's chance, once all before the place `asked` have let the call stand."""
    s, (floor, count, rung) = sight.state, last_call(sight.state.calls)
    trained, stakes = strategy_of(len(s.living)), _stakes(s)
    passed = np.zeros((len(LANDING_CUP), len(s.tokens)))
    last = np.ones((1, 1))
    if rung < len(LADDER) - 1:
        passed = _received(s, rung + 1, np.roll(stakes, -1, axis=0))[LANDING_CUP]
        last = trained.suspicions[floor, LANDING_KEEP, rung, None] / ALWAYS
    doubts = [*trained.doubts[floor, count, :, rung] / ALWAYS, last][asked - 1 :]
    true = TRUE[LANDING_CUP, rung, None]
    return np.asarray(np.dot(landings(sight), _answered(passed, true, doubts, stakes)))


def _once_challenged(sight: Known, challenger: int) -> Array:
    s, stakes = sight.state, stakes_of(sight.state)
    belief = cups.rolled(s.lifted) if s.lifted else cups_of(landings(sight))
    true = belief @ TRUE[:, RUNG[s.calls[-1].hand]]
    wrong = stakes[challenger] if challenger in s.living else _stakes(s).mean(axis=0)
    return np.asarray(true * wrong + (1 - true) * stakes[s.holder])


def values(sight: Known, moves: Sequence[Move], _: Work) -> list[float]:
    s = sight.state
    if call_stands(s):
        me = s.unasked[0]
        return [
            _once_passed(sight, _place_asked(s) + 1)[me]
            if move is Answer.PASS
            else _once_challenged(sight, me)[me]
            for move in moves
        ]
    if _must_reroll(s):
        chances = _rerolls(sight)
        return [chances[Reroll(tuple(sorted(m.faces)))] for m in moves if isinstance(m, Reroll)]
    calls = _own_calls(sight)[CUP[sight.secret.dice]]
    return [calls[RUNG[move] - floor_after(s.calls)] for move in moves if isinstance(move, Hand)]


def _by_strategy(sight: Known) -> Array:
    """Gives each seat's chance, if all go on as the strategy does."""
    s = sight.state
    if not s.round:
        return np.asarray(_stakes(s).mean(axis=0))
    if s.challenger is not None:
        return _once_challenged(sight, s.challenger)
    if call_stands(s):
        return _once_passed(sight, _place_asked(s))
    if not s.calls:
        belief = cups.rolled(())
    elif sight.seat == s.holder:
        belief = cups.rolled(sight.secret.dice)
    else:
        belief = cups_of(landings(sight))
    return np.asarray(belief @ _received(s, floor_after(s.calls), _stakes(s)))


def _own_chance(sight: Known) -> float | None:
    """Gives what a seat can make of its position, if it is about to roll or to move."""
    s = sight.state
    if sight.to_move:
        return max(values(sight, sight.legal(), Work(Random(0))))
    if sight.seat == s.holder and s.rerolled and s.calls[-1].seat != s.holder:
        return float(cups.rolled(sight.secret.kept) @ _own_calls(sight).max(axis=1))
    return None


def standings(sight: Known) -> list[float]:
    s, me = sight.state, sight.seat
    if isinstance(sight.position, Over):
        return shares_of_the_win(sight.position.places, s.living)
    chances = _by_strategy(sight)
    if me is None or chances[me] >= 1 or (own := _own_chance(sight)) is None:
        return [*chances]
    rest = (1 - own) / (1 - chances[me])
    return [own if seat == me else chance * rest for seat, chance in enumerate(chances)]


EXPERT = Expert(Measure(Unit.CHANCE), values, standings, strategy=strategy)
