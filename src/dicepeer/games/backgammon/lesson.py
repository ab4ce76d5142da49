"""Teaches Backgammon: make a point, hit a blot, and keep it on the bar."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    before="dice 3 1",
    beats=(
        Beat(
            translate(
                "backgammon",
                "Your checkers run from point 24 down to 1. You have a 3 and a 1, and each die "
                "moves one checker. Bring two together on point 5, and press Play.",
            ),
            taps="lift-8 land-5 lift-6 land-5 play",
            then="dice 6 4; 24/14",
        ),
        Beat(
            translate(
                "backgammon",
                "Two checkers block a point. But your rival has left one alone on point 11, and "
                "that can be hit. Throw the dice.",
            ),
            then="dice 5 2",
        ),
        Beat(
            translate(
                "backgammon", "Hit it with the 2, from point 13. Then play the 5, from 13 to 8."
            ),
            taps="lift-13 land-11 lift-13 land-8 play",
            then="dice 6 5",
        ),
        Beat(
            translate(
                "backgammon",
                "It went to the bar, and must enter before any other moves. Your points blocked "
                "both the 5 and the 6! To win, bring all fifteen to points 6 to 1, and then roll "
                "them off the board.",
            )
        ),
    ),
)
