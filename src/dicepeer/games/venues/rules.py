"""The rules of Venues, in the order of play."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.games.venues.venue import NEUTRAL, Venue
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Die, Faces, d6
from dicepeer.rules.due import Announce, Choose, Due, Over, Roll
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat, places_by, seat_after, seats_from
from dicepeer.rules.text import translate
from dicepeer.rules.tuples import with_item

ROUNDS, VENUES = 4, 6
DICE, NEUTRAL_DICE = 8, 4
STOCKED_AT = 50
DECK = {10: 6, 20: 8, 30: 8, 40: 6, 50: 6, 60: 5, 70: 5, 80: 5, 90: 5}


@dataclass(frozen=True, slots=True)
class Place:
    face: int


@dataclass(frozen=True, slots=True)
class Unplaced:
    own: int
    neutral: int


@dataclass(frozen=True, slots=True)
class Settled:
    won: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class State:
    money: tuple[int, ...]
    playing: frozenset[Seat]
    round: int = 1
    opener: Seat = 0
    seat: Seat = 0
    venues: tuple[Venue, ...] = ()
    unplaced: tuple[Unplaced, ...] = ()
    own: Faces = ()
    neutral: Faces = ()
    """With `own`, the roll that is waiting to be placed."""
    latest: tuple[Seat, int] | None = None
    """Whose pile grew last in this round, and at which venue."""

    @property
    def short(self) -> int | None:
        """Gives the first venue that has yet to be stocked."""
        return next((i for i, v in enumerate(self.venues) if sum(v.notes) < STOCKED_AT), None)

    @property
    def takings(self) -> tuple[int, ...]:
        """Gives what each seat would take if the round ended now.

        A note that the neutral pile or a leaver wins is gone.
        """
        claims = [c for venue in self.venues for c in venue.claims() if c.owner in self.playing]
        return tuple(sum(c.note for c in claims if c.owner == s) for s in range(len(self.money)))

    def with_venue(self, index: int, venue: Venue) -> "State":
        return replace(self, venues=with_item(self.venues, index, venue))


Next: TypeAlias = Due[State, None, Place]


def start(seats: int, _: Options) -> Next:
    return new_round(State((0,) * seats, frozenset(range(seats))))


def new_round(s: State) -> Next:
    seats = len(s.money)
    unplaced = (Unplaced(DICE, NEUTRAL_DICE if seats == 2 else 0),) * seats
    venues = (Venue((0,) * (seats + 1)),) * VENUES
    return stock(replace(s, venues=venues, unplaced=unplaced, latest=None))


def stock(s: State) -> Next:
    """Each venue in turn draws until it holds 50 or more, from a deck that is whole each round."""
    if s.short is None:
        return turn_from(s, s.opener)
    left = Counter(DECK) - Counter(note for venue in s.venues for note in venue.notes)
    return Roll(s, None, (Die(tuple(left), tuple(left.values())),), drawn)


def drawn(s: State, notes: Faces) -> Next:
    assert s.short is not None
    return stock(s.with_venue(s.short, s.venues[s.short].stocked(*notes)))


def turn_from(s: State, seat: Seat) -> Next:
    """A seat with no dice left sits out. Nothing is settled until all are placed."""
    s = replace(s, own=(), neutral=())
    for due in seats_from(seat, s.playing):
        if dice := s.unplaced[due].own + s.unplaced[due].neutral:
            return Roll(replace(s, seat=due), due, d6(dice), landed)
    return Announce(s, Settled(s.takings), settle)


def landed(s: State, faces: Faces) -> Next:
    own = s.unplaced[s.seat].own
    return Choose(replace(s, own=faces[:own], neutral=faces[own:]), s.seat, places, place)


def places(s: State) -> list[Place]:
    return [*map(Place, sorted({*s.own, *s.neutral}))]


def placed(s: State, face: int) -> State:
    """All dice of that face go to its venue."""
    own, neutral, before = s.own.count(face), s.neutral.count(face), s.unplaced[s.seat]
    if not own + neutral:
        reason = translate("venues", "You rolled no {face}. Place a face that you rolled.")
        raise Illegal(reason.fill(face=face))
    left = Unplaced(before.own - own, before.neutral - neutral)
    s = replace(s, unplaced=with_item(s.unplaced, s.seat, left))
    return s.with_venue(face - 1, s.venues[face - 1].with_dice(s.seat, own, neutral))


def place(s: State, move: Place) -> Next:
    owner = s.seat if move.face in s.own else NEUTRAL
    s = replace(placed(s, move.face), latest=(owner, move.face))
    return turn_from(s, s.seat + 1)


def settle(s: State) -> Next:
    s = replace(s, money=tuple(map(sum, zip(s.money, s.takings, strict=True))))
    if s.round == ROUNDS:
        return Over(s, places_by(s.money))
    return new_round(replace(s, round=s.round + 1, opener=seat_after(s.opener, s.playing)))


def leave(position: Next, seats: frozenset[Seat]) -> Next:
    """A leaver's piles stay where they are, so that leaving cannot make or break a tie."""
    s = replace(position.state, playing=position.state.playing - seats)
    if len(s.playing) < 2:
        return Over(s, places_by(s.money))
    if s.short is None and s.seat in seats:
        return turn_from(s, s.seat)
    return replace(position, state=s)


def in_play(s: State) -> frozenset[Seat]:
    return s.playing


def scores(s: State) -> tuple[int, ...]:
    return s.money
