"""Teaches Fleets: hide a fleet, scan for a ship, and sink it."""

from dicepeer.rules.lessons import Beat, Lesson
from dicepeer.rules.text import translate

LESSON = Lesson(
    beats=(
        Beat(
            translate(
                "fleets",
                "First hide your five ships. In a game you can drag them where you like. For now, "
                "shuffle them and press Ready.",
            ),
            taps="shuffle ready",
            then="fleet a1h a3h a7h e5h g8h",
        ),
        Beat(
            translate(
                "fleets",
                "Each turn you have one free shot, and two dice give you a budget for more. Throw.",
            ),
            then="dice 3 4",
        ),
        Beat(
            translate(
                "fleets",
                "You have 7 to spend. A scan costs 3, and counts the ship tiles in a square of "
                "nine. Scan around e4.",
            ),
            taps="scan tile-e4",
        ),
        Beat(
            translate("fleets", "Two of those nine tiles hide a ship. Take your free shot at e5."),
            taps="tile-e5",
        ),
        Beat(
            translate("fleets", "A hit! Spend your last 4 on an extra shot beside it."),
            taps="extra tile-f5",
        ),
        Beat(
            translate(
                "fleets",
                "One down. Sink all five to win. A budget can also buy a salvo on three tiles, or "
                "slide one of your own ships out of danger.",
            )
        ),
    ),
)
