"""Keep some dice and roll the others again: the move, and the taps that pick the dice."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from dicepeer.rules.dice import Faces, contains, selections, without
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import write_faces
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Tap, Target

_REROLL = translate("rules", "Reroll the {face}")
_KEEP = translate("rules", "Keep the {face}")


@dataclass(frozen=True, slots=True)
class Reroll:
    faces: Faces


def rerolls(dice: Faces) -> list[Reroll]:
    """Lists each distinct choice, from none of the dice to all."""
    return [Reroll(faces) for faces in selections(dice)]


def the_others(dice: Faces, picked: Faces) -> Faces:
    """Gives the dice that were not picked. Raises `Illegal` if a picked one is not there."""
    if not contains(dice, picked):
        reason = translate("rules", "You can pick only from your own dice: {dice}.")
        raise Illegal(reason.fill(dice=write_faces(sorted(dice))))
    return without(dice, picked)


def picked_by(
    taps: Sequence[Tap],
    shortcuts: Mapping[str, frozenset[int]] | None = None,
    at_first: frozenset[int] = frozenset(),
) -> frozenset[int]:
    """Gives the places of the dice that are picked.

    A shortcut is a target that picks a whole set.
    """
    picked = at_first
    for tap in taps:
        if shortcuts and tap.id in shortcuts:
            picked = shortcuts[tap.id]
        elif tap.id.startswith("die-"):
            picked ^= {int(tap.id.removeprefix("die-"))}
    return picked


def faces_at(dice: Faces, places: Collection[int]) -> Faces:
    return tuple(sorted(dice[place] for place in places))


def places_of(dice: Faces, faces: Faces) -> frozenset[int]:
    """Finds where these faces lie among the dice, taking the first of each kind."""
    return frozenset(i for i, f in enumerate(dice) if dice[: i + 1].count(f) <= faces.count(f))


def die_targets(
    dice: Faces, picked: Collection[int], pick: Text = _REROLL, unpick: Text = _KEEP
) -> list[Target]:
    """Makes the targets `die-0` and on, with the keys 1 and on.

    Each label has a blank for the `{face}`.
    """
    return [
        Target(f"die-{i}", (unpick if i in picked else pick).fill(face=face), key=str(i + 1))
        for i, face in enumerate(dice)
    ]
