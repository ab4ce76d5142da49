"""One seat's chips on the felt: what may be bet or taken down, and what a roll makes of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from dicepeer.games.craps.zones import PASS, ZONES, Fate, Sort, Zone
from dicepeer.rules.dice import Faces
from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import Text, translate


@dataclass(frozen=True, slots=True)
class Wager:
    """As a move, it adds to the zone."""

    zone: Zone
    amount: int


@dataclass(frozen=True, slots=True)
class Result:
    zone: Zone
    amount: int
    fate: Fate
    won: int

    @property
    def net(self) -> int:
        return -self.amount if self.fate is Fate.LOSES else self.won


@dataclass(frozen=True, slots=True)
class Bets:
    wagers: tuple[Wager, ...] = ()

    @staticmethod
    def of(amounts: Mapping[Zone, int]) -> Bets:
        return Bets(tuple(Wager(z, amounts[z]) for z in ZONES.values() if amounts.get(z)))

    @property
    def amounts(self) -> dict[Zone, int]:
        return {wager.zone: wager.amount for wager in self.wagers}

    @property
    def total(self) -> int:
        return sum(wager.amount for wager in self.wagers)

    def on(self, zone: Zone) -> int:
        return next((wager.amount for wager in self.wagers if wager.zone == zone), 0)

    def must_ride(self, point: int) -> list[Zone]:
        """Lists the bets that cannot be taken down, and that keep their seat from finishing."""
        return [
            z for z in self.amounts if (z.sort is Sort.COME and z.number) or (z == PASS and point)
        ]

    def room(self, zone: Zone, point: int) -> int | None:
        """Says how much more the odds on a zone may take. Other zones have no limit."""
        return self.on(zone.base) * zone.most_times(point) - self.on(zone) if zone.base else None

    def why_closed(self, zone: Zone, point: int) -> Text | None:
        if zone.sort in (Sort.PASS, Sort.DONT_PASS) and point:
            return translate(
                "craps", "Pass and Don't Pass are bet only on a come-out, with the point off."
            )
        if zone.sort in (Sort.COME, Sort.DONT_COME) and zone.number:
            return translate(
                "craps", "Chips come to a number only from Come or Don't Come, when it is rolled."
            )
        if zone.sort in (Sort.COME, Sort.DONT_COME) and not point:
            return translate("craps", "Come and Don't Come are bet only with a point on.")
        if zone.base and not (zone.aim(point) and self.on(zone.base)):
            return translate("craps", "Odds go behind a bet of yours that has its number.")
        return None

    def adding(self, wager: Wager, point: int) -> Bets:
        """Raises `Illegal`."""
        zone = wager.zone
        if reason := self.why_closed(zone, point):
            raise Illegal(reason)
        if (room := self.room(zone, point)) is not None and wager.amount > room:
            reason = translate(
                "craps", "These odds are at most {times} times the bet: {most} in all."
            )
            raise Illegal(reason.fill(times=zone.most_times(point), most=room + self.on(zone)))
        return Bets.of(self.amounts | {zone: self.on(zone) + wager.amount})

    def taking(self, zone: Zone, point: int) -> Bets:
        """Takes a bet down, and its odds with it. Raises `Illegal`."""
        if not self.on(zone):
            raise Illegal(translate("craps", "You have no chips there."))
        if zone in self.must_ride(point):
            raise Illegal(
                translate(
                    "craps", "A Pass or Come bet that has its number must ride until it is decided."
                )
            )
        return Bets(tuple(w for w in self.wagers if zone not in (w.zone, w.zone.base)))

    def results(self, point: int, dice: Faces) -> Iterator[Result]:
        """Winnings round down."""
        for zone, amount in self.amounts.items():
            if (fate := zone.fate(point, dice)) is not Fate.STANDS:
                won = int(amount * zone.pays(point, sum(dice))) if fate is Fate.WINS else 0
                yield Result(zone, amount, fate, won)

    def after(self, results: tuple[Result, ...], total: int) -> Bets:
        gone = {r.zone: 0 for r in results if not (r.fate is Fate.WINS and r.zone.stays)}
        moved = {Zone(r.zone.sort, total): r.amount for r in results if r.fate is Fate.MOVES}
        return Bets.of(self.amounts | gone | moved)
