"""A Shut the Box match as a player sees it: the box in play, and each seat's rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dicepeer.games.shut_the_box.rules import Box, Tiles, score
from dicepeer.games.shut_the_box.tiles import draw_box, sketch_box
from dicepeer.games.shut_the_box.view import LOOKS as HOUSE_LOOKS
from dicepeer.games.shut_the_box_match.rules import Ended
from dicepeer.rules.due import Sight
from dicepeer.rules.rounds.sheet import Rounds
from dicepeer.rules.rounds.view import best_rival, rounds_looks
from dicepeer.rules.text import Text, translate
from dicepeer.rules.turns import Drawn
from dicepeer.rules.view import Card, Tap

ROUNDS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Row:
    points: tuple[int, ...]
    """In those of the rounds on the sheet that the seat has played."""
    open: Tiles | None
    """In its last box, once it has begun one."""


@dataclass(frozen=True, slots=True)
class Table:
    box: object
    rounds: tuple[int, ...]
    """Those that are on the sheet."""
    rows: tuple[Row, ...]
    to_lead: int
    """What the box in play must score to put its seat ahead."""
    ended: Ended | None
    """The score that is about to be written down."""


def draw(sight: Sight[Rounds[Box], None, Any], taps: Sequence[Tap]) -> Drawn:
    s, announced = sight.state, sight.announced
    drawn = draw_box(s.play, taps, _gain, to_move=sight.to_move)
    skipped = max(0, s.round - ROUNDS_SHOWN)
    rows = (
        Row(points[skipped:], box.open if box.roll else None)
        for points, box in zip(s.sheet, s.plays, strict=True)
    )
    table = Table(
        drawn.board,
        tuple(range(skipped + 1, min(s.rounds, skipped + ROUNDS_SHOWN) + 1)),
        tuple(rows),
        max(0, best_rival(s) + 1 - sum(s.sheet[s.seat][: s.round - 1])),
        announced if isinstance(announced, Ended) else None,
    )
    return replace(drawn, board=table)


def _gain(left: Tiles) -> Text:
    return translate("shut-the-box-match", "Scores {score}").fill(score=score(left))


LOOKS = rounds_looks(
    draw,
    sketch_box,
    walkthrough=(
        replace(
            HOUSE_LOOKS.walkthrough[0],
            body=translate(
                "shut-the-box-match",
                "Roll two dice. Tap open tiles that add up to the roll, and they flip down. For a "
                "7, that may be the 7, or the 2 and the 5.",
            ),
        ),
        HOUSE_LOOKS.walkthrough[1],
        Card(
            translate("shut-the-box-match", "The highest total wins"),
            translate(
                "shut-the-box-match",
                "You score the tiles that are down, and 10 more for all nine. Everyone plays one "
                "box in each round, and the rounds are added up.",
            ),
            HOUSE_LOOKS.walkthrough[2].pictures,
        ),
    ),
    phrases=HOUSE_LOOKS.phrases,
)
