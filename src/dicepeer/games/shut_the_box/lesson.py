"""Teaches Shut the Box at the house: one round, until nothing fits."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=1,
    beats=(
        Beat(
            translate(
                "shut-the-box",
                "Shut as many tiles as you can. A score of 35 wins your bet back. Bet 100.",
            ),
            taps="bet",
            then="dice 4 6",
        ),
        Beat(
            translate(
                "shut-the-box",
                "You rolled 10, so shut any tiles that add up to 10. The high ones are the "
                "hardest to be rid of: take the 9 and the 1.",
            ),
            taps="tile-9 tile-1",
            then="dice 5 6",
        ),
        Beat(
            translate("shut-the-box", "For 11, shut the 8 and the 3."),
            taps="tile-8 tile-3",
            then="dice 6 6",
        ),
        Beat(translate("shut-the-box", "For 12, shut the 7 and the 5."), taps="tile-7 tile-5"),
        Beat(
            translate("shut-the-box", "With 7, 8 and 9 down, you may roll just one die. Try that."),
            taps="roll-1",
            then="dice 6",
        ),
        Beat(
            translate("shut-the-box", "Shut the 6, and roll one die again."),
            taps="tile-6 roll-1",
            then="dice 5",
        ),
        Beat(
            translate(
                "shut-the-box",
                "The 2 and the 4 cannot make 5, so the round is over. The shut tiles add up to "
                "39, which paid 111. Shutting all nine scores 10 more.",
            )
        ),
    ),
)
