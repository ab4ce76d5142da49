"""Teaches a Shut the Box match: the house game's box, and then a rival's."""

from dicepeer.games.shut_the_box.lesson import LESSON as HOUSE_LESSON
from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

_BET, *_BOX, _ = HOUSE_LESSON.beats

LESSON = Lesson(
    beats=(
        Beat(
            translate("shut-the-box-match", "Shut more tiles than your rival does. Throw."),
            then=_BET.then,
        ),
        *_BOX,
        Beat(
            translate(
                "shut-the-box-match",
                "The 2 and the 4 cannot make 5, so your box is over. The shut tiles add up to 39. "
                "Now watch your rival.",
            ),
            then="dice 1 2; shut 1 2; dice 1 1",
        ),
        Beat(
            translate(
                "shut-the-box-match",
                "Stuck at 3: low tiles are worth keeping. Everyone plays a box in each round, and "
                "the highest total wins.",
            )
        ),
    ),
)
