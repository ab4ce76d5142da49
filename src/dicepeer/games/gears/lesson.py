"""Teaches Gears: shift up, stop in a corner, and see a rival overshoot it."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "gears",
                "Each gear has its own die, and a higher gear rolls farther. Pull away in 1st.",
            ),
            taps="gear-1",
            then="dice 2; gear 1; dice 1",
        ),
        Beat(
            translate("gears", "You may go up one gear each turn. Shift to 2nd."),
            taps="gear-2",
            then="dice 4; gear 2; dice 4",
        ),
        Beat(
            translate(
                "gears",
                "A corner lies 6 to 8 spaces on, and its sign asks you to end one turn inside it. "
                "3rd gear rolls 4 to 8, so take that.",
            ),
            taps="gear-3",
            then="dice 7; gear 3; dice 6",
        ),
        Beat(
            translate(
                "gears",
                "You have made your stop, and may leave at any speed. Your rival fell short of "
                "the corner. Shift to 4th.",
            ),
            taps="gear-4",
            then="dice 9; gear 3; dice 7",
        ),
        Beat(
            translate(
                "gears",
                "Your rival never stopped, and paid one wear for each of the 4 spaces past the "
                "corner. A car that cannot pay spins, and misses four turns. The first over the "
                "line wins.",
            )
        ),
    ),
)
