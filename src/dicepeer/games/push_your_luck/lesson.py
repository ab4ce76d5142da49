"""Teaches Push Your Luck: a climb that is banked, and one that busts."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=1,
    beats=(
        Beat(
            translate(
                "push-your-luck",
                "One die, and a ladder of payouts. Bet 100, and the die is rolled.",
            ),
            taps="bet",
            then="dice 4",
        ),
        Beat(
            translate(
                "push-your-luck",
                "Anything but a 1 takes you up a rung. You could bank 120 now, but roll again.",
            ),
            taps="roll",
            then="dice 6",
        ),
        Beat(
            translate("push-your-luck", "Each rung pays a fifth more than the last. Bank the 144."),
            taps="bank",
        ),
        Beat(
            translate("push-your-luck", "You are 44 up. Bet again, to see what can go wrong."),
            taps="bet",
            then="dice 1",
        ),
        Beat(
            translate(
                "push-your-luck",
                "A 1 loses the bet, however high you have climbed. The chance is one in six on "
                "every roll. Between rounds, you can finish whenever you like.",
            )
        ),
    ),
)
