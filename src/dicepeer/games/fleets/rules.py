"""The rules of Fleets, in the order of play."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import TypeAlias

from dicepeer.games.fleets import ships
from dicepeer.games.fleets.ships import CELLS, SIZES, Berth, Direction, Fleet, Heading, Seen, Ship
from dicepeer.games.fleets.waters import (
    Report,
    Sighting,
    Strike,
    Waters,
    after_fire,
    after_scan,
    after_slide,
)
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Due, Hide, Over, Roll, SecretChoose, Tell
from dicepeer.rules.duels import SEATS
from dicepeer.rules.errors import Illegal
from dicepeer.rules.grid import Cell
from dicepeer.rules.seats import Seat, places_by
from dicepeer.rules.tags import tagged
from dicepeer.rules.text import translate
from dicepeer.rules.tuples import with_item

SALVO_TILES = 3


@dataclass(frozen=True, slots=True)
class Layout:
    berths: tuple[Berth, ...]


@tagged("Shot")
@dataclass(frozen=True, slots=True)
class Shot:
    """The turn's free shot."""

    cell: Cell


@tagged("Extra")
@dataclass(frozen=True, slots=True)
class Extra:
    cell: Cell


@tagged("Salvo")
@dataclass(frozen=True, slots=True)
class Salvo:
    corner: Cell
    heading: Heading


@tagged("Scan")
@dataclass(frozen=True, slots=True)
class Scan:
    centre: Cell


@dataclass(frozen=True, slots=True)
class Slide:
    ship: int
    """From 0, though the notation counts from 1."""
    direction: Direction


@tagged("End")
@dataclass(frozen=True, slots=True)
class End:
    pass


@tagged("Repositioned")
@dataclass(frozen=True, slots=True)
class Repositioned:
    """All that the opponent learns of a slide."""

    sightings: tuple[Sighting, ...]


Aimed: TypeAlias = Shot | Extra | Salvo | Scan
Move: TypeAlias = Layout | Aimed | Slide | End
Action: TypeAlias = Aimed | Repositioned | End
"""A move as the opponent learns of it."""

COSTS: dict[type, int] = {Shot: 0, Scan: 3, Extra: 4, Slide: 5, Repositioned: 5, Salvo: 8, End: 0}


@dataclass(frozen=True, slots=True)
class Volley:
    """The shots and salvos of one turn."""

    turn: int = 0
    aims: tuple[Aimed, ...] = ()


@dataclass(frozen=True, slots=True)
class State:
    waters: tuple[Waters, ...] = (Waters(), Waters())
    """By the seat whose ships lie there."""
    playing: frozenset[Seat] = SEATS
    turn: int = 0
    """Each seat has a turn 1, a turn 2 and so on. It is 0 while ships are placed."""
    seat: Seat = 0
    dice: Faces = ()
    budget: int = 0
    free_shot: bool = True
    """The free shot is still to be taken."""
    aim: Aimed | None = None
    """The turn's latest shot, salvo or scan."""
    volleys: tuple[Volley, ...] = (Volley(), Volley())
    """The latest that each seat's waters have taken."""

    @property
    def enemy(self) -> Seat:
        return 1 - self.seat

    def with_waters(self, seat: Seat, waters: Waters) -> "State":
        return replace(self, waters=with_item(self.waters, seat, waters))


Next: TypeAlias = Due[State, Fleet, Move]


def start(_seats: int, _options: Options) -> Next:
    return Hide(State(), (0, 1), some_layouts, place, first_turn)


@cache
def some_layouts(_: State, seat: Seat) -> tuple[Move, ...]:
    random = Random(seat)
    return tuple(dict.fromkeys(Layout(ships.random_layout(random)) for _ in range(48)))


def place(_state: State, _seat: Seat, move: Move) -> Fleet:
    if not isinstance(move, Layout) or tuple(berth.size for berth in move.berths) != SIZES:
        raise Illegal(translate("fleets", "Place your five ships first."))
    for index, berth in enumerate(move.berths):
        ships.check_berth(berth, move.berths[:index])
    return tuple(map(Ship, move.berths))


def first_turn(s: State) -> Next:
    return open_turn(replace(s, turn=1))


def open_turn(s: State) -> Next:
    """A turn opens with two dice, whose total is its budget."""
    s = replace(s, dice=(), budget=0, free_shot=True, aim=None)
    return Roll(s, s.seat, d6(2), budget_rolled)


def budget_rolled(s: State, dice: Faces) -> Next:
    return ask(replace(s, dice=dice, budget=sum(dice)))


def ask(s: State) -> Next:
    return SecretChoose(s, s.seat, actions, act, acted)


def tiles(aim: Aimed) -> tuple[Cell, ...]:
    match aim:
        case Salvo(corner, heading):
            return ships.line(corner, heading, SALVO_TILES)
        case Scan(centre):
            return centre.block()
    return (aim.cell,)


_SALVOS = tuple(Salvo(berth.corner, berth.heading) for berth in ships.berths(SALVO_TILES))
_SCANS = tuple(Scan(cell) for cell in CELLS if ships.on_grid(cell.block()))


def actions(s: State, fleet: Fleet) -> list[Move]:
    targets = [cell for cell in CELLS if s.waters[s.enemy].can_be_shot(cell)]
    moves: list[Move] = [*map(Shot, targets)] if s.free_shot else [End()]
    if s.budget >= COSTS[Scan]:
        moves += _SCANS
    if s.budget >= COSTS[Extra]:
        moves += map(Extra, targets)
    if s.budget >= COSTS[Slide]:
        moves += slides(fleet)
    if s.budget >= COSTS[Salvo]:
        moves += _SALVOS
    return moves


