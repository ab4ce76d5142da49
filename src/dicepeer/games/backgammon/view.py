"""Backgammon as a player sees it: lift a checker, land it, and confirm the whole play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.backgammon.board import (
    BAR,
    OFF,
    PLACES,
    Sides,
    is_race,
    opposite,
    pips,
)
from dicepeer.games.backgammon.ending import ending
from dicepeer.games.backgammon.game import name_of, retraced
from dicepeer.games.backgammon.mat import opens_a_mat, write_mat
from dicepeer.games.backgammon.rules import State, by_seat, numbers, shut_out
from dicepeer.games.backgammon.turn import Turn
from dicepeer.rules.dice import Faces
from dicepeer.rules.drafts import Draft, Plan, Wording, plan_of, spent_flags, waiting_for
from dicepeer.rules.due import Over, Roll, Sight
from dicepeer.rules.plays import Place, Play
from dicepeer.rules.prompts import turn_caption
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Card, Export, Looks, Prompt, Switch, Tap, Target, View

RACE = Target(
    "race",
    translate("backgammon", "Finish the race"),
    translate("backgammon", "A bot plays it out for you"),
    key="F",
    hands_over=True,
)


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    seat: Seat
    spent: bool


@dataclass(frozen=True, slots=True)
class Board:
    plan: Plan
    dice: tuple[Die, ...]
    mover: Seat | None
    """None during the opening roll."""
    pips: tuple[int, ...]
    spoken: tuple[Text, ...]
    """Where each seat's checkers stand, by the viewer's numbers."""


def _label(turn: Turn, place: Place) -> Text:
    mine, theirs = turn.sides
    if place == OFF:
        return translate("backgammon", "Off: {count} of yours").fill(count=mine[OFF])
    if place == BAR:
        return translate("backgammon", "The bar: {count} of yours").fill(count=mine[BAR])
    if mine[place]:
        text = translate("backgammon", "Point {point}: {count} of yours").fill(count=mine[place])
    elif count := theirs[opposite(place)]:
        text = translate("backgammon", "Point {point}: {count} of theirs").fill(count=count)
    else:
        text = translate("backgammon", "Point {point}: empty")
    return text.fill(point=place)


WORDING = Wording(
    _label,
    name_of,
    pick=translate("backgammon", "Move a checker: {dice} to play."),
    capture=translate("backgammon", "Spends {dice}, and hits on {places}"),
)


def view(sight: Sight[State, None, Play], taps: Sequence[Tap]) -> View[Play]:
    s = sight.state
    caption = turn_caption(max(1, s.turn))
    last = plan_of(retraced(s.last) if s.last else Turn(s.seat, (), (), s.sides))
    if not sight.to_move:
        futile = isinstance(sight.position, Roll) and shut_out(s)
        board = _board(sight, last, s.sides, ())
        return View(board, caption, _prompt(sight, futile=futile), futile=futile)
    turn = Turn(s.seat, numbers(s.roll), (), s.sides)
    draft = Draft(turn, PLACES[::-1], sight.legal()).tapped(taps)
    board = _board(sight, draft.plan(last), draft.turn.sides, draft.spent)
    shown = draft.view(board, caption, WORDING)
    racing = shown.targets and is_race(s.sides)
    return replace(shown, targets=(*shown.targets, RACE)) if racing else shown


def _board(sight: Sight[State, None, Play], plan: Plan, sides: Sides, spent: Faces) -> Board:
    s, position = sight.state, sight.position
    seated = by_seat(replace(s, sides=sides))
    counts = tuple(map(pips, seated))
    spoken = tuple(_spoken(side, seat, sight.seat or 0) for seat, side in enumerate(seated))
    if not s.turn:
        dice = tuple(Die(face, seat, False) for seat, face in enumerate(s.roll))
        return Board(plan, dice, None, counts, spoken)
    rolled, faces = s.turn - isinstance(position, Roll), numbers(s.roll)
    roller = s.seat if rolled == s.turn else 1 - s.seat
    # The opening play is made with one die of each seat's.
    seats = (roller, 1 - roller) if rolled == 1 else (roller,) * len(faces)
    flags = spent_flags(faces, faces if isinstance(position, Roll | Over) else spent)
    return Board(plan, tuple(map(Die, faces, seats, flags)), s.seat, counts, spoken)


def _spoken(side: Sequence[int], seat: Seat, viewer: Seat) -> Text:
    """Describes a side in words, from the rearmost checker to the foremost."""

    def stack(place: Place) -> Text:
        if place == BAR:
            return translate("backgammon", "{count} on the bar")
        if place == OFF:
            return translate("backgammon", "{count} off")
        point = place if seat == viewer else opposite(place)
        return translate("backgammon", "{count} on point {point}").fill(point=point)

    stacks = tuple(stack(place).fill(count=side[place]) for place in PLACES[::-1] if side[place])
    text = translate("backgammon", "Checkers of {name}: {stacks}.")
    return text.fill(name=Name(seat), stacks=stacks)


def _prompt(sight: Sight[State, None, Play], *, futile: bool) -> Prompt:
    s = sight.state
    if not s.turn and not isinstance(sight.position, Over):
        lead = translate("backgammon", "One die each.")
        return Prompt(lead, translate("backgammon", "The higher opens, with both numbers."))
    prompt = waiting_for(s.seat, sight)
    detail = translate("backgammon", "No roll can move you, so it is thrown for you.")
    return replace(prompt, detail=detail) if futile and sight.seat == s.seat else prompt


def sketch(sight: Sight[State, None, Play]) -> str:
    s = sight.state
    mine, theirs = s.sides if sight.seat in (None, s.seat) else s.sides[::-1]

    def stack(point: Place) -> str:
        enemies = theirs[opposite(point)]
        return f"{mine[point]}X" if mine[point] else f"{enemies}o" if enemies else "."

    def row(cells: Sequence[object]) -> str:
        return " |".join("".join(f"{cell:>4}" for cell in half) for half in (cells[:6], cells[6:]))

    far, near = range(13, 25), range(12, 0, -1)
    counts = (
        f"{sign}: {pips(side)} pips, {side[BAR]} on the bar, {side[OFF]} off"
        for sign, side in (("X", mine), ("o", theirs))
    )
    stacks = (row([*map(stack, points)]) for points in (far, near))
    return "\n".join([row(far), *stacks, row(near), *counts, "X moves from 24 down to 1."])


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("backgammon", "Race for home"),
            translate(
                "backgammon",
                "Your checkers run from point 24 round to your home board, nearest you. Each die "
                "moves one checker, and doubles give four moves. Click or drag, then press Play.",
            ),
            ("backgammon/card-race.svg",),
        ),
        Card(
            translate("backgammon", "Block and hit"),
            translate(
                "backgammon",
                "Two or more checkers block a point. Land on a lone one and it goes to the bar, "
                "from where it must enter again before its side moves anything else.",
            ),
            ("diagrams/backgammon-2.png",),
        ),
        Card(
            translate("backgammon", "Bear off"),
            translate(
                "backgammon",
                "With all fifteen home, your dice take them off the board. The first to clear "
                "them all wins. Finish before the other side has any off, and it is a gammon.",
            ),
            ("diagrams/backgammon-3.png",),
        ),
    ),
    phrases=(
        translate("backgammon", "Nice roll"),
        translate("backgammon", "Ouch"),
        translate("backgammon", "Let me in!"),
    ),
    switches=(
        Switch("mirror", translate("backgammon", "Home board on the left")),
        Switch("quick", translate("backgammon", "One click moves by the higher die")),
    ),
    export=Export(
        ".mat", translate("backgammon", "Match file for GNU Backgammon"), write_mat, opens_a_mat
    ),
)
