"""Teaches Sheepdog: pen a pair, add a black sheep, and win the round."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "sheepdog",
                "You roll five sheep and the Dog, and try to pen the best poker hand. Throw.",
            ),
            then="dice 1 3 4 4 6 4",
        ),
        Beat(
            translate(
                "sheepdog",
                "The Dog shows 4. You may pen sheep that show a 4, or one group that adds up to "
                "4. Pen both 4s, and roll the rest.",
            ),
            taps="pen-44 roll",
            then="dice 2 5 6 2",
        ),
        Beat(
            translate(
                "sheepdog",
                "A 2 under a Dog of 2 is a black sheep, which counts as any face. Pen it.",
            ),
            taps="pen-2",
        ),
        Beat(
            translate(
                "sheepdog",
                "Three 4s! A roll with nothing to pen costs a sheep, and losing the last one "
                "forfeits the pen. Stop here.",
            ),
            taps="stop",
            then="dice 1 2 3 5 5 5; pen 5 5; stop",
        ),
        Beat(
            translate(
                "sheepdog",
                "Three 4s beat a pair of 5s. The best pen earns a point for each player, the next "
                "one less, and so on. The highest total wins.",
            )
        ),
    ),
)
