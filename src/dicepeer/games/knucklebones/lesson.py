"""Teaches Knucklebones: match a die, and knock out a rival's pair."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    before="dice 4; place 1; dice 6; place 2",
    beats=(
        Beat(
            translate(
                "knucklebones",
                "You take turns to throw a die and drop it into one of your columns. You have a 4 "
                "in the first. Throw.",
            ),
            then="dice 4",
        ),
        Beat(
            translate(
                "knucklebones",
                "Another 4! Two alike in a column count double, so put it in column 1.",
            ),
            taps="column-1",
            then="dice 6; place 2",
        ),
        Beat(
            translate(
                "knucklebones",
                "Your 4s make 16. But your rival now has two 6s in column 2, worth 24. Throw.",
            ),
            then="dice 6",
        ),
        Beat(
            translate(
                "knucklebones",
                "A die knocks its equals out of the same column on the other board. Put your 6 in "
                "column 2.",
            ),
            taps="column-2",
        ),
        Beat(
            translate(
                "knucklebones",
                "Both are gone, and you lead 22 to 0. Equal dice side by side in a row score "
                "extra. The game ends when a board is full, and the highest total wins.",
            )
        ),
    ),
)
