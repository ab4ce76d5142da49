"""What dice are worth in Farkle."""

from collections import Counter
from dataclasses import dataclass

from dicepeer.rules.dice import Faces
from dicepeer.rules.press.scoring import SINGLES, Scoring, triple

ALL_SIX = {(1, 1, 1, 1, 1, 1): 1500, (2, 2, 2): 1500, (2, 4): 1500, (3, 3): 2500}
"""By how many dice show each face: the run, three pairs, four with a pair, and two triples."""
EXAMPLES = (
    *((1,), (5,), (4, 4, 4), (1, 1, 1), (2, 2, 2, 2), (2, 2, 2, 2, 2), (2, 2, 2, 2, 2, 2)),
    *((1, 2, 3, 4, 5, 6), (2, 2, 3, 3, 6, 6), (3, 3, 3, 3, 4, 4), (4, 4, 4, 6, 6, 6)),
)
"""The rows of the table of what scores."""


def of_a_kind(face: int, count: int) -> int:
    """Scores dice of one face by their best reading.

    Four 1s are better read as three and one. Fewer than three score singly.
    """
    single = SINGLES.get(face, 0)
    if count < 3:
        return count * single
    together = triple(face) if count == 3 else 1000 * (count - 3)
    return max(together, of_a_kind(face, count - 1) + single) if single else together


@dataclass(frozen=True, slots=True)
class FarkleScoring(Scoring):
    def points(self, kept: Faces) -> int | None:
        """A set takes its best reading."""
        counts = Counter(kept)
        kinds = [of_a_kind(face, count) for face, count in counts.items()]
        whole = ALL_SIX.get(tuple(sorted(counts.values())))
        return max(sum(kinds), whole or 0) if all(kinds) else whole
