"""Farkle between the seats: race to the target, and survive everyone's last turn."""

from dicepeer.games.farkle import ABOUT as HOUSE_GAME
from dicepeer.rules.about import AMOUNTS, About, Family, Option
from dicepeer.rules.text import translate

ABOUT = About(
    id="farkle-match",
    name=translate("farkle-match", "Farkle match"),
    pitch=translate("farkle-match", "Race to the target, and survive everyone's last turn."),
    rules_version=1,
    seats=range(2, 7),
    minutes=15,
    families=(Family.FOR_TWO, Family.PARTY),
    also_known_as=HOUSE_GAME.also_known_as,
    options=(
        Option(
            "target",
            translate("farkle-match", "Play to"),
            10000,
            ((2500, "2500"), (5000, "5000"), (10000, "10000")),
        ),
        Option(
            "opening",
            translate("farkle-match", "A first bank needs"),
            500,
            ((0, translate("farkle-match", "Any points")), (500, "500"), (1000, "1000")),
            range(AMOUNTS.stop),
        ),
    ),
    match_of=HOUSE_GAME.id,
)
