"""Values Yacht moves in points: exact to the end of the turn, and by rule of thumb beyond it."""

from functools import cache, lru_cache

from dicepeer.bots.house import house_judge
from dicepeer.games.yacht.card import BONUS, BONUS_AT, BOXES, UPPER, Box, Card
from dicepeer.games.yacht.rules import DICE, ROLLS, Hold, Move, Turn
from dicepeer.rules.dice import D6, Faces, selections

USUAL = dict(zip(BOXES, (2, 5, 8.5, 12, 15.5, 19, 17, 9, 14, 22, 22, 10, 21), strict=True))
"""What filling a box gives up: roughly what it would bring if it were left for later."""


def worth(card: Card, box: Box, dice: Faces) -> float:
    after = card.scored(box, dice)
    gain = (after[box] or 0) + after.further - card.further - USUAL[box]
    return gain + (_bonus_hope(after) - _bonus_hope(card) if box in UPPER else 0)


@lru_cache(maxsize=256)
def _bonus_hope(card: Card) -> float:
    """Estimates the upper bonus.

    Three of each face earn the bonus. Being ahead of that counts for more as boxes run out.
    """
    faces = [face for face, box in enumerate(UPPER, 1) if card[box] is None]
    if card.bonus or not faces:
        return card.bonus
    lead = card.upper + 3 * sum(faces) - BONUS_AT
    return BONUS * min(1, max(0, 0.55 + lead / (6 + sum(faces))))


class _Plan:
    """The values of one turn on one card."""

    def __init__(self, card: Card) -> None:
        self._card = card
        self.holding = cache(self._holding)

    def _holding(self, held: Faces, rolls: int) -> float:
        """Values a keep, with the other dice in the air and this many rolls to come after."""
        if len(held) < DICE:
            return sum(self.holding(tuple(sorted((*held, f))), rolls) for f in D6.faces) / 6
        if rolls:
            return max(self.holding(again, rolls - 1) for again in selections(held))
        return max(worth(self._card, box, held) for box in self._card.allowed(held))


_plan = lru_cache(maxsize=8)(_Plan)


def values(turn: Turn) -> list[tuple[Move, float]]:
    def value(move: Move) -> float:
        if isinstance(move, Hold):
            return _plan(turn.card).holding(move.faces, ROLLS - turn.rolls - 1)
        return worth(turn.card, move, turn.dice)

    return [(move, value(move)) for move in turn.moves()]


JUDGE = house_judge(values, blur=4)
