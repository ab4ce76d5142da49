"""Teaches Liar's Dice: a bid, a raise on wild 1s, and a bluff that is caught."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate("liars-dice", "Throw five dice under your cup, where only you can see them."),
            then="dice 1 2 4 4 6; dice 2 3 3 5 6",
        ),
        Beat(
            translate(
                "liars-dice",
                "A bid counts the dice under both cups, and 1s are wild. So you have 3 fours "
                "already. Tap the 4, and then the count.",
            ),
            taps="face-4 count-3",
            then="bid 3 5",
        ),
        Beat(
            translate(
                "liars-dice",
                "Your rival raised to a higher face. To go back to fours, you need a higher count. "
                "One more is likely among five hidden dice, so bid 4 fours.",
            ),
            taps="face-4 count-4",
            then="bid 5 3",
        ),
        Beat(
            translate(
                "liars-dice",
                "5 threes? You have only your wild 1, so your rival needs four. Challenge it.",
            ),
            taps="challenge",
        ),
        Beat(
            translate(
                "liars-dice",
                "There were only three, so the bidder lost a die. Had there been five or more, you "
                "would have. The last player with dice wins.",
            )
        ),
    ),
)
