"""Teaches Golf: a drive, an approach and a putt, for a birdie."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=1,
    beats=(
        Beat(
            translate(
                "golf",
                "Every club is a die. The bag shows how far each face goes, and what it lands in. "
                "The pin is 372 yards away, so take the driver.",
            ),
            taps="driver",
            then="dice 4",
        ),
        Beat(
            translate(
                "golf",
                "A 4 went 260 yards, onto the fairway. Rough or sand would have shortened your "
                "next shot. With 112 to go, five faces of the short iron find the green.",
            ),
            taps="short-iron",
            then="dice 2",
        ),
        Beat(
            translate(
                "golf",
                "On the green, 15 feet away. A putt drops if it ends within a foot of the cup. "
                "Take the putter.",
            ),
            taps="putter",
            then="dice 4",
        ),
        Beat(
            translate(
                "golf",
                "Three strokes on a par 4: a birdie! The fewest strokes win. Water costs one, so "
                "it is sometimes wiser to stop short of it.",
            )
        ),
    ),
)
