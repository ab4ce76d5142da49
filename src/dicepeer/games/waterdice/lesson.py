"""Teaches Waterdice: keep, roll on, bank, and see a rival bust."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate("waterdice", "The first to bank 2000 points wins. Throw six dice."),
            then="dice 1 2 3 3 5 6",
        ),
        Beat(
            translate(
                "waterdice",
                "A 1 is worth 100, and a 5 is worth 50. Keep both, and roll the other four.",
            ),
            taps="die-0 die-4 roll",
            then="dice 2 4 4 4",
        ),
        Beat(
            translate(
                "waterdice",
                "Three 4s are worth 400. A roll with nothing to score would lose the whole turn, "
                "so keep them and bank 550.",
            ),
            taps="best bank",
            then="dice 1 1 3 4 6 6; keep 1 1; roll; dice 2 3 4 6",
        ),
        Beat(
            translate(
                "waterdice",
                "Your 550 are safe. Your rival rolled on, found nothing to score, and lost 200. "
                "Set all six dice aside, and you may roll six fresh ones.",
            )
        ),
    ),
)
