"""Teaches Poker Dice: one hand, from the ante to the showdown."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "poker-dice",
                "You have each put 10 in the pot. Throw five dice, which only you will see.",
            ),
            then="dice 6 6 4 2 1; dice 5 5 5 3 2",
        ),
        Beat(
            translate(
                "poker-dice",
                "A pair of 6s is a fair start. Bet, and your rival must pay as much or give up "
                "the pot.",
            ),
            taps="bet",
            then="call",
        ),
        Beat(
            translate(
                "poker-dice",
                "Your rival called. Each may now reroll once. Keep the 6s, and reroll the other "
                "three.",
            ),
            taps="die-2 die-3 die-4 reroll",
            then="dice 6 3 3; reroll 2 3; dice 4 1",
        ),
        Beat(
            translate(
                "poker-dice",
                "A full house! Your rival rerolled only two, and may hold three of a kind. Bets "
                "are doubled now. Bet again.",
            ),
            taps="bet",
            then="call",
        ),
        Beat(
            translate(
                "poker-dice",
                "Your full house beat three 5s, and took the pot of 80. If everyone else folds, "
                "you win without showing, so a bluff can pay. The most chips at the end win.",
            )
        ),
    ),
)
