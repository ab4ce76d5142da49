"""Teaches Royal's Die: a true call, and a bluff that is caught."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=3,
    before="dice 6 6 6 6 2; dice 1 2 2 4 6; dice 1 3 3 4 6",
    beats=(
        Beat(
            translate(
                "royals-die",
                "You start with the cup. Throw five dice under it, where only you can see them.",
            ),
            then="dice 1 2 4 4 6",
        ),
        Beat(
            translate(
                "royals-die",
                "You hold a pair of 4s. You may call any hand on the ladder, and a call means “at "
                "least this good”. Tell the truth for now.",
            ),
            taps="call",
            then="pass; pass",
        ),
        Beat(
            translate(
                "royals-die",
                "Nobody challenged, so the next player takes the cup with your dice in it. They "
                "may reroll any, and must then call higher.",
            ),
            then="reroll 1 2 6; dice 1 3 5; call four 4; pass",
        ),
        Beat(
            translate(
                "royals-die",
                "Four 4s, from a reroll of three dice? That is hard to believe. Challenge it.",
            ),
            taps="challenge-1-2",
        ),
        Beat(
            translate(
                "royals-die",
                "It was still only a pair, so the caller lost a token. Had the cup been as good "
                "as the call, or better, you would have. The last player with a token wins.",
            )
        ),
    ),
)
