"""Plays Liar's Dice by a mixed strategy that `training/liars_dice.py` finds.

A move is valued by playing the round out with that strategy, for cups that are drawn as the bids so
far make them likely.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np

from dicepeer.bots.chances import normalised
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.strategies import mixture
from dicepeer.bots.tables import Array, stored_tables
from dicepeer.bots.units import Unit
from dicepeer.games.liars_dice import ABOUT, last_dice
from dicepeer.games.liars_dice.bids import Bid, chance
from dicepeer.games.liars_dice.rules import CHALLENGE, Known, Move, Showdown, State, own_dice
from dicepeer.games.liars_dice.situations import PLAYS, TIE_ORDERS, Bids, Ints, Outlook, Rounds
from dicepeer.games.liars_dice.standings import after_a_loss, by_dice, with_cup
from dicepeer.rules.dice import D6, Faces, outcomes
from dicepeer.rules.due import Over
from dicepeer.rules.seats import Seat, seats_from

ROLLOUTS = 600
ODD = 0.02
"""The chance that a rival makes any one bid whatever its cup, since it may play otherwise."""
FANCIFUL = 0.02
"""A bid that is less likely than this, and not among the least, is valued only if asked for."""
LEAST = 6


def strategy(sight: Known) -> dict[Move, float]:
    s = sight.state
    if s.total == last_dice.DICE:
        return last_dice.shares(sight)
    cups = np.array([_tally(own_dice(sight))])
    seen = _outlooks(s, len(s.bids), s.mover, cups)
    weights = _weights(seen.situation).T
    counts, faces = _every_play(seen)
    moves = map(_move, counts.ravel().tolist(), faces.ravel().tolist())
    return mixture(moves, weights.ravel().tolist())


def candidates(sight: Known, _: Work) -> list[Move]:
    s, cup = sight.state, own_dice(sight)
    plausible = (
        move
        for number, move in enumerate(sight.legal())
        if not isinstance(move, Bid)
        or number < LEAST
        or FANCIFUL < chance(move, cup, s.total - len(cup)) < 1 - FANCIFUL
    )
    return [*dict.fromkeys((*strategy(sight), *plausible))]


def values(sight: Known, moves: Sequence[Move], work: Work) -> list[float]:
    s = sight.state
    if s.total == last_dice.DICE:
        solved = last_dice.chances(sight)
        return [solved[move] for move in moves]
    random, tries = np.random.default_rng(work.random.getrandbits(64)), work.scaled(ROLLOUTS)
    order = _order(s)
    cups = np.stack([_likely_cups(sight, seat, tries, random) for seat in order], axis=1)
    rounds = _replayed(s, len(s.bids), np.tile(cups, (len(moves), 1, 1)))
    by_move = np.arange(len(moves) * tries).reshape(len(moves), tries)
    for own, move in zip(by_move, moves, strict=True):
        if isinstance(move, Bid):
            rounds.bid(own, move.count, move.face)

    def trained_player(live: Ints) -> Bids:
        seen = rounds.outlook(live, random.integers(len(TIE_ORDERS), size=len(live)))
        bounds = _weights(seen.situation).cumsum(axis=1)
        return seen.bids((bounds <= random.random((len(live), 1)) * bounds[:, -1:]).sum(axis=1))

    raised = by_move[[move is not CHALLENGE for move in moves]].ravel()
    losers = np.array(order)[rounds.play_out(raised, trained_player)]
    return [*after_a_loss(s.dice)[losers, s.mover][by_move].mean(axis=1)]


def standings(sight: Known) -> list[float]:
    s, cup = sight.state, own_dice(sight)
    if isinstance(sight.position, Over):
        return shares_of_the_win(sight.position.places, range(len(s.dice)))
    if isinstance(result := sight.announced, Showdown):
        return [*after_a_loss(s.dice)[result.loser]]
    if sight.seat is not None and cup and not sight.announced:
        return [*with_cup(s.dice, sight.seat, cup)]
    return [*by_dice(s.dice)]


def _order(s: State) -> tuple[Seat, ...]:
    return seats_from(s.opener, s.living)


def _move(count: int, face: int) -> Move:
    return Bid(count, face) if count else CHALLENGE


def _tally(cup: Faces) -> list[int]:
    return [Counter(cup)[face] for face in D6.faces]


def _weights(situations: Ints) -> Ints:
    return np.asarray(stored_tables(ABOUT.id)["shares"][situations], np.int64)


def _replayed(s: State, bids: int, cups: Ints) -> Rounds:
    """Gives the round after so many bids, once for each set of cups."""
    dice = np.tile([s.dice[seat] for seat in _order(s)], (len(cups), 1))
    rounds = Rounds.opening(dice, cups)
    for _, bid in s.bids[:bids]:
        rounds.bid(np.arange(len(cups)), bid.count, bid.face)
    return rounds


def _outlooks(s: State, bids: int, mover: Seat, cups: Ints) -> Outlook:
    """Gives the mover's outlook after so many bids, for each of its cups in each order of ties."""
    tables = np.zeros((len(cups) * len(TIE_ORDERS), len(s.living), len(D6.faces)), np.int64)
    tables[:, _order(s).index(mover)] = cups.repeat(len(TIE_ORDERS), axis=0)
    each = np.arange(len(tables))
    return _replayed(s, bids, tables).outlook(each, each % len(TIE_ORDERS))


def _every_play(seen: Outlook) -> Bids:
    """Gives the counts and the faces, by the play and then the round."""
    counts, faces = zip(*(seen.bids(np.array([play])) for play in range(PLAYS)), strict=True)
    return np.array(counts), np.array(faces)


@cache
def _every_cup(dice: int) -> tuple[Ints, Array]:
    cups, ways = zip(*outcomes(dice), strict=True)
    return np.array([*map(_tally, cups)]), np.array(ways, np.float64)


def _likely_cups(sight: Known, seat: Seat, count: int, random: np.random.Generator) -> Ints:
    """Draws a seat's cup by Bayes' rule, from its last two bids."""
    s = sight.state
    if seat == sight.seat:
        return np.tile(_tally(own_dice(sight)), (count, 1))
    cups, belief = _every_cup(s.dice[seat])
    for turn in [turn for turn, (bidder, _) in enumerate(s.bids) if bidder == seat][-2:]:
        seen, bid = _outlooks(s, turn, seat, cups), s.bids[turn][1]
        counts, faces = _every_play(seen)
        shares = normalised(_weights(seen.situation).astype(np.float64)).T
        likelihood = (shares * ((counts == bid.count) & (faces == bid.face))).sum(axis=0)
        belief = belief * (likelihood.reshape(len(cups), -1).mean(axis=1) + ODD)
    return np.asarray(cups[random.choice(len(cups), count, p=normalised(belief))])


EXPERT = Expert(Measure(Unit.CHANCE), values, standings, candidates, strategy=strategy)