def slides(fleet: Fleet) -> list[Slide]:
    possible = []
    for index in range(len(fleet)):
        for direction in Direction:
            with suppress(Illegal):
                ships.slid(fleet, index, direction)
                possible.append(Slide(index, direction))
    return possible


def act(s: State, fleet: Fleet, move: Move) -> tuple[Fleet, Action]:
    """Every action is public but a slide, which shows only on the tiles that are watched."""
    if isinstance(move, Layout):
        raise Illegal(translate("fleets", "Your ships are placed already."))
    if not isinstance(move, Slide):
        return fleet, move
    check_affordable(s, Slide)
    fleet = ships.slid(fleet, move.ship, move.direction)
    showing, waters = ships.showing(fleet), s.waters[s.seat]
    now = (Sighting(cell, showing.get(cell, Seen.WATER)) for cell in CELLS)
    return fleet, Repositioned(tuple(n for n in now if waters.at(n.cell) not in (None, n.seen)))


def check_affordable(s: State, kind: type) -> None:
    if kind is Shot and not s.free_shot:
        raise Illegal(translate("fleets", "You have taken this turn's free shot."))
    if kind is End and s.free_shot:
        raise Illegal(translate("fleets", "You cannot end your turn before your free shot."))
    if COSTS[kind] > s.budget:
        reason = translate("fleets", "That costs {cost}, and you have {budget} left to spend.")
        raise Illegal(reason.fill(cost=COSTS[kind], budget=s.budget))


def check_aim(s: State, aim: Aimed) -> None:
    if not ships.on_grid(tiles(aim)):
        if isinstance(aim, Scan):
            raise Illegal(translate("fleets", "A scan's 3×3 must lie wholly on the grid."))
        if isinstance(aim, Salvo):
            raise Illegal(translate("fleets", "All three tiles of a salvo must be on the grid."))
        raise Illegal(translate("fleets", "The grid runs from a1 to h8."))
    if isinstance(aim, Shot | Extra):
        seen = s.waters[s.enemy].at(aim.cell)
        if seen is Seen.WATER:
            raise Illegal(translate("fleets", "Cleared, empty water cannot be shot."))
        if seen is Seen.DAMAGE:
            raise Illegal(translate("fleets", "A segment that shows damage cannot be shot."))


def acted(s: State, action: Action) -> Next:
    """One free shot and whatever the budget buys, in any order. What is left over is lost."""
    check_affordable(s, type(action))
    s = replace(s, budget=s.budget - COSTS[type(action)])
    if isinstance(action, End):
        return open_turn(replace(s, seat=s.enemy, turn=s.turn + s.seat))
    if isinstance(action, Repositioned):
        return ask(s.with_waters(s.seat, after_slide(s.waters[s.seat], action.sightings)))
    check_aim(s, action)
    s = replace(s, aim=action, free_shot=s.free_shot and not isinstance(action, Shot))
    if isinstance(action, Scan):
        return Tell(s, s.enemy, count_segments, scanned)
    return Tell(s, s.enemy, take_fire, fired)


def count_segments(s: State, fleet: Fleet) -> tuple[Fleet, int]:
    """A scan counts undamaged segments."""
    assert isinstance(s.aim, Scan)
    showing = ships.showing(fleet)
    return fleet, sum(showing.get(cell) is Seen.HULL for cell in tiles(s.aim))


def scanned(s: State, count: int) -> Next:
    assert isinstance(s.aim, Scan)
    return ask(s.with_waters(s.enemy, after_scan(s.waters[s.enemy], s.aim.centre, count)))


def under_fire(s: State) -> list[Cell]:
    """A salvo may cross tiles that cannot be shot, which then do nothing."""
    assert s.aim is not None
    return [cell for cell in tiles(s.aim) if s.waters[s.enemy].can_be_shot(cell)]


_STRIKES = {Seen.WATER: Strike.MISS, Seen.HULL: Strike.HIT, Seen.DAMAGE: Strike.OLD_DAMAGE}


def take_fire(s: State, fleet: Fleet) -> tuple[Fleet, Report]:
    cells, showing = under_fire(s), ships.showing(fleet)
    strikes = tuple(_STRIKES[showing.get(cell, Seen.WATER)] for cell in cells)
    after = tuple(ship.struck_at(cells) for ship in fleet)
    sunk = (now.berth for now in after if not now.hearts and now not in fleet)
    return after, Report(strikes, tuple(sorted(sunk, key=lambda berth: berth.corner)))


def fired(s: State, report: Report) -> Next:
    """The first to sink all five enemy ships wins."""
    s = s.with_waters(s.enemy, after_fire(s.waters[s.enemy], under_fire(s), report))
    s = _with_volley(s)
    if s.waters[s.enemy].afloat:
        return ask(s)
    return Over(s, places_by([seat == s.seat for seat in (0, 1)]))


def _with_volley(s: State) -> State:
    assert s.aim is not None
    last = s.volleys[s.enemy]
    volley = Volley(s.turn, (*(last.aims if last.turn == s.turn else ()), s.aim))
    return replace(s, volleys=with_item(s.volleys, s.enemy, volley))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    s = replace(position.state, playing=position.state.playing - seats)
    return Over(s, places_by([seat in s.playing for seat in (0, 1)]))


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    """Hearts taken from the enemy."""
    return s.waters[1].hearts_lost, s.waters[0].hearts_lost
