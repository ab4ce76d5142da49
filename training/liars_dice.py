"""Trains Liar's Dice: the last two dice on their whole tree, and all else by sampled rounds.

A round's loser is paid -1, and the other seats share 1. In the sampled rounds some seats keep to
a plain habit, unknown to the rest. So the strategy learns to punish such habits, while it must
still hold its own against itself: this is a restricted Nash response.
"""

from itertools import product

import numpy as np

from dicepeer.games.liars_dice import MOST_DICE, MOST_SEATS, last_dice
from dicepeer.games.liars_dice.bids import WILD, at_least, matching, raises
from dicepeer.games.liars_dice.rules import CHALLENGE
from dicepeer.games.liars_dice.situations import (
    DUELS,
    FACES,
    SHAPE,
    SITUATIONS,
    TIE_ORDERS,
    Rounds,
    legal_plays,
)
from dicepeer.rules.dice import D6
from training.cfr import duel
from training.cfr.sampled import SelfPlay, drawn
from training.cfr.stored import packed

ITERATIONS = 150
BATCHES, ROUNDS = 600, 60_000
DUEL_SHARE = 0.7
HABITUAL, WHIMS = 0.3, 0.1
"""The share of seats that keep to a habit, and of their raises that are made on a whim."""
SAFE = 0.7
MOST = MOST_SEATS * MOST_DICE
CHANCES = np.fromfunction(
    np.vectorize(lambda plain, dice, needed: at_least(int(needed), int(dice), 1 + int(plain))),
    (2, MOST + 1, MOST + 2),
)
DEAL = np.full(6, 1 / 6)


def ending(bid, bidder):
    holds = [[matching(bid.face, (a, b)) >= bid.count for a in D6.faces] for b in D6.faces]
    won = np.where(holds, 1.0, -1.0)
    return duel.Ending(lambda seat, reach: (won if seat == bidder else -won) @ reach)


def moves_after(bids):
    return [*raises(bids[-1], last_dice.DICE), CHALLENGE] if bids else raises(None, last_dice.DICE)


def tree(bids=()):
    """A bid that nothing beats is challenged at once."""
    moves, seat = moves_after(bids), len(bids) % 2
    children = [ending(bids[-1], 1 - seat) if m is CHALLENGE else tree((*bids, m)) for m in moves]
    return duel.Decision(seat, bids, children) if len(children) > 1 else children[0]


def solve_last_dice():
    root = tree()
    strategy = duel.solve(root, DEAL, ITERATIONS)
    values = duel.move_values(root, DEAL, strategy)
    shape = (1 << len(last_dice.BIDS), len(D6.faces), len(last_dice.MOVES))
    shares, chances = np.zeros(shape), np.zeros(shape)
    shares[..., -1], chances[..., 1:, -1] = 1, 1  # two 1s are false, unless one's own die is a 1
    chances[:, 0, -1] = 5 / 6
    for bids in strategy:
        row, columns = last_dice.history(bids), [*map(last_dice.MOVES.index, moves_after(bids))]
        shares[row], chances[row] = 0, 0
        shares[row][:, columns], chances[row][:, columns] = strategy[bids], (values[bids] + 1) / 2
    return {
        "last_shares": packed(shares),
        "last_chances": np.rint(last_dice.BYTE * chances).astype(np.uint8),
    }


def deal(count, random):
    """Deals rounds at tables of every size, at which the seats have lost dice unevenly."""
    crowds = random.integers(3, MOST_SEATS + 1, count)
    seats = np.where(random.random(count) < DUEL_SHARE, 2, crowds)
    duels, usual = seats[:, None] == 2, random.choice([5, 5, 5, MOST_DICE], (count, 1))
    most = np.where(duels, usual, random.integers(1, usual + 1))
    fewest = np.where(duels, 1, random.integers(1, most + 1))
    dice = random.integers(fewest, most + 1, (count, MOST_SEATS))
    dice[np.arange(MOST_SEATS) >= seats[:, None]] = 0
    cups = np.repeat(np.arange(dice.size), dice.ravel())
    tallies = np.bincount(6 * cups + random.integers(6, size=len(cups)), minlength=6 * dice.size)
    return Rounds.opening(dice, tallies.reshape(count, MOST_SEATS, 6))


