"""The bag: what every face of every club would do from where the ball lies."""

from collections import Counter
from dataclasses import dataclass

from dicepeer.games.golf import words
from dicepeer.games.golf.course import Feet, Hole, Terrain
from dicepeer.games.golf.scenery import Point, point
from dicepeer.games.golf.shots import Club, Finish, Landing, landings, rule_against
from dicepeer.rules.text import Text, translate

_NOTABLE: dict[Finish | Terrain, Text] = {
    Finish.HOLED: translate("golf", "{count} holed"),
    Finish.CONCEDED: translate("golf", "{count} conceded"),
    Terrain.GREEN: translate("golf", "{count} green"),
    Terrain.SAND: translate("golf", "{count} sand"),
    Terrain.WATER: translate("golf", "{count} water"),
}
_PLAIN: dict[Finish | Terrain, Text] = {
    Terrain.FAIRWAY: translate("golf", "{count} fairway"),
    Terrain.ROUGH: translate("golf", "{count} rough"),
    Terrain.TEE: translate("golf", "{count} tee"),
}


@dataclass(frozen=True, slots=True)
class Pip:
    distance: int
    """In yards, or in feet for a chip or a putt."""
    ends: Finish | Terrain
    spot: Point


@dataclass(frozen=True, slots=True)
class Slot:
    """A club, with its pips if it may be played, and otherwise the rule against it."""

    club: Club
    name: Text
    pips: tuple[Pip, ...] = ()
    summary: tuple[Text, ...] = ()
    refusal: Text | None = None


def bag(hole: Hole, at: Feet) -> tuple[Slot, ...]:
    return tuple(_slot(hole, at, club) for club in Club)


def _slot(hole: Hole, at: Feet, club: Club) -> Slot:
    if rule := rule_against(hole, at, club):
        return Slot(club, words.CLUBS[club], refusal=rule)
    pips = tuple(pip(hole, at, landing) for landing in landings(hole, at, club))
    return Slot(club, words.CLUBS[club], pips, _summary(pips))


def pip(hole: Hole, at: Feet, landing: Landing) -> Pip:
    carry = words.measured(hole, at, abs(landing.at - at))
    return Pip(carry, landing.finish or landing.terrain, point(hole, landing.at))


def _summary(pips: tuple[Pip, ...]) -> tuple[Text, ...]:
    """Accounts for all six faces. Beside two other counts, the kinds of grass are taken as one."""
    counts = Counter(pip.ends for pip in pips)
    notable, plain = (
        [text.fill(count=counts[ends]) for ends, text in table.items() if counts[ends]]
        for table in (_NOTABLE, _PLAIN)
    )
    if len(notable) > 1 and len(plain) > 1:
        plain = [
            translate("golf", "{count} grass").fill(count=sum(map(counts.__getitem__, _PLAIN)))
        ]
    return (*notable, *plain)


def spoken(hole: Hole, at: Feet, slot: Slot) -> Text:
    """Says all that a slot's pips show, as a sentence."""
    shortest, *_, longest = (abs(landing.at - at) for landing in landings(hole, at, slot.club))
    return translate("golf", "{shortest} to {longest}. Of six faces: {summary}.").fill(
        shortest=words.distance(hole, at, shortest),
        longest=words.distance(hole, at, longest),
        summary=slot.summary,
    )
