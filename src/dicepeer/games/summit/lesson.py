"""Teaches Summit: climb a column, claim it, and see a rival bust."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "summit",
                "Each column is a sum of two dice. The likelier the sum, the longer its climb. "
                "Throw four dice.",
            ),
            then="dice 1 1 3 4",
        ),
        Beat(
            translate(
                "summit",
                "The cards show the ways to pair them. Tap 2 and 7 once to look, and again to "
                "climb. Then roll on.",
            ),
            taps="card-1 card-1 roll",
            then="dice 1 1 1 1",
        ),
        Beat(
            translate("summit", "Two 2s move that runner twice, to the top of its column. Climb."),
            taps="card-1 card-1",
        ),
        Beat(
            translate(
                "summit",
                "Your steps are not safe until you stop. Stop now, and the column is yours.",
            ),
            taps="stop",
            then="dice 5 6 6 6; advance 11 12; roll; dice 5 5 6 6; advance 10 12; roll; dice 1 2 "
            "3 4",
        ),
        Beat(
            translate(
                "summit",
                "Your rival had all three runners out, rolled a throw that moved none of them, "
                "and lost the turn’s steps. The first to claim three columns wins.",
            )
        ),
    ),
)
