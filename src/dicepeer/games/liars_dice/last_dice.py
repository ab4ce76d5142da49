"""The last round of a duel, with one die each. It is small enough to be solved whole."""

from collections.abc import Iterable

from dicepeer.bots.strategies import mixture
from dicepeer.bots.tables import trained
from dicepeer.games.liars_dice import ABOUT
from dicepeer.games.liars_dice.bids import Bid, height
from dicepeer.games.liars_dice.rules import CHALLENGE, Known, Move, own_dice
from dicepeer.rules.dice import D6

DICE = 2
BIDS = tuple(sorted((Bid(count, face) for count in (1, 2) for face in D6.faces), key=height))
MOVES: tuple[Move, ...] = (*BIDS, CHALLENGE)
BYTE = 255


def history(bids: Iterable[Bid]) -> int:
    """Numbers a whole round so far, with a bit for each bid that was made."""
    return sum(1 << BIDS.index(bid) for bid in bids)


def shares(sight: Known) -> dict[Move, float]:
    return mixture(MOVES, _row(sight, "last_shares"))


def chances(sight: Known) -> dict[Move, float]:
    """Gives the chance to win after each move."""
    return {move: n / BYTE for move, n in zip(MOVES, _row(sight, "last_chances"), strict=True)}


def _row(sight: Known, table: str) -> list[int]:
    (face,) = own_dice(sight)
    return trained(ABOUT.id, table, (history(bid for _, bid in sight.state.bids), face - 1))
