"""Five dice that only their holder can see: rolled, rerolled in part, and at last shown."""

from dataclasses import dataclass

from dicepeer.rules.dice import D6, Faces
from dicepeer.rules.errors import Illegal
from dicepeer.rules.reroll import Reroll, rerolls, the_others
from dicepeer.rules.text import translate

DICE = 5


@dataclass(frozen=True, slots=True)
class Cup:
    """A seat's secret: the dice as it last saw them."""

    kept: Faces = ()
    fresh: Faces = ()

    @property
    def dice(self) -> Faces:
        """Gives the dice sorted, so that a passed or lifted cup does not show what was rerolled."""
        return tuple(sorted(self.kept + self.fresh))


def fill_cup(_: Cup, faces: Faces) -> Cup:
    return Cup(fresh=faces)


def cup_rerolls(_: object, cup: Cup) -> list[Reroll]:
    return rerolls(cup.dice)


def pick_up(_: object, cup: Cup, move: object) -> tuple[Cup, int]:
    """Takes the dice that are to be rerolled out of a cup. The others learn only how many."""
    if not isinstance(move, Reroll):
        raise Illegal(translate("rules", "First say which dice you reroll, even if none."))
    return Cup(kept=the_others(cup.dice, move.faces)), len(move.faces)


def checked_count(count: int) -> int:
    if not 0 <= count <= DICE:
        raise Illegal(translate("rules", "A seat rerolls from none to five dice."))
    return count


def refill_cup(cup: Cup, faces: Faces) -> Cup:
    return Cup(cup.kept, faces)


def show_cup(_: object, cup: Cup) -> tuple[Cup, Faces]:
    return cup, cup.dice


def checked_cup(dice: Faces) -> Faces:
    if len(dice) != DICE or not set(dice) <= set(D6.faces) or [*dice] != sorted(dice):
        raise Illegal(translate("rules", "A cup holds five dice, told in ascending order."))
    return dice
