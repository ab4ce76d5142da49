"""Teaches Farmers: the last of the herd, and the first round of the duel."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    before="dice 4 2 1; dice 6 5 3; dice 6 5 3; dice 4 2 1",
    beats=(
        Beat(
            translate(
                "farmers",
                "Five of the 21 cows are still in the herd. You both roll once, and the stronger "
                "hand takes from it. Throw.",
            ),
            then="dice 5 5 4; dice 6 2 1",
        ),
        Beat(
            translate(
                "farmers",
                "A pair counts for nothing here. Both hands were plain, so the highest die won "
                "one cow. The sheet lists the hands that win more. Throw again.",
            ),
            then="dice 1 1 4; dice 6 6 2; dice 3 3 6; reroll 6; dice 3; stand",
        ),
        Beat(
            translate(
                "farmers",
                "Two 1s and a 4 took the last four. Now you win cows from each other. Your rival "
                "led, and rerolled once to make three 3s. Throw.",
            ),
            then="dice 4 2 6",
        ),
        Beat(
            translate(
                "farmers",
                "You must reroll as often as the leader did: once. Reroll the 6, and hope for a 1.",
            ),
            taps="die-2 reroll",
            then="dice 1",
        ),
        Beat(
            translate(
                "farmers",
                "4-2-1 is the Beast, the best hand of all, and it took eight cows. The lead "
                "changes every round. Whoever holds all 21 wins.",
            )
        ),
    ),
)
