"""Teaches the Royal Game of Ur: a rosette, the centre lane, and a capture."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "ur",
                "Race seven pieces along your path, and home. Throw the dice, and count the white "
                "tips.",
            ),
            then="dice 1 1 1 1",
        ),
        Beat(
            translate(
                "ur", "A 4. Bring a piece on. It lands on a rosette, which gives you another throw."
            ),
            taps="piece-0-0",
            then="dice 1 0 1 0",
        ),
        Beat(
            translate("ur", "Move it 2, into the centre lane. Both sides share that lane."),
            taps="piece-0-4",
            then="dice 1 1 1 1; move 0; dice 1 1 0 1; move 4",
        ),
        Beat(
            translate("ur", "Your rival has stopped just ahead of you. Throw, and hope for a 1."),
            then="dice 0 1 0 0",
        ),
        Beat(translate("ur", "Land on that piece to capture it."), taps="piece-0-6"),
        Beat(
            translate(
                "ur",
                "It must start again. Only the middle rosette is safe in that lane. Leaving the "
                "board takes the exact number, and the first with all seven home wins.",
            )
        ),
    ),
)
