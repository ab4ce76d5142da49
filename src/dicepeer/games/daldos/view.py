"""Daldøs as a player sees it: pick a peg, pick a lit hole, and send the whole play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.daldos.boat import DAL, Boat
from dicepeer.games.daldos.ending import ending
from dicepeer.games.daldos.rules import State, seen_by
from dicepeer.games.daldos.turn import Turn
from dicepeer.rules.dice import Faces
from dicepeer.rules.drafts import Draft, Plan, Wording, plan_of, spent_flags, waiting_for
from dicepeer.rules.due import Over, Roll, Sight
from dicepeer.rules.plays import Place, Play
from dicepeer.rules.prompts import turn_caption
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Card, Looks, Tap, View


@dataclass(frozen=True, slots=True)
class Stick:
    """One of the two long dice."""

    face: int
    dal: bool
    spent: bool


@dataclass(frozen=True, slots=True)
class Board:
    size: int
    plan: Plan
    dice: tuple[Stick, ...]
    spoken: tuple[Text, ...]
    """Where the pegs stand, by the viewer's numbers."""


def _label(turn: Turn, hole: Place) -> Text:
    boat = turn.boat
    if hole in boat.mine.asleep:
        text = translate("daldos", "Hole {hole}: your peg, asleep")
    elif hole in boat.mine.awake:
        text = translate("daldos", "Hole {hole}: your peg")
    elif boat.across(hole) in boat.theirs.asleep:
        text = translate("daldos", "Hole {hole}: their peg, asleep")
    elif boat.has_enemy(hole):
        text = translate("daldos", "Hole {hole}: their peg")
    else:
        text = translate("daldos", "Hole {hole}: empty")
    return text.fill(hole=hole)


WORDING = Wording(
    _label,
    str,
    pick=translate("daldos", "Pick a glowing peg: {dice} to play."),
    capture=translate("daldos", "Spends {dice}, and captures"),
)


def view(sight: Sight[State, None, Play], taps: Sequence[Tap]) -> View[Play]:
    s = sight.state
    caption = turn_caption(s.turn)
    turn = Turn(s.seat, s.throw, (), s.boat)
    last = plan_of(s.last or turn)
    if not sight.to_move:
        spent = s.throw if isinstance(sight.position, Roll | Over) else ()
        return View(_board(sight, s.boat, last, spent), caption, waiting_for(s.seat, sight))
    draft = Draft(turn, s.boat.path[::-1], sight.legal()).tapped(taps)
    board = _board(sight, draft.turn.boat, draft.plan(last), draft.spent)
    return draft.view(board, caption, WORDING)


def _board(sight: Sight[State, None, Play], boat: Boat, plan: Plan, spent: Faces) -> Board:
    s, viewer = sight.state, sight.seat or 0
    flagged = zip(s.throw, spent_flags(s.throw, spent), strict=True)
    sticks = tuple(Stick(face, face == DAL, flag) for face, flag in flagged)
    return Board(boat.size, plan, sticks, _spoken(seen_by(replace(s, boat=boat), viewer), viewer))


def _spoken(boat: Boat, viewer: Seat) -> tuple[Text, ...]:
    awake = translate("daldos", "Awake pegs of {name}: {holes}.")
    asleep = translate("daldos", "Sleeping pegs of {name}: {holes}.")
    groups = (
        (awake, viewer, sorted(boat.mine.awake)),
        (asleep, viewer, sorted(boat.mine.asleep)),
        (awake, 1 - viewer, sorted(map(boat.across, boat.theirs.awake))),
        (asleep, 1 - viewer, sorted(map(boat.across, boat.theirs.asleep))),
    )
    return tuple(
        text.fill(name=Name(seat), holes=tuple(holes)) for text, seat, holes in groups if holes
    )


def _sign(boat: Boat, hole: Place) -> str:
    if hole in boat.mine.holes:
        return "x" if hole in boat.mine.asleep else "X"
    if boat.has_enemy(hole):
        return "o" if boat.across(hole) in boat.theirs.asleep else "O"
    return "."


def sketch(sight: Sight[State, None, Play]) -> str:
    s = sight.state
    boat = seen_by(s, s.seat if sight.seat is None else sight.seat)
    home, middle = boat.path[: boat.size], boat.path[boat.size : boat.circuit]
    lines = []
    for arrow, row in (("<", boat.path[boat.circuit :][::-1]), (">", middle), ("<", home[::-1])):
        lines.append(" " + "".join(f"{hole:>3}" for hole in row))
        lines.append(arrow + "".join(f"{_sign(boat, hole):>3}" for hole in row))
    return "\n".join([*lines, "X is yours and O is theirs. Small letters are asleep."])


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("daldos", "Wake with a dal"),
            translate(
                "daldos",
                "Your pegs start asleep, across their row. Only a dal, the starred 1, wakes one, "
                "alone or in a sum. Use both dice: on two pegs, or added up on one.",
            ),
            ("daldos/card-wake.svg",),
        ),
        Card(
            translate("daldos", "Round the boat"),
            translate(
                "daldos",
                "A peg runs down your row to the stern, up the middle, and back along the "
                "enemy’s row. Then it takes the middle again, and never comes home.",
            ),
            ("daldos/card-path.svg",),
        ),
        Card(
            translate("daldos", "Capture them all"),
            translate(
                "daldos",
                "Pegs pass over each other. Land on an enemy, asleep or not, and it is gone for "
                "good. Pick a glowing peg and a lit hole, and then press Play.",
            ),
            ("diagrams/daldos-3.png",),
        ),
    ),
    phrases=(
        translate("daldos", "Dal!"),
        translate("daldos", "Wake up!"),
        translate("daldos", "Look out"),
    ),
)
