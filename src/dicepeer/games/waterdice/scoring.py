"""What dice are worth in Waterdice."""

from dataclasses import dataclass

from dicepeer.rules.dice import Faces, contains, without
from dicepeer.rules.press.scoring import SINGLES, Scoring, triple

FULL_RUN = (1, 2, 3, 4, 5, 6)
LOW_RUN = (1, 2, 3, 4, 5)
HIGH_RUN = (2, 3, 4, 5, 6)


def of_a_kind(face: int, count: int) -> int:
    """Scores three of a face, doubled by each further die. Fewer score singly, or not at all."""
    return count * SINGLES.get(face, 0) if count < 3 else triple(face) << (count - 3)


@dataclass(frozen=True, slots=True)
class WaterScoring(Scoring):
    high_run: int

    def points(self, kept: Faces) -> int | None:
        """A set is read by its largest combination first."""
        total = 0
        for run, worth in (FULL_RUN, 1500), (HIGH_RUN, self.high_run), (LOW_RUN, 500):
            if contains(kept, run):
                total, kept = worth, without(kept, run)
                break
        kinds = [of_a_kind(face, kept.count(face)) for face in set(kept)]
        return total + sum(kinds) if all(kinds) else None
