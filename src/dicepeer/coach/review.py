"""Adds weighed moments up into a review: who had the luck, and whose mistakes cost what."""

from dataclasses import dataclass

from dicepeer.bots.expert import Measure
from dicepeer.bots.units import Unit
from dicepeer.coach.moments import Moment
from dicepeer.coach.weighing import ROUNDING, Values, Weight
from dicepeer.rules.events import Moved, Rolled
from dicepeer.rules.house.session import Bet
from dicepeer.rules.seats import Seat


@dataclass(slots=True)
class Account:
    """Where values are exact and seats do not meet, expected + luck - mistakes = standing."""

    expected: float
    standing: float
    luck: float = 0
    mistakes: float = 0
    choices: int = 0
    earlier_rounds: float = 0


@dataclass(frozen=True, slots=True)
class Swing:
    """A roll's luck, or a mistake's cost."""

    moment: Moment
    seat: Seat
    size: float
    better: object = None


class Review:
    def __init__(self, measure: Measure, opening: Values) -> None:
        self.measure = measure
        self.accounts = [Account(value, value) for value in opening]
        self.graph: list[tuple[int, Values]] = [(0, opening)]
        """The standings after so many steps. At a house table, they are those of the round."""
        self._thrown = False
        self._rolls: list[Swing] = []
        self._mistakes: list[Swing] = []

    def add(self, moment: Moment, weight: Weight) -> None:
        act = moment.act
        if (
            isinstance(act, Moved)
            and isinstance(act.move, Bet)
            and self.measure.unit is Unit.POINTS
        ):
            account = self.accounts[act.seat]
            account.earlier_rounds = account.standing
            account.expected += weight.standings[act.seat]
        for account, standing in zip(self.accounts, weight.standings, strict=True):
            account.standing = account.earlier_rounds + standing
        self._thrown |= isinstance(act, Rolled)
        if self.measure.unit is Unit.POINTS and not self._thrown:
            self.graph.clear()  # before its first bet, a seat has no round to stand in
        self.graph.append((moment.step + 1, weight.standings))
        if isinstance(act, Rolled) and weight.luck:
            self._add_roll(moment, act.seat, weight.luck)
        if isinstance(act, Moved) and (choice := weight.choice):
            self.accounts[act.seat].choices += 1
            self.accounts[act.seat].mistakes += choice.cost
            if choice.cost:
                self._mistakes.append(Swing(moment, act.seat, choice.cost, choice.better))

    def _add_roll(self, moment: Moment, thrower: Seat | None, luck: Values) -> None:
        """Lists a roll under its thrower or, if it has none, the seat that it meant most to."""
        for account, gain in zip(self.accounts, luck, strict=True):
            account.luck += gain
        seat = max(range(len(luck)), key=lambda s: abs(luck[s])) if thrower is None else thrower
        if abs(luck[seat]) > ROUNDING:
            self._rolls.append(Swing(moment, seat, luck[seat]))

    def luckiest(self, count: int) -> list[Swing]:
        return sorted((r for r in self._rolls if r.size > 0), key=lambda r: -r.size)[:count]

    def unluckiest(self, count: int) -> list[Swing]:
        return sorted((r for r in self._rolls if r.size < 0), key=lambda r: r.size)[:count]

    def costliest(self, count: int, seat: Seat | None = None) -> list[Swing]:
        mistakes = (each for each in self._mistakes if seat in (None, each.seat))
        return sorted(mistakes, key=lambda each: -each.size)[:count]

    def edges(self, seat: Seat) -> tuple[float, float]:
        """Gives what the dice and the play each did for a seat, against the others' average."""
        own = self.accounts[seat]
        others = [account for account in self.accounts if account is not own]
        share = 1 / max(1, len(others))
        theirs = sum(account.luck for account in others) * share
        luck = own.luck if self.measure.unit is Unit.CHANCE else own.luck - theirs
        return luck, sum(account.mistakes for account in others) * share - own.mistakes
