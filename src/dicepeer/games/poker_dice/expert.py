"""Values Poker Dice moves in chips, against what each rival may hold and how it would reply."""

from collections.abc import Sequence
from math import prod
from random import Random

import numpy as np

from dicepeer.bots import cups
from dicepeer.bots.beliefs import mixed
from dicepeer.bots.chances import normalised
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.games.poker_dice import betting
from dicepeer.games.poker_dice.belief import BEATS, IMPROVED, believe, defends, habits
from dicepeer.games.poker_dice.betting import MOST_RAISES
from dicepeer.games.poker_dice.rules import Move
from dicepeer.games.poker_dice.state import Action, State, Street
from dicepeer.rules.cups import Cup
from dicepeer.rules.dice import without
from dicepeer.rules.due import Over, SecretRoll, Sight
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.seats import Seat

LAST_BETS = 1.2
"""The antes that a seat usually puts in after the reroll."""
WARY = 0.5
"""The chance that a rival is one who will not be bluffed more often than the pot allows."""
GIVE = 0.08
"""The antes that it will give up, to keep its rivals guessing."""


def _at_showdown(s: State, seat: Seat, belief: Array) -> Array:
    to_reroll = s.street <= Street.REROLL and seat not in dict(s.rerolled)
    return belief @ IMPROVED if to_reroll else belief


def _still_to_bet(s: State, seat: Seat) -> float:
    if s.street > Street.REROLL or not s.has_a_rival_with_chips(seat):
        return 0
    return min(LAST_BETS * s.ante, s.chips(seat))


def _replies(s: State, rival: Seat) -> tuple[Array, Array]:
    """The cups with which a rival would stay in, and those with which it would bet or raise."""
    beliefs = believe(s)
    belief = beliefs[rival]
    if not s.betting or rival not in s.queue or not betting.has_a_say(s, rival):
        return belief, 0 * belief
    owes = s.owes(rival)
    staying, bold = habits(s, rival, s.street, len(s.bettors), owes / (s.pot.total + owes))
    # A bluff would just pay for itself if the rivals all folded this often.
    most_folds = (s.unit / s.pot.total) ** (1 / (len(beliefs) - 1))
    staying += WARY * np.maximum(0, defends(belief, s.street, most_folds) - staying)
    may_raise = s.bets <= MOST_RAISES and s.chips(rival) > owes
    return belief * staying, belief * np.minimum(staying, bold) * may_raise


def _takings(s: State, seat: Seat, final: Array) -> Array:
    """What a seat that has just acted expects from here on. Each row of `final` is its dice."""
    rivals = [rival for rival in s.order if rival != seat]
    staying, raising = (
        np.array([_at_showdown(s, rival, each) for rival, each in zip(rivals, kind, strict=True)])
        for kind in zip(*(_replies(s, rival) for rival in rivals), strict=True)
    )
    beaten = staying @ BEATS.T
    overcome = np.maximum(1 - staying.sum(axis=1, keepdims=True) + beaten, 1e-9)
    wins, later = overcome.prod(axis=0), _still_to_bet(s, seat)
    most = s.pot.put[seat] + s.chips(seat)
    pot = sum(min(put, most) for put in s.pot.put)
    calls = np.array([s.owes(rival) + later for rival in rivals]) @ (beaten / overcome)
    contested = 1 - prod(1 - staying.sum(axis=1))
    takings = final @ np.maximum(wins * (pot + calls) - later * contested, 0)
    # Against each raise it will pay to see the dice or give up the pot, whichever costs less.
    won = final @ (raising @ BEATS.T * wins / overcome).T
    price = min(s.unit, s.chips(seat))
    replying = np.maximum(price * (2 * won - raising.sum(axis=1)), -won * pot)
    return np.asarray(np.maximum(takings + replying.sum(axis=-1), 0))


def values(sight: Sight[State, Cup, Move], moves: Sequence[Move], _: Work) -> list[float]:
    s, dice = sight.state, sight.secret.dice
    seat, so_far = s.seat, s.pot.scores[s.seat] - s.pot.put[s.seat]
    if not s.betting:
        kept = [without(dice, move.faces) for move in moves if isinstance(move, Reroll)]
        return [*so_far + _takings(s, seat, np.array([*map(cups.rolled, kept)]))]
    final = _at_showdown(s, seat, cups.rolled(dice))

    def value(action: Action) -> float:
        if action is Action.FOLD:
            return so_far
        takings = _takings(betting.after(s, action), seat, final)
        return so_far - betting.cost(s, action) + float(takings)

    return [value(move) for move in moves if isinstance(move, Action)]


def standings(sight: Sight[State, Cup, Move]) -> list[float]:
    """Each seat's share of each pot, and of what is still to be put in."""
    s, me = sight.state, sight.seat
    if isinstance(sight.position, Over):
        return [*map(float, s.pot.scores)]
    finals = {seat: _at_showdown(s, seat, belief) for seat, belief in believe(s).items()}
    dealt = s.street is not Street.DEAL or me not in s.queue
    if me is not None and me in finals and dealt:
        rolling = isinstance(sight.position, SecretRoll) and s.seat == me
        own = cups.rolled(sight.secret.dice)
        finals[me] = own if rolling else _at_showdown(s, me, own)

    def shares(seats: Sequence[Seat]) -> Array:
        beaten = {seat: BEATS @ finals[seat] for seat in seats}
        best = [
            (finals[seat] * prod(beaten[other] for other in seats if other != seat)).sum()
            for seat in seats
        ]
        return normalised(np.array(best))

    expected = np.array(s.pot.scores, float) - s.pot.put
    for part in s.parts:
        expected[[*part.seats]] += part.amount * shares(part.seats)
    if len(s.live) > 1:
        to_come = min(_still_to_bet(s, seat) for seat in s.live)
        expected[[*s.order]] += to_come * (len(s.live) * shares(s.order) - 1)
    return [*expected]


def mix(sight: Sight[State, Cup, Move], ranked: Sequence[tuple[Move, float]], r: Random) -> Move:
    s = sight.state
    return mixed(ranked, GIVE * s.ante, r) if s.betting else ranked[0][0]


EXPERT = Expert(Measure(Unit.COINS), values, standings, mix=mix)
