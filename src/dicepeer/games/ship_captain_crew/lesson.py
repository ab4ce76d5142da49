"""Teaches Ship, Captain, Crew: man a ship, improve its cargo, and take the pot."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "ship-captain-crew",
                "You have three rolls to find a 6, a 5 and a 4, in that order: the Ship, the "
                "Captain and the Crew. Throw.",
            ),
            then="dice 6 4 3 2 1",
        ),
        Beat(
            translate(
                "ship-captain-crew",
                "You have the Ship. The 4 came before the Captain, so it does not count. Throw "
                "the other four dice.",
            ),
            then="dice 5 4 1 2",
        ),
        Beat(
            translate(
                "ship-captain-crew",
                "All aboard! The last two dice are your cargo. A 3 is poor, and you have a roll "
                "left, so reroll both.",
            ),
            taps="reroll",
            then="dice 6 3; dice 6 5 2 2 1; dice 3 3 1; dice 4 1 6",
        ),
        Beat(
            translate(
                "ship-captain-crew",
                "Your cargo of 9 beat a cargo of 7, and took the pot. Without Ship, Captain and "
                "Crew, a turn has no cargo at all. The most chips after the last hand win.",
            )
        ),
    ),
)
