"""Teaches Venues: win one note with the largest pile, and another through a tie."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=3,
    before="dice 60; dice 50; dice 90; dice 70; dice 80; dice 50",
    beats=(
        Beat(
            translate(
                "venues",
                "Six venues hold banknotes, and you have eight dice to win them with. Throw.",
            ),
            then="dice 1 3 3 3 3 3 5 6",
        ),
        Beat(
            translate(
                "venues",
                "Pick one face, and all dice that show it go to the venue of that number. Send "
                "your five 3s after the 90.",
            ),
            taps="key-3 place",
            then="dice 1 1 2 4 5 5 5 5; place 5; dice 2 3 4 5 5 5 5 6; place 5",
        ),
        Beat(
            translate(
                "venues",
                "Your rivals have four dice each at venue 5. Piles of equal size take nothing! "
                "Throw your last three dice.",
            ),
            then="dice 5 5 5",
        ),
        Beat(
            translate(
                "venues",
                "While that tie lasts, even a smaller pile takes the 80. Place your 5s. The "
                "venues pay once all dice are placed.",
            ),
            taps="key-5 place",
            then="dice 1 1 1 1; place 1; dice 2 2 2 2; place 2; dice 70; dice 20; dice 40; dice "
            "50; dice 90; dice 30; dice 30; dice 80",
        ),
        Beat(
            translate(
                "venues",
                "You took 170. Until the last die is placed, any lead can still be tied. The most "
                "money after four rounds wins. With two players, red dice form a third pile, "
                "which earns for nobody.",
            )
        ),
    ),
)
