"""Trains Poker Dice for two to six seats by self-play, on many hands at once, in antes.

All the seats of a hand bring the same chips, so there are no side pots. Seat 0 opens.
"""

from math import prod

import numpy as np

from dicepeer.bots.cups import COUNTS, CUPS, LANDINGS
from dicepeer.games.poker_dice import ABOUT, situations
from dicepeer.games.poker_dice.advice import FOLD, RAISE, STAY
from dicepeer.games.poker_dice.any_table import PER_POT
from dicepeer.games.poker_dice.betting import MOST_RAISES
from dicepeer.games.poker_dice.hands import PROMISE, RANKS
from dicepeer.games.poker_dice.heads_up import NOT_YET
from dicepeer.games.poker_dice.situations import FIRST, NO_THREAT, OFFERED_KEEPS, REROLL, SECOND
from dicepeer.rules.cups import DICE
from training.cfr.sampled import SelfPlay, drawn
from training.cfr.stored import packed
from training.poker_dice import habits

BATCHES, HANDS = 400, 25_000
SEATS = ABOUT.seats[-1]
SHORT = 0.15
"""The share of hands, of more than two seats, in which chips may run out. With two it is all."""
HABITUAL = 0.15
"""The share of seats that are taken by simple players."""
CLOSE = 0.05
"""A reroll is tried only if it promises nearly as much as the best."""
RARELY = 1000
"""Too few hands to learn from."""
MOST_BETS_TOLD = 3
"""The coach tells seats apart by their bets in a hand, up to this many."""

_WAYS = 6**DICE
_ROLLS = np.array(
    [np.arange(len(CUPS)).repeat(np.rint(row * _WAYS).astype(int)) for row in LANDINGS], np.uint8
)
"""By what is kept: the cup that each of the equally likely rolls gives."""


class Hands:
    """A batch of hands. An array runs by the seat and then the hand, or by the hand alone."""

    def __init__(self, players, random):
        self._players, self._random = players, random
        seats = random.integers(2, SEATS + 1, HANDS)
        short = (seats == 2) | (random.random(HANDS) < SHORT)
        odd_chips = random.choice([0, 0, 1 / 32, 1 / 8, 1 / 4, 1 / 2, 3 / 4], HANDS)
        self.chips = np.where(short, random.integers(1, 9, HANDS) + odd_chips, np.inf)
        self.live = np.arange(SEATS)[:, None] < seats
        self.put, self.price = self.live.astype(float), np.ones(HANDS)
        self.habitual = random.random(self.live.shape) < HABITUAL
        self.habits = random.integers(habits.COUNT, size=self.live.shape)
        self.cups = self._rolled(np.zeros(self.live.shape, int))
        self.rerolled = np.full(self.live.shape, NO_THREAT)
        self.bets_made = np.zeros(self.live.shape, int)

    def play(self):
        """Gives what each seat won, by the hand and the seat."""
        self._bet(unit=1, situation=lambda _seat, _hands, facts: situations.first_round(*facts))
        for seat in range(SEATS):
            self._reroll(seat)
        self._bet(unit=2, situation=self._second_round)
        ranks = np.where(self.live, RANKS[self.cups], -1)
        best = ranks == ranks.max(axis=0)
        return (best * self.put.sum(axis=0) / best.sum(axis=0) - self.put).T

    def _chosen(self, seat, hands, where, pot):
        """Gives the moves of the seats that are learning, and leaves the others blank."""
        moves, asked = np.zeros(len(hands), int), ~self.habitual[seat, hands]
        spent = self.put[seat, hands[asked]]
        moves[asked] = self._players.choose(hands[asked], seat, where[asked], spent, pot[asked])
        return moves

    def _rolled(self, keeps):
        return _ROLLS[keeps, self._random.integers(_WAYS, size=keeps.shape)]

    def _rivals_counts(self, seat, hands):
        counts = np.where(self.live[:, hands], self.rerolled[:, hands], NO_THREAT)
        counts[seat] = NO_THREAT
        return counts

    def _second_round(self, seat, hands, facts):
        theirs, bettors = self._rivals_counts(seat, hands), self._bettors[hands]
        threat = np.where(facts[0], self.rerolled[bettors, hands], theirs.min(axis=0))
        standing_pat = (theirs == 0).sum(axis=0)
        return situations.second_round(*facts, self.rerolled[seat, hands], threat, standing_pat)

    def _bet(self, unit, situation):
        self._bets, self._bettors = np.zeros((2, HANDS), int)
        self._due = self.live & (self.price < self.chips) & (self.live.sum(axis=0) > 1)
        while self._due.any():
            for seat in range(SEATS):
                self._act(seat, np.flatnonzero(self._due[seat]), unit, situation)

    def _act(self, seat, hands, unit, situation):
        self._due[seat] = False
        pot, price = self.put[:, hands].sum(axis=0), self.price[hands]
        owes, room = price - self.put[seat, hands], self.chips[hands] - price
        odds, cups = pot / np.where(owes, owes, unit), self.cups[seat, hands]
        rivals, behind = self.live[:, hands].sum(axis=0) - 1, self._due[:, hands].sum(axis=0)
        facts = self._bets[hands], room, odds, cups, rivals, behind
        moves = self._chosen(seat, hands, situation(seat, hands, facts), pot + owes)
        simple = np.flatnonzero(self.habitual[seat, hands])
        habit = self.habits[seat, hands[simple]], unit - 1, facts[0][simple], cups[simple]
        most = np.where(room[simple], RAISE, STAY)
        moves[simple] = np.minimum(drawn(habits.SHARES[habit], self._random), most)
        folds, raises, stays = hands[moves == FOLD], hands[moves == RAISE], hands[moves != FOLD]
        self.live[seat, folds] = False
        self.price[raises] += np.minimum(unit, room[moves == RAISE])
        self.put[seat, stays] = self.price[stays]
        self.bets_made[seat, raises] += 1
        self._bets[raises] += 1
        self._bettors[raises] = seat
        self._due[:, raises] = self.live[:, raises]
        self._due[seat] = False

    def _reroll(self, seat):
        rivals = self.live.sum(axis=0) - 1
        hands = np.flatnonzero(self.live[seat] & (rivals > 0))
        cups, rivals, room = self.cups[seat, hands], rivals[hands], (self.chips - self.price)[hands]
        threat = self._rivals_counts(seat, hands).min(axis=0)
        where = situations.reroll(cups, rivals, threat, self._bets[hands], room)
        moves = self._chosen(seat, hands, where, self.put[:, hands].sum(axis=0))
        keeps = np.where(
            self.habitual[seat, hands],
            habits.KEPT[self.habits[seat, hands], cups],
            OFFERED_KEEPS[situations.field(rivals), cups, moves],
        )
        self.cups[seat, hands], self.rerolled[seat, hands] = self._rolled(keeps), COUNTS[keeps]


