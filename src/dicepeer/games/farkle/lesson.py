"""Teaches Farkle at the house: a round that pays, and one that farkles."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=1,
    beats=(
        Beat(
            translate(
                "farkle",
                "Each round is one turn with six dice, and 600 points win your bet back. Bet 100.",
            ),
            taps="bet",
            then="dice 1 2 3 3 5 6",
        ),
        Beat(
            translate(
                "farkle",
                "A 1 is worth 100, and a 5 is worth 50. Keep both, and roll the other four.",
            ),
            taps="die-0 die-4 roll",
            then="dice 2 6 6 6",
        ),
        Beat(
            translate(
                "farkle",
                "Three 6s are worth 600. A roll of one die would most likely score nothing, so "
                "keep them and bank.",
            ),
            taps="best bank",
        ),
        Beat(
            translate("farkle", "750 points paid you 125. Bet again, to see what can go wrong."),
            taps="bet",
            then="dice 2 2 3 4 6 6",
        ),
        Beat(
            translate(
                "farkle",
                "Nothing scores: that is a farkle, and the bet is lost. The fewer dice you roll, "
                "the likelier it is. Set all six aside, and you get six fresh ones.",
            )
        ),
    ),
)
