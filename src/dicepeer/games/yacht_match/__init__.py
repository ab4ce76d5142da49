"""Yacht between the seats: thirteen boxes each, and the highest card wins."""

from dicepeer.games.yacht import ABOUT as HOUSE_GAME
from dicepeer.rules.about import About, Family
from dicepeer.rules.text import translate

ABOUT = About(
    id="yacht-match",
    name=translate("yacht-match", "Yacht match"),
    pitch=translate("yacht-match", "Thirteen boxes each, and the highest card wins."),
    rules_version=1,
    seats=range(2, 7),
    minutes=15,
    families=(Family.FOR_TWO, Family.PARTY),
    also_known_as=HOUSE_GAME.also_known_as,
    match_of=HOUSE_GAME.id,
)
