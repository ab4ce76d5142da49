"""Shut the Box between the seats: a box each in every round, and the highest total wins."""

from dicepeer.games.shut_the_box import ABOUT as HOUSE_GAME
from dicepeer.rules.about import About, Family, Option
from dicepeer.rules.text import translate

ABOUT = About(
    id="shut-the-box-match",
    name=translate("shut-the-box-match", "Shut the Box match"),
    pitch=translate("shut-the-box-match", "A box each in every round, and the highest total wins."),
    rules_version=1,
    seats=range(2, 7),
    minutes=6,
    families=(Family.QUICK, Family.FOR_TWO, Family.PARTY),
    also_known_as=HOUSE_GAME.also_known_as,
    options=(
        Option(
            "rounds", translate("shut-the-box-match", "Rounds"), 3, ((1, "1"), (3, "3"), (5, "5"))
        ),
    ),
    match_of=HOUSE_GAME.id,
)