def risks(shares):
    """Fits a cup's risk against the usual to its strength: in a duel or not, and by its dice."""
    random = np.random.default_rng(0)
    rounds = deal(10 * ROUNDS, random)

    def player(live):
        seen = rounds.outlook(live, random.integers(len(TIE_ORDERS), size=len(live)))
        return seen.bids(drawn(shares[seen.situation].astype(int), random))

    losers = rounds.play_out(np.arange(len(rounds.seats)), player)
    strength = rounds.support.max(axis=2) + rounds.support[..., 0]
    lost = (np.arange(MOST_SEATS) == losers[:, None]) * rounds.seats[:, None]
    found = np.ones((2, MOST_DICE + 1, 2 * MOST_DICE + 1), np.float16)
    for crowded, dice in product((0, 1), range(1, MOST_DICE + 1)):
        cups = (rounds.dice == dice) & ((rounds.seats[:, None] > 2) == crowded)
        line = np.polyfit(strength[cups], lost[cups] / lost[cups].mean(), 1)
        found[crowded, dice] = np.polyval(line, np.arange(found.shape[2]))
    return found


def by_habit(rounds, live, trust, doubt, bold, random):
    """Challenges below a chance of `doubt`, or else makes the safest raise,
    or now and then any. It takes the bidder to hold `trust` dice of the face. If it is `bold`, it
    bids as high as is safe."""
    each, mover, total = np.arange(len(live)), rounds.mover[live], rounds.total[live, None]
    count, face, least = rounds.count[live], rounds.face[live], rounds.least_counts(live)
    unseen = total - rounds.dice[live, mover][:, None]
    believed = np.minimum(trust[:, None], unseen) * (face[:, None] == FACES)
    known = rounds.support[live, mover] + believed

    def holds(counts):
        return CHANCES[1 * (FACES != WILD), unseen - believed, (counts - known).clip(0, MOST + 1)]

    for _ in range(MOST_DICE):
        least += bold[:, None] & (least > 0) & (holds(least + 1) >= SAFE)
    whim = np.where(random.random((len(live), 1)) < WHIMS, 1, 0.001) * random.random(least.shape)
    safety = np.where(
        (least > total) | (least == 0), -1, holds(least) + whim + bold[:, None] * least / 20
    )
    best = safety.argmax(axis=1)
    doubted = (count > 0) & (holds(count[:, None])[each, face - 1] < doubt)
    return np.where(doubted | (safety[each, best] < 0), 0, least[each, best]), best + 1


def play(rounds, players, random):
    """Plays a batch, in which some seats keep to a habit. Gives each round's loser."""
    shape = rounds.dice.shape
    habitual = random.random(shape) < HABITUAL
    trust, doubt = random.choice([0, 0, 1, 1, 2], shape), random.uniform(0.2, 0.55, shape)

    bold = random.random(shape) < 0.5

    def player(live):
        bids, fixed = np.zeros((2, len(live)), int), habitual[live, rounds.mover[live]]
        theirs, ours = live[fixed], live[~fixed]
        seats = theirs, rounds.mover[theirs]
        bids[:, fixed] = by_habit(rounds, theirs, trust[seats], doubt[seats], bold[seats], random)
        seen = rounds.outlook(ours, random.integers(len(TIE_ORDERS), size=len(ours)))
        bids[:, ~fixed] = seen.bids(players.choose(ours, rounds.mover[ours], seen.situation))
        return bids

    return rounds.play_out(np.arange(shape[0]), player)


def train_by_sampling():
    random = np.random.default_rng(0)
    players = SelfPlay(legal_plays(), random)
    for _ in range(BATCHES):
        losers = play(rounds := deal(ROUNDS, random), players, random)
        lost = np.arange(MOST_SEATS) == losers[:, None]
        players.learn(np.where(lost, -1, 1 / (rounds.seats[:, None] - 1)))
    table, rest = np.divmod(np.arange(SITUATIONS), SITUATIONS // SHAPE[0])
    shares, _ = players.result(kin=2 * rest + (table < DUELS))
    return packed(shares, least=0.05)


def build():
    shares = train_by_sampling()
    return solve_last_dice() | {"shares": shares, "risks": risks(shares)}
