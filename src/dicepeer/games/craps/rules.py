"""The rules of Craps, in the order of play. A round is one roll, which all seats share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.craps.bets import Bets, Result, Wager
from dicepeer.games.craps.zones import NUMBERS, ZONES, Zone
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.house.bank import USUAL_BET, Bank, Broke, Finish, Purse
from dicepeer.rules.seats import Seat, seat_after
from dicepeer.rules.text import translate
from dicepeer.rules.tuples import with_item

RIDING = translate("craps", "You cannot finish while a Pass or Come bet waits on its number.")


@dataclass(frozen=True, slots=True)
class Take:
    zone: Zone


@dataclass(frozen=True, slots=True)
class Ready:
    pass


Move: TypeAlias = Wager | Take | Ready | Finish


@dataclass(frozen=True, slots=True)
class Spot:
    """A seat's place at the rail."""

    bets: Bets
    results: tuple[Result, ...] = ()
    """Of the latest roll."""
    latest: tuple[Wager, ...] = ()
    """What it bet in the last round in which it bet anything."""
    latest_round: int = 0


@dataclass(frozen=True, slots=True)
class Settled:
    """The dice have landed, and each spot has its results."""

    net: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class State:
    bank: Bank
    spots: tuple[Spot, ...]
    seat: Seat = 0
    """Whose turn it is to bet. Once all have, it is past the last seat."""
    shooter: Seat = 0
    point: int = 0
    dice: Faces = ()

    @property
    def purse(self) -> Purse:
        return self.bank.purses[self.seat]

    @property
    def bets(self) -> Bets:
        return self.spots[self.seat].bets


Next: TypeAlias = Due[State, None, Move]


def sit_down(stakes: Sequence[int]) -> Next:
    return ask(State(Bank.opened(stakes), (Spot(Bets()),) * len(stakes)))


def ask(s: State) -> Next:
    """Each seat bets in turn, from the lowest, and then the shooter rolls."""
    if not s.bank.playing:
        return Over(s, s.bank.places)
    if s.shooter not in s.bank.playing:
        s = replace(s, shooter=seat_after(s.shooter, s.bank.playing))
    if due := [seat for seat in s.bank.playing if seat >= s.seat]:
        return Choose(replace(s, seat=min(due)), min(due), moves, play)
    return Roll(replace(s, seat=len(s.spots)), s.shooter, d6(2), landed)


def moves(s: State) -> list[Move]:
    """Lists a sample of the legal moves, with one amount for each zone that is open."""
    bets, riding = s.bets, s.bets.must_ride(s.point)
    rooms = {z: bets.room(z, s.point) for z in ZONES.values() if not bets.why_closed(z, s.point)}
    most = min(USUAL_BET, s.purse.chips)
    wagers = [
        Wager(zone, most if room is None else min(most, room)) for zone, room in rooms.items()
    ]
    return [
        *(wager for wager in wagers if wager.amount),
        *(Take(zone) for zone in bets.amounts if zone not in riding),
        Ready(),
        *([] if riding else [Finish()]),
    ]


def play(s: State, move: Move) -> Next:
    match move:
        case Wager():
            return ask(bet(s, move))
        case Take(zone):
            return ask(take(s, zone))
        case Finish() if s.bets.must_ride(s.point):
            raise Illegal(RIDING)
        case Finish():
            s = _with_bets(s, s.seat, Bets())
            return ask(replace(s, bank=s.bank.without({s.seat})))
    return ask(replace(s, seat=s.seat + 1))


def bet(s: State, wager: Wager) -> State:
    bets, spot = s.bets.adding(wager, s.point), s.spots[s.seat]
    s.purse.betting(wager.amount)
    earlier = spot.latest if spot.latest_round == s.bank.round else ()
    spot = replace(spot, latest=(*earlier, wager), latest_round=s.bank.round)
    return _with_bets(_with_spot(s, s.seat, spot), s.seat, bets)


def take(s: State, zone: Zone) -> State:
    return _with_bets(s, s.seat, s.bets.taking(zone, s.point))


def landed(s: State, dice: Faces) -> Next:
    spots = tuple(replace(p, results=(*p.bets.results(s.point, dice),)) for p in s.spots)
    net = tuple(sum(result.net for result in spot.results) for spot in spots)
    return Announce(replace(s, spots=spots, dice=dice), Settled(net), settle)


def settle(s: State) -> Next:
    """The shooter changes on a seven-out."""
    total = sum(s.dice)
    for seat in s.bank.playing:
        spot = s.spots[seat]
        net = sum(result.net for result in spot.results)
        s = _with_bets(s, seat, spot.bets.after(spot.results, total), net)
        s = replace(s, bank=s.bank.with_purse(seat, s.bank.purses[seat].after_a_round()))
    if s.point and total == 7:
        s = replace(s, shooter=seat_after(s.shooter, s.bank.playing))
    bank = replace(s.bank, round=s.bank.round + 1)
    return retire(replace(s, bank=bank, seat=0, point=point_after(s.point, total)))


def point_after(point: int, total: int) -> int:
    if point:
        return 0 if total in (point, 7) else point
    return total if total in NUMBERS else 0


def retire(s: State) -> Next:
    """A seat that is left with nothing has finished."""
    if broke := [seat for seat in s.bank.playing if s.bank.purses[seat].empty]:
        return Announce(replace(s, bank=s.bank.without({min(broke)})), Broke(min(broke)), retire)
    return ask(s)


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    """Takes these seats out. Whatever they have on the felt is lost."""
    s = replace(position.state, bank=position.state.bank.without(seats))
    for seat in seats:
        s = _with_spot(s, seat, Spot(Bets()))
    return ask(s)


def _with_spot(s: State, seat: Seat, spot: Spot) -> State:
    return replace(s, spots=with_item(s.spots, seat, spot))


def _with_bets(s: State, seat: Seat, bets: Bets, net: int = 0) -> State:
    """Sets a seat's bets. Whatever the seat has that is not on the felt is in its hand."""
    purse = s.bank.purses[seat]
    purse = replace(purse, chips=purse.chips + purse.riding + net - bets.total, riding=bets.total)
    s = replace(s, bank=s.bank.with_purse(seat, purse))
    return _with_spot(s, seat, replace(s.spots[seat], bets=bets))
