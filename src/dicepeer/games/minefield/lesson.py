"""Teaches Minefield: dig, read a clue, and bank before a mine."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    before="dice 2 2",
    options={"clock": 0},
    beats=(
        Beat(
            translate(
                "minefield",
                "Everyone digs the same field, which hides 10 mines. Each turn, two dice light a "
                "row and a column. Throw.",
            ),
            then="dice 3 3",
        ),
        Beat(
            translate(
                "minefield",
                "A safe tile is worth 1 point, a lit one 2, and the crossing 3. The first dig is "
                "always a gamble. Dig at the crossing.",
            ),
            taps="c3",
            then="dice 0",
        ),
        Beat(
            translate(
                "minefield",
                "The number counts the mines on the eight tiles around it. A 0 means that they "
                "are all safe. Dig the lit one beside it.",
            ),
            taps="d3",
            then="dice 2",
        ),
        Beat(
            translate(
                "minefield",
                "Two mines lie next to that one. You have 5 points in your pile, and they are not "
                "safe until you bank. Bank them.",
            ),
            taps="bank",
            then="dice 5 1; dig a5; dice 1; dig a6; dice mine",
        ),
        Beat(
            translate(
                "minefield",
                "Your rival dug once too often, and lost the whole pile. The most banked points "
                "win. In a game you usually have 10 seconds for each dig.",
            )
        ),
    ),
)
