"""Teaches Daldøs: wake a peg with a dal, and capture with it."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "daldos",
                "Your pegs are asleep in the near row. Only a dal, the starred 1, wakes one. "
                "Throw the dice.",
            ),
            then="dice 1 2",
        ),
        Beat(
            translate(
                "daldos",
                "A dal! Wake the peg at the stern, move it by both dice into the middle row, and "
                "press Play.",
            ),
            taps="lift-12 land-15 play",
            then="dice 1 4; 12/17",
        ),
        Beat(
            translate(
                "daldos",
                "Both sides run the same way up the middle. Your rival has passed you, and stands "
                "two holes ahead. Throw.",
            ),
            then="dice 1 2",
        ),
        Beat(
            translate(
                "daldos",
                "The dice may also move two pegs. Capture with the 2, and wake another peg with "
                "the dal.",
            ),
            taps="lift-15 land-17 lift-11 land-12 play",
        ),
        Beat(
            translate(
                "daldos",
                "That peg is gone for good. Yours go on through the enemy’s row and up the middle "
                "again, for ever. Capture all twelve to win.",
            )
        ),
    ),
)
