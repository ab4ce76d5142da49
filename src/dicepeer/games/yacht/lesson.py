"""Teaches Yacht at the house: one turn of three rolls, which fills one box."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=1,
    beats=(
        Beat(
            translate(
                "yacht",
                "You fill a card of thirteen boxes, one each turn. A score of 190 wins your bet "
                "back. Bet 100.",
            ),
            taps="bet",
            then="dice 2 3 3 5 6",
        ),
        Beat(
            translate("yacht", "You have up to three rolls. Hold the two 3s, and roll the rest."),
            taps="die-1 die-2 roll",
            then="dice 3 4 6",
        ),
        Beat(
            translate("yacht", "A third 3. Hold that too, and take your last roll."),
            taps="die-2 roll",
            then="dice 5 5",
        ),
        Beat(
            translate(
                "yacht",
                "The card shows what these dice would score in each box. Three of one face and "
                "two of another are a full house. Take its 25.",
            ),
            taps="box-full-house",
        ),
        Beat(
            translate(
                "yacht",
                "Each box is used once, even if that means a zero. 63 points in Ones to Sixes "
                "earn 35 more. You are paid when the card is full.",
            )
        ),
    ),
)
