"""Perfect Ship, Captain, Crew, in coins: each seat plays for its own best chance of each pot.

Chances are listed by contender: first the seats that share the best total, and then those still to
roll, in their order.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.games.ship_captain_crew.rules import Move, State
from dicepeer.games.ship_captain_crew.voyage import DICE, ROLLS, SET, Voyage
from dicepeer.rules.dice import D6, outcomes
from dicepeer.rules.due import Choose, Over, Sight
from dicepeer.rules.seats import Seat, seat_after, seats_from


class Contest(NamedTuple):
    best: int
    holders: int
    waiting: int
    roll_off: bool = False


@cache
def _landings(secured: int) -> list[tuple[int, int, float]]:
    """Lists what a roll may leave secured, with its cargo and its chance."""
    ways_to: Counter[tuple[int, int]] = Counter()
    for roll, ways in outcomes(DICE - secured):
        after = Voyage(secured).after(roll)
        ways_to[after.secured, after.cargo] += ways
    return [(*landing, ways / ways_to.total()) for landing, ways in ways_to.items()]


def _opening(contest: Contest) -> Array:
    """Gives the chances as a turn opens. A tie is rolled off, which favours nobody."""
    if not contest.waiting:
        return np.full(contest.holders, 1 / contest.holders)
    return _throwing(contest) if contest.roll_off else _rolling(contest, 0, 0)


@cache
def _keeping(contest: Contest, total: int) -> Array:
    best, holders, waiting, roll_off = contest
    if total > best:
        return np.append(np.zeros(holders), _opening(Contest(total, 1, waiting - 1, roll_off)))
    if total == best:
        return _opening(Contest(best, holders + 1, waiting - 1, roll_off))
    return np.insert(_opening(Contest(best, holders, waiting - 1, roll_off)), holders, 0)


@cache
def _throwing(contest: Contest) -> Array:
    throws = (ways / D6.total**2 * _keeping(contest, sum(roll)) for roll, ways in outcomes(2))
    return sum(throws, np.zeros(1))


@cache
def _rolling(contest: Contest, secured: int, rolls: int) -> Array:
    landings = (
        chance * _landed(contest, after, cargo, rolls + 1)
        for after, cargo, chance in _landings(secured)
    )
    return sum(landings, np.zeros(1))


def _landed(contest: Contest, secured: int, cargo: int, rolls: int) -> Array:
    if rolls == ROLLS:
        return _keeping(contest, cargo)
    again = _rolling(contest, secured, rolls)
    if secured < len(SET):
        return again
    return max(_keeping(contest, cargo), again, key=lambda chances: chances[contest.holders])


def _pot_chances(s: State, move: Move | None) -> dict[Seat, float]:
    """Gives each seat's chance of the pot. With no move, the better one is made."""
    tied = [seat for seat in s.tied if seat in s.playing]
    thrown = {each.seat: sum(each.faces) for each in s.thrown if each.seat in tied}
    totals = thrown if tied else s.cargoes
    waiting = [seat for seat in tied if seat not in thrown] if tied else s.yet_to_sail
    best = max(totals.values(), default=0)
    holders = [seat for seat, total in totals.items() if total == best]
    contest, voyage = Contest(best, len(holders), len(waiting), bool(tied)), s.voyage
    if tied:
        chances = _throwing(contest)
    elif move is Move.KEEP:
        chances = _keeping(contest, voyage.cargo)
    elif move is Move.REROLL:
        chances = _rolling(contest, voyage.secured, voyage.rolls)
    else:
        chances = _landed(contest, voyage.secured, voyage.cargo, voyage.rolls)
    return dict(zip(holders + waiting, chances.tolist(), strict=True))


def _coins(s: State, move: Move | None) -> list[float]:
    chances, seats = _pot_chances(s, move), len(s.playing)
    coins = [
        score - s.pot.put[seat] + s.pot.total * chances.get(seat, 0)
        for seat, score in enumerate(s.pot.scores)
    ]
    opener, by_order = s.opener, _opening(Contest(0, 0, seats)).tolist()
    for _ in range(s.hand, s.hands):
        opener = seat_after(opener, s.playing)
        for seat, chance in zip(seats_from(opener, s.playing), by_order, strict=True):
            coins[seat] += s.ante * (seats * chance - 1)
    return coins


def values(sight: Sight[State, None, Move], moves: Sequence[Move], _: Work) -> list[float]:
    return [_coins(sight.state, move)[sight.state.seat] for move in moves]


def standings(sight: Sight[State, None, Move]) -> Sequence[float]:
    if isinstance(sight.position, Over):
        return sight.state.pot.scores
    return _coins(sight.state, None if isinstance(sight.position, Choose) else Move.REROLL)


EXPERT = Expert(Measure(Unit.COINS, exact=True), values, standings)
