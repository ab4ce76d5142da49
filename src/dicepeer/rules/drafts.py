"""Builds a whole play from taps: lift a piece, land it, take a step back, and send the lot.

A place's target is named for what tapping it does now, as in `lift-13` and then `land-8`. So
the keyboard's focus moves on to the next thing to do, rather than staying on a spent one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Generic

from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Announce, Choose, Over, S, Sight
from dicepeer.rules.errors import Illegal
from dicepeer.rules.notation import write_faces
from dicepeer.rules.plays import (
    Blocked,
    Hop,
    Piece,
    Place,
    Play,
    Step,
    T,
    Turn,
    captures,
    dead_end,
    follow,
    routes,
    runs,
    write_play,
    write_steps,
)
from dicepeer.rules.prompts import GAME_OVER, YOUR_TURN
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Prompt, Tap, Target, View

AT_ONCE = 1
"""As the number of a tap that lifts a piece, this lands it too, by the highest die it can use."""


class Role(StrEnum):
    LIFT = auto()
    HELD = auto()
    LAND = auto()
    BACK = auto()
    """Takes back the step that ended here."""
    STILL = auto()


@dataclass(frozen=True, slots=True)
class Landing:
    place: Place
    dice: Faces
    captures: bool


@dataclass(frozen=True, slots=True)
class Spot:
    """A place, and what tapping it does."""

    place: Place
    role: Role
    landings: tuple[Landing, ...]
    """Where the piece here can go."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What a board draws of a play, whether it is still a draft or has been made."""

    seat: Seat
    pieces: tuple[Piece, ...]
    vacated: tuple[Piece, ...]
    arrived: tuple[Piece, ...]
    frames: tuple[tuple[Piece, ...], ...]
    """The pieces after each step, for a play that has been made."""
    drafted: bool = False
    """The steps are this player's own, and have been seen already."""
    spots: tuple[Spot, ...] = ()


def plan_of(turn: Turn) -> Plan:
    """Gives the plan of a play that has been made."""
    stages = [tuple(turn.rewound(count).pieces()) for count in range(len(turn.done) + 1)]
    before, now = stages[0], stages[-1]
    vacated = tuple(piece for piece in before if piece not in now)
    arrived = tuple(piece for piece in now if piece not in before)
    return Plan(turn.seat, now, vacated, arrived, tuple(stages[1:]))


@dataclass(frozen=True, slots=True)
class Wording(Generic[T]):
    """A game's own words for its places."""

    label: Callable[[T, Place], Text]
    """Names a place and what stands on it."""
    name: Callable[[Place], str]
    """As in the notation."""
    pick: Text
    """Asks for a piece to move. Its blank is `dice`."""
    capture: Text
    """Previews a route that captures. Its blanks are `dice` and `places`."""


