"""Ship, Captain, Crew as a player sees it: three berths, a cargo, and the one to beat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.ship_captain_crew.ending import ending
from dicepeer.games.ship_captain_crew.game import caption
from dicepeer.games.ship_captain_crew.rules import Move, Sailed, State, Thrown
from dicepeer.games.ship_captain_crew.voyage import ROLLS, SET, Voyage
from dicepeer.rules.dice import outcomes
from dicepeer.rules.due import Roll, Sight
from dicepeer.rules.notation import write_faces
from dicepeer.rules.prompts import whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Card, Example, Looks, Tap, Target, View

_WANTED = (
    translate("ship-captain-crew", "Ship"),
    translate("ship-captain-crew", "Captain"),
    translate("ship-captain-crew", "Crew"),
)


@dataclass(frozen=True, slots=True)
class Loose:
    face: int
    too_early: Text | None


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    scores: tuple[int, ...]
    cargoes: tuple[int | None, ...]
    """By seat, once it has had its turn."""
    best: Sailed | None
    pot: int
    secured: int
    loose: tuple[Loose, ...]
    cargo: int
    rolls_left: int
    departed: bool
    """The ship has left the harbour with its cargo."""
    roll_off: tuple[Thrown, ...]
    """A seat that has yet to throw has no faces."""


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    s, voyage = sight.state, sight.state.voyage
    if voyage.manned and isinstance(sight.position, Roll):
        voyage = replace(voyage, loose=())  # the cargo has been given up
    afloat = [each for each in s.sailed if each.cargo and each.seat in s.playing]
    faces = {each.seat: each.faces for each in s.thrown}
    board = Board(
        s.seat,
        s.pot.scores,
        tuple(map(s.cargoes.get, range(len(s.pot.scores)))),
        max(afloat, key=lambda each: each.cargo, default=None),
        s.pot.total,
        voyage.secured,
        tuple(Loose(face, _too_early(voyage, face)) for face in voyage.loose),
        voyage.cargo,
        ROLLS - voyage.rolls,
        bool(s.cargoes.get(s.seat)) and not isinstance(sight.announced, Sailed),
        tuple(Thrown(seat, faces.get(seat, ())) for seat in s.tied if seat in s.playing),
    )
    targets = _targets(board) if sight.to_move else ()
    prompt = whose_turn(sight, s.seat, translate("ship-captain-crew", "Keep or reroll your cargo."))
    return View(board, caption(s), prompt, targets, tuple(Move(t.id) for t in taps))


def _too_early(voyage: Voyage, face: int) -> Text | None:
    if face not in SET[voyage.secured :]:
        return None
    text = translate(
        "ship-captain-crew",
        "This {face} came too early: the {wanted}, a {needed}, must come first.",
    )
    return text.fill(face=face, wanted=_WANTED[voyage.secured], needed=SET[voyage.secured])


def _targets(board: Board) -> tuple[Target, ...]:
    to_beat = board.best.cargo if board.best else 0
    if board.cargo > to_beat:
        standing = translate("ship-captain-crew", "Takes the lead")
    elif board.cargo == to_beat:
        standing = translate("ship-captain-crew", "Ties for the lead")
    else:
        standing = translate("ship-captain-crew", "Loses to {cargo}").fill(cargo=to_beat)
    bar = max(to_beat, board.cargo)
    better = sum(ways for roll, ways in outcomes(2) if sum(roll) > bar)
    odds = translate("ship-captain-crew", "{percent}% to beat {cargo}")
    odds = odds.fill(percent=round(100 * better / 36), cargo=bar)
    reroll = translate("ship-captain-crew", "Reroll both")
    keep = translate("ship-captain-crew", "Keep {cargo}").fill(cargo=board.cargo)
    return (
        Target("reroll", reroll, odds, key="R", suggested=board.cargo < to_beat),
        Target("keep", keep, standing, key="K"),
    )


def sketch(sight: Sight[State, None, Move]) -> str:
    s = sight.state
    return (
        f"Pot {s.pot.total}. To beat: {max(s.cargoes.values(), default=0)}\n"
        f"Cargo: {write_faces(s.voyage.loose)}. Rolls left: {ROLLS - s.voyage.rolls}"
    )


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("ship-captain-crew", "First a 6, then a 5, then a 4"),
            translate(
                "ship-captain-crew",
                "You have three rolls to find the Ship, the Captain and the Crew. A 5 or a 4 that "
                "comes too early does not count.",
            ),
            examples=(
                Example(
                    (6, 5, 4), translate("ship-captain-crew", "Ship, Captain and Crew"), lit=True
                ),
                Example((6, 4), translate("ship-captain-crew", "The 4 is too early")),
            ),
        ),
        Card(
            translate("ship-captain-crew", "The other two are cargo"),
            translate(
                "ship-captain-crew",
                "With all three aboard, the last two dice add up to your cargo. If you have a "
                "roll left, keep it or throw both again.",
            ),
            examples=(
                Example((6, 5, 4, 1, 2), translate("ship-captain-crew", "A cargo of 3")),
                Example((6, 5, 4, 0, 0), translate("ship-captain-crew", "Reroll both")),
                Example((6, 5, 4, 6, 3), translate("ship-captain-crew", "A cargo of 9"), lit=True),
            ),
        ),
        Card(
            translate("ship-captain-crew", "The best cargo takes the pot"),
            translate(
                "ship-captain-crew",
                "Everyone antes for each hand. A tie is settled by a roll-off with two dice.",
            ),
            examples=(
                Example(
                    (6, 5, 4, 6, 3), translate("ship-captain-crew", "9 takes the pot"), lit=True
                ),
                Example((6, 5, 4, 1, 6), translate("ship-captain-crew", "A cargo of 7")),
                Example((6, 5, 3, 3, 2), translate("ship-captain-crew", "No Crew, no cargo")),
            ),
        ),
    ),
    phrases=(
        translate("ship-captain-crew", "Ahoy!"),
        translate("ship-captain-crew", "Beat that"),
        translate("ship-captain-crew", "Sunk again"),
    ),
)
