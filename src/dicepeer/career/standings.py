"""Turns a group's audited records into results, and its results into standings."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.wire.emblems import known_emblem
from dicepeer.wire.evening import evening_of


@dataclass(frozen=True, slots=True)
class Placing:
    """Where one person finished in one game."""

    key: bytes
    """Of the app at which they played."""
    name: str
    emblem: str
    owns_app: bool
    place: int

    @property
    def person(self) -> tuple[bytes, str]:
        """Tells people apart. An app's owner stays the same person under any name."""
        return self.key, "" if self.owns_app else self.name


@dataclass(frozen=True, slots=True)
class GameResult:
    match: bytes
    group: bytes
    evening: bytes
    number: int
    game: str
    fullness: bytes
    """Of two records of one game, the one for which this is greater stands."""
    apps: tuple[bytes, ...]
    placings: tuple[Placing, ...]
    """There are none if it was called off or failed its audit. Bots have none."""

    @property
    def order(self) -> tuple[bytes, int, bytes]:
        """Puts a group's games in an order that every member arrives at."""
        return self.evening, self.number, self.match

    def points(self, placing: Placing) -> float:
        """Gives a point for each person whom this one finished above, and a half for a tie."""
        others = [each.place for each in self.placings if each is not placing]
        return sum(place > placing.place for place in others) + others.count(placing.place) / 2


@dataclass(frozen=True, slots=True)
class Score:
    """One person's line in the standings."""

    key: bytes
    name: str
    emblem: str
    owns_app: bool
    games: int = 0
    points: float = 0
    rating: int = 0
    """Only a season has this."""


def result_of(verdict: Verdict) -> GameResult | None:
    """Gives what a record means to a group, if it is tied to an evening and its game has ended."""
    log, ledger = verdict.replay, verdict.ledger
    if log is None or ledger is None or not (log.over or verdict.fault):
        return None
    if (evening := evening_of(log.terms)) is None:
        return None
    places = None if verdict.fault else verdict.places
    apps = log.terms.apps
    placings = tuple(
        Placing(app.key, chair.name, known_emblem(chair.emblem), not order, place)
        for number, app in enumerate(apps)
        for order, seat in enumerate(log.people_of(number))
        if places and (place := places[seat]) and (chair := log.chairs[seat])
    )
    weights = verdict.finding is Finding.VERIFIED, verdict.fault is not None, len(ledger.reveals)
    fullness = bytes(weights) + log.number.to_bytes(4) + log.head
    tie, keys = (evening.group, evening.id, evening.number), tuple(app.key for app in apps)
    placings = placings if len(placings) > 1 else ()
    return GameResult(log.table, *tie, log.terms.game, fullness, keys, placings)


def scores_by_person(results: Iterable[GameResult]) -> dict[tuple[bytes, str], Score]:
    """Adds results up. Each person has the name under which they last played."""
    found: dict[tuple[bytes, str], Score] = {}
    for result in sorted(results, key=lambda result: result.order):
        for placing in result.placings:
            score = Score(placing.key, placing.name, placing.emblem, placing.owns_app)
            earlier = found.get(placing.person, score)
            points = earlier.points + result.points(placing)
            found[placing.person] = replace(score, games=earlier.games + 1, points=points)
    return found


def standings(results: Iterable[GameResult]) -> list[Score]:
    """Ranks by points, and of equals puts first whoever needed fewer games."""
    scores = scores_by_person(results).values()
    return sorted(scores, key=lambda each: (-each.points, each.games, each.name, each.key))
