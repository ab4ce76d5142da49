"""Teaches a Yacht match: the house game's turn, and then a rival's on the same sheet."""

from dataclasses import replace

from dicepeer.games.yacht.lesson import LESSON as HOUSE_LESSON
from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

_BET, *_TURN, _ = HOUSE_LESSON.beats

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "yacht-match", "Everyone fills a card of thirteen boxes, one each turn. Throw."
            ),
            then=_BET.then,
        ),
        *_TURN[:-1],
        replace(_TURN[-1], then="dice 1 2 3 4 4; score small-straight"),
        Beat(
            translate(
                "yacht-match",
                "Your rival took 30 for a small straight, and leads by 5. Each box is used once, "
                "even if that means a zero. When the cards are full, the highest wins.",
            )
        ),
    ),
)
