"""Values a move of Liar's Dice by the chance that it survives, and now and then bluffs."""

from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.liars_dice.bids import Bid, chance, raises
from dicepeer.games.liars_dice.rules import CHALLENGE, Known, Move, own_dice
from dicepeer.rules.dice import D6

TRUST = 0.5
"""The chance that a bidder has one die more of its face than luck alone would give it."""
BLUFFS = 0.2
"""The share of turns in which it bids as if one of its dice showed another face."""
SAFE = 0.75
"""It takes the highest of the bids that are at least this likely."""
UNCHALLENGED = 0.15
"""The share of false bids that get through."""


def values(sight: Known, random: Random) -> list[tuple[Move, float]]:
    s, dice = sight.state, own_dice(sight)
    unseen = s.total - len(dice)
    pretended = [*dice]
    if random.random() < BLUFFS:
        pretended[random.randrange(len(dice))] = random.choice(D6.faces[1:])

    def holds(bid: Bid, own: tuple[int, ...]) -> float:
        trust = TRUST if s.bid and s.bid.face == bid.face else 0
        trusting = chance(bid, (*own, bid.face), unseen - 1)
        return trust * trusting + (1 - trust) * chance(bid, own, unseen)

    def worth(bid: Bid) -> float:
        likely = min(SAFE, holds(bid, tuple(pretended)))
        return UNCHALLENGED + (1 - UNCHALLENGED) * likely + bid.count / 1000

    bids = raises(s.bid, s.total)
    highest = max(s.total // 3, bids[0].count if bids else 0) + 1
    valued: list[tuple[Move, float]] = [(b, worth(b)) for b in bids if b.count <= highest]
    if s.bid:
        false = 1 - holds(s.bid, dice)
        valued.append((CHALLENGE, false))
    return valued


JUDGE = Judge(values, blur=0.2)
