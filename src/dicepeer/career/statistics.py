"""How a profile has done, by game and by friend. Only games that were played out count."""

from collections.abc import Iterable
from dataclasses import dataclass

from dicepeer.bots.units import Unit
from dicepeer.career.history import Entry
from dicepeer.coach.words import trend
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.rules.text import Text
from dicepeer.wire.emblems import known_emblem

LONGEST_FORM = 30


@dataclass(frozen=True, slots=True)
class Form:
    """What a move's mistakes have cost in each reviewed match of a game, the oldest first."""

    game: str
    costs: tuple[float, ...]
    trend: Text


@dataclass(slots=True)
class GameTally:
    game: str
    played: int = 0
    contested: int = 0
    """Of those played, the ones with another seat to beat."""
    won: int = 0


@dataclass(slots=True)
class FriendTally:
    name: str
    emblem: str
    played: int = 0
    ahead: int = 0
    """The games in which this profile was placed above the friend."""
    behind: int = 0


def tallies(entries: Iterable[Entry], own_key: bytes) -> tuple[list[GameTally], list[FriendTally]]:
    """Counts matches by game and by friend, the most played first.

    A friend has the name of the first entry that they are in.
    """
    by_game: dict[str, GameTally] = {}
    by_friend: dict[bytes, FriendTally] = {}
    for entry in entries:
        terms, ours = entry.terms, entry.terms.app_of(own_key)
        if not entry.played_out or ours is None:
            continue
        game, own = by_game.setdefault(terms.game, GameTally(terms.game)), entry.places[ours]
        contested = len(terms.chairs) > 1
        game.played += 1
        game.contested += contested
        game.won += contested and own == 1
        for app, place in zip(terms.apps, entry.places, strict=True):
            if app.key != own_key and own and place:
                name, emblem = plain(app.seats[0].name, NAME_LENGTH), app.seats[0].emblem
                friend = by_friend.setdefault(app.key, FriendTally(name, known_emblem(emblem)))
                friend.played += 1
                friend.ahead += own < place
                friend.behind += own > place
    return (
        sorted(by_game.values(), key=lambda tally: -tally.played),
        sorted(by_friend.values(), key=lambda tally: -tally.played),
    )


def ungraded(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.finding is Finding.VERIFIED and not entry.grade]


def forms(entries: Iterable[Entry]) -> list[Form]:
    """Gives the trend of mistakes in each game, from entries with the latest first.

    A game is shown in the unit that it was last played in.
    """
    graded: dict[str, tuple[Unit, list[float]]] = {}
    for entry in entries:
        if entry.grade and entry.grade.cost is not None:
            unit, costs = graded.setdefault(entry.terms.game, (entry.grade.unit, []))
            if unit is entry.grade.unit:
                costs.append(entry.grade.cost)
    latest = ((game, unit, costs[:LONGEST_FORM][::-1]) for game, (unit, costs) in graded.items())
    return [Form(game, tuple(costs), trend(costs, unit)) for game, unit, costs in latest]