@dataclass(frozen=True)
class Draft(Generic[T]):
    turn: T
    places: Sequence[Place]
    legal: Sequence[Play]
    held: Place | None = None
    sent: Play | None = None

    def tapped(self, taps: Sequence[Tap]) -> "Draft[T]":
        draft = self
        for tap in taps:
            draft = draft._after(tap)
        return draft

    @property
    def whole(self) -> Play | None:
        """Gives the play to send, once the steps make one. A forced play needs no steps."""
        if not self.turn.done and len(self.legal) == 1:
            return self.legal[0]
        return None if self.turn.unfinished() else self.turn.play

    @property
    def spent(self) -> Faces:
        """Gives the dice that this play has no more use for."""
        return _spent(self.turn.done) if self.turn.unfinished() else self.turn.dice

    def plan(self, last: Plan) -> Plan:
        """Gives the plan to draw. The last play stays marked until this one has a step."""
        shown = replace(plan_of(self.turn), drafted=True) if self.turn.done else last
        spots = (Spot(place, self._role(place), self._landings(place)) for place in self.places)
        return replace(shown, frames=(), spots=() if self.sent else tuple(spots))

    def view(self, board: object, caption: Text, wording: Wording[T]) -> View[Play]:
        prompt = Prompt(YOUR_TURN, self._advice(wording))
        if self.sent:
            return View(board, caption, prompt, moves=(self.sent,))
        return View(board, caption, prompt, (*self._place_targets(wording), self._send(wording)))

    def _advice(self, wording: Wording[T]) -> Text:
        if self.held is not None:
            return translate("plays", "Pick where it goes.")
        if not self.whole:
            return wording.pick.fill(dice=write_faces(self.turn.unspent))
        if self.turn.done:
            return translate("plays", "Press Play, or undo a step.")
        return translate("plays", "There is only one way to play this.")

    def _after(self, tap: Tap) -> "Draft[T]":
        match tap.id.split("-"):
            case [Role.LIFT, place] if tap.number == AT_ONCE:
                return self._landed(self._first_route(int(place)))
            case [Role.LIFT, place]:
                return replace(self, held=int(place))
            case [Role.HELD, _]:
                return replace(self, held=None)
            case [Role.LAND, place] if self.held is not None:
                return self._landed(routes(self.turn, self.held)[int(place)])
            case [Role.BACK, place]:
                return replace(self, turn=self._without_step_to(int(place)), held=None)
            case ["play"]:
                return replace(self, sent=self.whole, held=None)
        return self

    def _landed(self, route: Sequence[Step]) -> "Draft[T]":
        return replace(self, turn=self.turn.after(*route), held=None)

    def _first_route(self, start: Place) -> tuple[Step, ...]:
        """Picks a piece's route: by one die if one will do, and by the highest of those."""
        ranked = sorted(routes(self.turn, start).values(), key=lambda route: -sum(_spent(route)))
        return min(ranked, key=lambda route: len(_spent(route)))

    def _step_to(self, place: Place) -> int | None:
        """Gives the number of the last step that ended here."""
        ending_here = (n for n, step in enumerate(self.turn.done) if step.hop.end == place)
        return max(ending_here, default=None)

    def _without_step_to(self, place: Place) -> T:
        """Raises `Illegal` if a later step depends on that one."""
        dropped = self._step_to(place)
        others = (hop for number, hop in enumerate(self.turn.play) if number != dropped)
        turn = follow(self.turn.rewound(), others)
        if rule := dead_end(turn):
            raise Illegal(rule)
        return turn

    def _role(self, place: Place) -> Role:
        if place == self.held:
            return Role.HELD
        if self.held is not None and place in routes(self.turn, self.held):
            return Role.LAND
        if routes(self.turn, place):
            return Role.LIFT
        return Role.STILL if self._step_to(place) is None else Role.BACK

    def _landings(self, start: Place) -> tuple[Landing, ...]:
        found = routes(self.turn, start).items()
        return tuple(Landing(end, _spent(route), bool(captures(route))) for end, route in found)

    def _place_targets(self, wording: Wording[T]) -> Iterator[Target]:
        roles = {place: self._role(place) for place in self.places}
        if self.held is None:
            liftable = (place for place, role in roles.items() if role is Role.LIFT)
            next_up = None if self.whole else next(liftable, None)
        else:
            next_up = self._first_route(self.held)[-1].hop.end
        for place, role in roles.items():
            target = Target(f"{role}-{place}", wording.label(self.turn, place))
            yield self._explained(replace(target, suggested=place == next_up), role, place, wording)

    def _explained(self, target: Target, role: Role, place: Place, wording: Wording[T]) -> Target:
        match role:
            case Role.LIFT:
                ends = tuple(map(wording.name, routes(self.turn, place)))
                preview = translate("plays", "Can go to {places}").fill(places=ends)
                return replace(target, preview=preview)
            case Role.HELD:
                return replace(target, preview=translate("plays", "Put it down again"))
            case Role.LAND if self.held is not None:
                route = routes(self.turn, self.held)[place]
                taken = tuple(wording.name(step.hop.end) for step in route if step.captures)
                preview = wording.capture if taken else translate("plays", "Spends {dice}")
                preview = preview.fill(dice=write_faces(_spent(route)), places=taken)
                total = str(sum(_spent(route)))
                return replace(target, preview=preview, key=total if len(total) == 1 else "")
            case Role.BACK:
                try:
                    self._without_step_to(place)
                except Illegal:
                    rule = translate(
                        "plays", "A later step depends on this one. Take it back first."
                    )
                    return replace(target, refusal=rule)
                return replace(target, preview=translate("plays", "Take this step back"))
        return replace(target, refusal=self._refusal(place))

    def _refusal(self, place: Place) -> Text:
        turn, start = self.turn, place if self.held is None else self.held
        for run in runs(turn, start):
            if place in (start, run[-1].hop.end) and (rule := dead_end(turn.after(*run))):
                return rule
        return turn.pinned(place) if self.held is None else turn.forbids(Hop(start, place))

    def _send(self, wording: Wording[T]) -> Target:
        target = Target("play", translate("plays", "Play"), key="P")
        if not (play := self.whole):
            return replace(target, refusal=self.turn.unfinished())
        if self.turn.done:
            preview = translate("plays", "{play}").fill(
                play=write_steps(self.turn.done, wording.name)
            )
        else:
            preview = translate("plays", "Forced: {play}").fill(play=write_play(play, wording.name))
        return replace(target, preview=preview, suggested=self.held is None)


def waiting_for(seat: Seat, sight: Sight[S, None, Play]) -> Prompt:
    """Gives the prompt of a player who has no play to make.

    Only a lost throw and a win are announced.
    """
    match sight.position:
        case Announce(_, Blocked()):
            return Prompt(translate("plays", "{name} cannot move.").fill(name=Name(seat)))
        case Announce() | Over():
            return GAME_OVER
    if sight.seat == seat:
        return Prompt(YOUR_TURN)
    if isinstance(sight.position, Choose):
        return Prompt(translate("plays", "{name} is moving.").fill(name=Name(seat)))
    return Prompt(translate("plays", "{name} has the dice.").fill(name=Name(seat)))


def spent_flags(dice: Faces, spent: Faces) -> tuple[bool, ...]:
    """Says whether each die is spent. Of equal dice, the first go first."""
    return tuple(dice[:number].count(die) < spent.count(die) for number, die in enumerate(dice))


def _spent(route: Sequence[Step]) -> Faces:
    return tuple(die for step in route for die in step.dice)
