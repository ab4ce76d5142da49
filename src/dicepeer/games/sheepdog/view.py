"""Sheepdog as a player sees it: five sheep, each in the field, in the pen or strayed."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product, starmap

from dicepeer.games.sheepdog.ending import ending
from dicepeer.games.sheepdog.game import caption
from dicepeer.games.sheepdog.pen import Pen, ways_to_pen
from dicepeer.games.sheepdog.rules import Decision, Move, Penning, State, Turn, pennings
from dicepeer.rules.dice import D6, Faces, contains, outcomes, without
from dicepeer.rules.due import Roll, Sight
from dicepeer.rules.hands import RANKS, Rank
from dicepeer.rules.notation import write_faces
from dicepeer.rules.prompts import whose_turn
from dicepeer.rules.reroll import faces_at, picked_by, places_of
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Card, Example, Looks, Prompt, Tap, Target, View

_RULE = translate("sheepdog", "Pen {dog}s, or dice that add up to {dog}.")


@dataclass(frozen=True, slots=True)
class Sheep:
    face: int
    """For a black sheep, the value that it takes."""
    black: bool


@dataclass(frozen=True, slots=True)
class Offer:
    target: str
    places: tuple[int, ...]
    """In the flock."""


@dataclass(frozen=True, slots=True)
class Entry:
    seat: Seat
    hand: Text
    sheep: tuple[Sheep, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    first: Seat
    scores: tuple[int, ...]
    pen: tuple[Sheep, ...]
    hand: Text | None
    rank: int | None
    """The place of that hand in `RANKS`."""
    fresh: tuple[int, ...]
    """The places in the pen of the sheep that the latest roll put there."""
    flock: Faces
    loose: int
    dog: int
    offers: tuple[Offer, ...]
    picked: tuple[int, ...]
    ranking: tuple[Entry, ...]
    waiting: tuple[Seat, ...]
    """Those whose turn in this round has not ended, in order."""


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    s, turn, picked = sight.state, sight.state.turn, picked_by(taps)
    moves = {_id(move): move for move in sight.legal()}
    sets = [move for move in moves.values() if isinstance(move, Penning) and move.faces]
    offered = [move for move in sets if contains(move.faces, faces_at(turn.flock, picked))]
    board = Board(
        seat=s.seat,
        first=s.first,
        scores=s.scores,
        pen=_sheep(turn.pen),
        hand=turn.pen.hand.name if turn.pen.hand else None,
        rank=Rank.FIVE - turn.pen.hand.rank if turn.pen.hand else None,
        fresh=_fresh(turn),
        flock=() if isinstance(sight.position, Roll) else turn.flock,
        loose=turn.loose,
        dog=turn.dog,
        offers=tuple(Offer(_id(move), _places(turn.flock, move.faces, picked)) for move in offered),
        picked=tuple(sorted(picked)),
        ranking=_ranking(s),
        waiting=tuple(s.yet_to_play),
    )
    prompt = _prompt(sight, may_pen=bool(offered))
    if not moves:
        return View(board, caption(s), prompt)
    if turn.penned:
        targets = _decisions(turn)
    else:
        listed = enumerate(pennings(s), 1)
        targets = tuple(_offer(turn, m, key) for key, m in listed if m in offered or not m.faces)
    if sets:
        targets += _by_hand(turn, picked, sets)
        moves["gate"] = Penning(faces_at(turn.flock, picked))
    made = tuple(moves[tap.id] for tap in taps if tap.id in moves)
    return View(board, caption(s), prompt, targets, made)


def _id(move: Move) -> str:
    if isinstance(move, Penning):
        return "pen-" + ("".join(map(str, move.faces)) or "none")
    return move.value


def _ranking(s: State) -> tuple[Entry, ...]:
    pens = {each.seat: each.pen for each in s.ended if each.seat in s.playing}
    ranked = (Entry(seat, hand.name, _sheep(pens[seat]), s.points[seat]) for seat, hand in s.hands)
    forfeit = translate("sheepdog", "Forfeit")
    return (*ranked, *(Entry(seat, forfeit, (), 0) for seat, pen in pens.items() if not pen.hand))


def _sheep(pen: Pen) -> tuple[Sheep, ...]:
    wilds = without(pen.hand.dice, pen.white) if pen.hand else ()
    return (*(Sheep(face, False) for face in pen.white), *(Sheep(face, True) for face in wilds))


def _fresh(turn: Turn) -> tuple[int, ...]:
    """Gives the places of the sheep that were just penned.

    The black sheep stand after the white ones.
    """
    white, count = len(turn.pen.white), len(turn.penned)
    if Pen().taking(turn.penned, turn.dog).black:
        return tuple(range(white + turn.pen.black - count, white + turn.pen.black))
    return tuple(sorted(places_of(turn.pen.white, turn.penned)))


def _places(flock: Faces, faces: Faces, picked: frozenset[int]) -> tuple[int, ...]:
    """Finds where a set stands in the flock, taking the picked sheep first."""
    others = tuple(0 if place in picked else face for place, face in enumerate(flock))
    return tuple(sorted(picked | places_of(others, without(faces, faces_at(flock, picked)))))


def _by_hand(turn: Turn, picked: frozenset[int], sets: Sequence[Penning]) -> tuple[Target, ...]:
    """Makes the targets for picking by hand: each sheep, and the pen's gate.

    A sheep narrows the offers to the sets that it is in.
    """
    rule = _RULE.fill(dog=turn.dog)

    def sheep(place: int, face: int) -> Target:
        if place in picked:
            label = translate("sheepdog", "Leave the {face}").fill(face=face)
            return Target(f"die-{place}", label)
        fits = any(contains(move.faces, faces_at(turn.flock, picked | {place})) for move in sets)
        label = translate("sheepdog", "Pick the {face}").fill(face=face)
        return Target(f"die-{place}", label, None, None if fits else rule)

    whole = Penning(faces_at(turn.flock, picked)) in sets
    gate = Target("gate", translate("sheepdog", "Into the pen"), None, None if whole else rule)
    return (*starmap(sheep, enumerate(turn.flock)), gate)


def _offer(turn: Turn, move: Penning, key: int) -> Target:
    if hand := move.faces and turn.pen.taking(move.faces, turn.dog).hand:
        faces = (" " if move.faces[0] == turn.dog else " + ").join(map(str, move.faces))
        label = translate("sheepdog", "Pen {faces}").fill(faces=faces)
        return Target(_id(move), label, hand.name, key=str(key))
    if turn.loose > 1:
        cost = translate("sheepdog", "A sheep strays")
    else:
        cost = translate("sheepdog", "Forfeits the pen")
    return Target(_id(move), translate("sheepdog", "Pen none"), cost, key="N", suggested=key == 1)


def _decisions(turn: Turn) -> tuple[Target, ...]:
    risk = 1.0
    for loose in range(1, turn.loose + 1):
        rolls = product(outcomes(loose), D6.faces)
        risk *= sum(ways for (flock, ways), dog in rolls if not ways_to_pen(flock, dog))
        risk /= 6 ** (loose + 1)
    odds = translate("sheepdog", "{percent}% risk of a forfeit").fill(percent=round(100 * risk))
    roll = translate("sheepdog", "Roll {count}").fill(count=turn.loose)
    held = turn.pen.hand.name if turn.pen.hand else None
    return (
        Target(Decision.ROLL.value, roll, odds, key="R"),
        Target(Decision.STOP.value, translate("sheepdog", "Stop"), held, key="S"),
    )


def _prompt(sight: Sight[State, None, Move], *, may_pen: bool) -> Prompt:
    s = sight.state
    if s.turn.penned:
        advice = translate("sheepdog", "Roll the rest, or stop.")
    elif may_pen:
        advice = _RULE.fill(dog=s.turn.dog)
    else:
        advice = translate("sheepdog", "Nothing can be penned.")
    return whose_turn(sight, s.seat, advice, others=translate("sheepdog", "{name} is herding."))


def _holding(sight: Sight[State, None, Move]) -> Text | None:
    turn = sight.state.turn
    if turn.penned and turn.pen.hand:
        return turn.pen.hand.name
    text = translate("sheepdog", "{faces}, and a Dog of {dog}")
    return text.fill(faces=write_faces(sorted(turn.flock)), dog=turn.dog)


def sketch(sight: Sight[State, None, Move]) -> str:
    s, turn = sight.state, sight.state.turn
    pen = write_faces(
        f"({sheep.face})" if sheep.black else sheep.face for sheep in _sheep(turn.pen)
    )
    return (
        f"To beat: {s.hands[0][1].name if s.hands else 'nothing yet'}\n"
        f"Pen: {pen or 'empty'}. Flock: {write_faces(sorted(turn.flock))}. Dog: {turn.dog}"
    )


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("sheepdog", "Follow the Dog"),
            translate(
                "sheepdog",
                "Roll five sheep and the Dog. Pen sheep that show the Dog's face, or one group "
                "that adds up to it. Then stop, or roll the rest.",
            ),
            examples=(
                Example((4,), translate("sheepdog", "The Dog shows 4")),
                Example((4, 4), translate("sheepdog", "Pen the 4s"), lit=True),
                Example((1, 3), translate("sheepdog", "Or a sum of 4")),
            ),
        ),
        Card(
            translate("sheepdog", "Mind the strays"),
            translate(
                "sheepdog",
                "A roll in which you pen nothing costs a sheep, and you must roll again. Lose the "
                "last one in the field, and your pen is forfeit.",
            ),
            examples=(
                Example((1,), translate("sheepdog", "The Dog shows 1")),
                Example((3, 5, 6), translate("sheepdog", "Nothing to pen")),
                Example((0, 0), translate("sheepdog", "One strays: roll two"), lit=True),
            ),
        ),
        Card(
            translate("sheepdog", "The best poker hand wins"),
            translate(
                "sheepdog",
                "Pens rank as poker hands. A 2 that is penned under a Dog of 2 is a black sheep, "
                "and counts as any face.",
            ),
            examples=(
                Example((4, 4, 2), translate("sheepdog", "With a black 2, three 4s"), lit=True),
                Example((5, 5), translate("sheepdog", "A pair is second")),
            ),
        ),
    ),
    phrases=(
        translate("sheepdog", "Good dog"),
        translate("sheepdog", "Baa"),
        translate("sheepdog", "Come by!"),
    ),
    ranks=RANKS,
    holding=_holding,
)
