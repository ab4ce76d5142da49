"""Teaches a Farkle match: a first bank that must be big enough, and a rival's farkle."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate("farkle-match", "You race to 10000 points, with six dice. Throw."),
            then="dice 1 2 3 3 5 6",
        ),
        Beat(
            translate(
                "farkle-match",
                "A 1 is worth 100, and a 5 is worth 50. Your first bank needs 500, so keep both "
                "and roll the other four.",
            ),
            taps="die-0 die-4 roll",
            then="dice 2 6 6 6",
        ),
        Beat(
            translate(
                "farkle-match",
                "Three 6s are worth 600, which makes 750. Keep them and bank. Then watch your "
                "rival.",
            ),
            taps="best bank",
            then="dice 2 3 4 4 4 6; keep 4 4 4; dice 2 3 6",
        ),
        Beat(
            translate(
                "farkle-match",
                "Your rival rolled nothing that scores: a farkle, which lost 400. When someone "
                "reaches the target, the others have one last turn to beat that score.",
            )
        ),
    ),
)