def _legal():
    def betting(shape):
        bets, room = np.indices(shape).reshape(len(shape), -1)[:2]
        return np.column_stack([bets > 0, bets >= 0, (bets <= MOST_RAISES) & (room > 0)])

    cups, fields, *_, room = np.indices(REROLL).reshape(len(REROLL), -1)
    promise = PROMISE[fields[:, None], OFFERED_KEEPS[fields, cups]]
    rerolls = promise > promise.max(axis=1, keepdims=True) - CLOSE
    rerolls[:, -1] |= room > 0  # to keep all five dice may be a bluff
    return np.vstack([betting(FIRST), betting(SECOND), rerolls])


def _betting_kin(visits):
    """Groups the situations with the same bets, room, odds and dice.

    Seats with unequal chips can meet odds that training never does, so a group that was hardly
    met joins the one with the nearest odds that was.
    """
    met = visits.reshape(*visits.shape[:4], -1).sum(axis=-1) >= RARELY
    bets, room, odds, dice = np.indices(met.shape)
    steps = np.arange(met.shape[2])
    apart = abs(odds[..., None] - steps) + len(steps) * ~np.moveaxis(met, 2, -1)[:, :, None]
    groups = np.ravel_multi_index((bets, room, apart.argmin(axis=-1), dice), met.shape)
    return groups.ravel().repeat(visits.size // met.size)


def _kin(visits):
    """Numbers the wider group from which each rare situation takes its play."""
    first, second, _ = np.split(visits, [prod(FIRST), prod(FIRST) + prod(SECOND)])
    rerolls = np.arange(prod(REROLL)) // prod(REROLL[2:])
    kinds = _betting_kin(first.reshape(FIRST)), _betting_kin(second.reshape(SECOND)), rerolls
    return np.concatenate([len(kinds) * groups + kind for kind, groups in enumerate(kinds)])


def _tally(hands, cups):
    """Counts the cups after the reroll, by the dice rerolled and at least so many bets."""
    for bets in range(MOST_BETS_TOLD + 1):
        counted = (hands.rerolled < NO_THREAT) & (hands.bets_made >= bets)
        np.add.at(cups, (hands.rerolled[counted], bets, hands.cups[counted]), 1)


def build():
    random, legal = np.random.default_rng(0), _legal()
    players = SelfPlay(legal, random, floored=False)
    cups = np.ones((NOT_YET + 1, MOST_BETS_TOLD + 1, len(CUPS)))
    for batch in range(BATCHES):
        hands = Hands(players, random)
        players.learn(hands.play())
        if batch >= 0.9 * BATCHES:
            _tally(hands, cups)
    cups[NOT_YET] = cups.sum(axis=0)
    shares, values = players.result(_kin(players.visits))
    return {
        "weights": packed(shares, least=0.03),
        "values": np.rint(PER_POT * values * legal).astype(np.int16),
        "cups": (cups + 20 * len(CUPS) * LANDINGS[0]).astype(np.float32),
    }
