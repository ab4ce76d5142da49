"""Teaches Routes: one round, which joins a road exit to a rail exit."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    seats=1,
    before="dice r-r- rr-- t-t- r-t-",
    beats=(
        Beat(
            translate(
                "routes",
                "Each round, you draw all four dice on your map. A piece must carry on from an "
                "exit, or from an end that you drew. Draw the straight road below the road exit.",
            ),
            taps="square-b1",
        ),
        Beat(
            translate(
                "routes",
                "Pieces can be turned. Turn the bend, so that it leads to the left, and draw it "
                "below.",
            ),
            taps="left square-b2",
        ),
        Beat(
            translate(
                "routes", "Road meets only road, and rail only rail. Start the rail at a rail exit."
            ),
            taps="square-e1",
        ),
        Beat(
            translate(
                "routes",
                "A station joins the two. Turn it, and use it to link your road to the rail exit "
                "on the left.",
            ),
            taps="right square-a2",
        ),
        Beat(
            translate(
                "routes",
                "Two exits are joined, which scores 4. Everyone draws the same dice in secret, so "
                "seal your round.",
            ),
            taps="seal",
            then="dice rrr- r-r- tt-- rtrt",
        ),
        Beat(
            translate(
                "routes",
                "Each further exit in that network adds 4, and your longest road and rail score 1 "
                "a square. Running off the map costs 2. The best map after seven rounds wins.",
            )
        ),
    ),
)
