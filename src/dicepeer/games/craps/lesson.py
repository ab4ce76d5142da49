"""Teaches Craps: a natural, a point, and the odds behind it."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=1,
    beats=(
        Beat(
            translate("craps", "Start with the simplest bet. Put 25 on Pass, and roll."),
            taps="zone-pass ready",
            then="dice 3 4",
        ),
        Beat(
            translate(
                "craps",
                "On the first roll, a 7 or an 11 wins at once. A 2, 3 or 12 would have lost. Bet "
                "on Pass again.",
            ),
            taps="zone-pass ready",
            then="dice 2 4",
        ),
        Beat(
            translate(
                "craps",
                "Any other number becomes the point. Now you need another 6 before a 7. Back your "
                "bet with odds, on which the house has no edge.",
            ),
            taps="zone-pass-odds ready",
            then="dice 5 4",
        ),
        Beat(
            translate("craps", "A 9 decides nothing, so your chips stay. Roll again."),
            taps="ready",
            then="dice 3 3",
        ),
        Beat(
            translate(
                "craps",
                "The point is made! Pass won 25, and the odds won 30. A 7 would have lost both. "
                "Point at any other zone to read how it wins.",
            )
        ),
    ),
)
