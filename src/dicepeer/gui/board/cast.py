"""Gives each bot its character: a temper that it shares with others, and a greeting."""

from dataclasses import dataclass

from dicepeer.rules.text import Text, translate


@dataclass(frozen=True, slots=True)
class Temper:
    """What a bot says at its own good luck, at its own bad luck, and at a person's big moment."""

    pleased: tuple[Text, ...]
    stung: tuple[Text, ...]
    impressed: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Character:
    temper: Temper
    greeting: Text


_DRY = Temper(
    (translate("cast", "As planned."), translate("cast", "That will do.")),
    (translate("cast", "How tiresome."), translate("cast", "The odds were with me.")),
    (translate("cast", "Neatly done."), translate("cast", "I shall remember that.")),
)
_MERRY = Temper(
    (translate("cast", "Wheee!"), translate("cast", "Did you see that?")),
    (translate("cast", "Oops!"), translate("cast", "Worth a try!")),
    (translate("cast", "Wow, lovely!"), translate("cast", "Teach me that one!")),
)
_GRUFF = Temper(
    (translate("cast", "Mine."), translate("cast", "About time.")),
    (translate("cast", "Bah."), translate("cast", "Who made these dice?")),
    (translate("cast", "Hmph. Not bad."), translate("cast", "Enjoy it while it lasts.")),
)

CAST = {
    "owl": Character(_DRY, translate("cast", "I have read the rules twice.")),
    "heron": Character(_DRY, translate("cast", "Take your time. I can stand here all day.")),
    "otter": Character(_MERRY, translate("cast", "Ooh, dice! I love dice.")),
    "badger": Character(_GRUFF, translate("cast", "You woke me for this?")),
    "fox": Character(_DRY, translate("cast", "Would I ever trick you?")),
    "hare": Character(_MERRY, translate("cast", "Quick, quick, let us start!")),
    "frog": Character(_MERRY, translate("cast", "I leap first and look later.")),
    "cat": Character(_DRY, translate("cast", "I may push a die off the table.")),
    "bear": Character(_GRUFF, translate("cast", "The winner gets the honey.")),
    "stag": Character(_DRY, translate("cast", "May the better player win.")),
    "whale": Character(_MERRY, translate("cast", "I feel a big splash coming.")),
    "ram": Character(_GRUFF, translate("cast", "I never back down.")),
}
"""By emblem."""
