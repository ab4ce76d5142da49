"""Liar's Dice: bid on the dice under all the cups, seeing only your own."""

from dicepeer.rules.about import About, Family, Option
from dicepeer.rules.text import translate

MOST_DICE = 6
MOST_SEATS = 6

ABOUT = About(
    id="liars-dice",
    name=translate("liars-dice", "Liar's Dice"),
    pitch=translate("liars-dice", "Bid on the dice under every cup, and call the bluff."),
    rules_version=1,
    seats=range(2, MOST_SEATS + 1),
    minutes=15,
    families=(Family.FOR_TWO, Family.PARTY, Family.BLUFFING),
    also_known_as=translate("liars-dice", "perudo, dudo, cacho, pirate's dice, liar dice, bluff"),
    options=(
        Option(
            "dice",
            translate("liars-dice", "Dice each"),
            5,
            ((2, "2"), (3, "3"), (5, "5"), (6, "6")),
            range(1, MOST_DICE + 1),
        ),
    ),
)
