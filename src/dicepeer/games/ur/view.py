"""The Royal Game of Ur as a player sees it: point at a piece to see where it lands, and tap it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dicepeer.games.ur import rules
from dicepeer.games.ur.ending import ending
from dicepeer.games.ur.path import HOME, PIECES, REFUGE, ROSETTES, SHARED, START, Pieces, captures
from dicepeer.games.ur.rules import Move, State, Step
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Announce, Choose, Sight
from dicepeer.rules.prompts import turn_caption, whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Card, Looks, Prompt, Switch, Tap, Target, View


@dataclass(frozen=True, slots=True)
class Side:
    waiting: int
    squares: tuple[int, ...]
    home: int
    to_go: int
    faces: Faces
    roll: int


@dataclass(frozen=True, slots=True)
class Board:
    seat: Seat
    rolled: bool
    """That seat's dice show the roll that it has to play."""
    extra_roll: bool
    sides: tuple[Side, ...]
    last: Step | None
    captures_from: tuple[int, ...]
    """The squares from which that roll would capture, since a capture takes longer to show."""
    steps: dict[str, Step]
    """What each target would play. A piece that can be captured may be tapped too."""


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    s = sight.state
    legal = [rules.step(s, move) for move in sight.legal()]
    steps = {_target_id(s.seat, step.origin): step for step in legal}
    steps |= {_target_id(1 - s.seat, step.to): step for step in legal if step.captures}
    rolled = isinstance(sight.position, Choose | Announce)
    captures_from = tuple(at for at in s.own if rolled and captures(s.other, at + s.roll))
    sides = tuple(map(_side, s.pieces, s.faces))
    board = Board(s.seat, rolled, s.extra_roll, sides, s.last, captures_from, steps)
    caption = turn_caption(s.turn)
    shown: View[Move] = View(board, caption, _prompt(sight))
    if not sight.to_move:
        return shown
    if taps:
        return replace(shown, moves=(Move(steps[taps[-1].id].origin),))
    return replace(shown, targets=(*_own_targets(s, legal), *_other_targets(s, steps)))


def _target_id(seat: Seat, square: int) -> str:
    return f"piece-{seat}-{square}"


def _on_board(pieces: Pieces) -> tuple[int, ...]:
    return tuple(at for at in pieces if START < at < HOME)


def _side(pieces: Pieces, faces: Faces) -> Side:
    waiting, home, to_go = pieces.count(START), pieces.count(HOME), PIECES * HOME - sum(pieces)
    return Side(waiting, _on_board(pieces), home, to_go, faces, sum(faces))


def _own_targets(s: State, legal: list[Step]) -> Iterator[Target]:
    for square in (START, *_on_board(s.own)):
        if square == START:
            label = translate("ur", "Enter a piece")
        else:
            label = translate("ur", "Move the piece on {square}").fill(square=square)
        target = Target(_target_id(s.seat, square), label, refusal=rules.refusal(s, square))
        if not target.refusal:
            step = rules.step(s, Move(square))
            key = str(legal.index(step) + 1)
            target = replace(target, preview=_preview(step), key=key, suggested=step == legal[0])
        yield target


def _other_targets(s: State, steps: dict[str, Step]) -> Iterator[Target]:
    for square in _on_board(s.other):
        target_id = _target_id(1 - s.seat, square)
        if step := steps.get(target_id):
            label = translate("ur", "Capture the piece on {square}").fill(square=square)
            yield Target(target_id, label, _preview(step))
            continue
        if square == REFUGE:
            refusal = translate("ur", "A piece on the middle rosette cannot be captured.")
        elif square in SHARED:
            refusal = translate("ur", "To capture it, you must land on it with your {roll}.")
        else:
            refusal = translate("ur", "Pieces are captured only in the centre lane.")
        label = translate("ur", "The other side's piece on {square}").fill(square=square)
        yield Target(target_id, label, refusal=refusal.fill(roll=s.roll))


def _preview(step: Step) -> Text:
    if step.to == HOME:
        text = translate("ur", "Goes home.")
    elif step.captures:
        text = translate("ur", "Captures the piece on {to}.")
    elif step.to == REFUGE:
        text = translate("ur", "Lands on {to}, where it is safe. You roll again.")
    elif step.rolls_again:
        text = translate("ur", "Lands on {to}, a rosette. You roll again.")
    else:
        text = translate("ur", "Lands on {to}.")
    return text.fill(to=step.to)


def _prompt(sight: Sight[State, None, Move]) -> Prompt:
    s = sight.state
    return whose_turn(sight, s.seat, translate("ur", "Move a piece by %n squares.", None, s.roll))


def sketch(sight: Sight[State, None, Move]) -> str:
    """Draws the board on its side, with the reader's own lane at the bottom."""
    s, near = sight.state, sight.seat or 0
    own, other = s.pieces[near], s.pieces[1 - near]

    def cell(square: int | None, mine: Pieces, theirs: Pieces) -> str:
        if square is None:
            return " " * 5
        piece = "O" if square in mine else "X" if square in theirs else "."
        return f"{square:>2}{'*' if square in ROSETTES else ' '}{piece} "

    def stacks(mark: str, pieces: Pieces) -> str:
        return f"  {mark}: {pieces.count(START)} not played, {pieces.count(HOME)} home"

    private = (4, 3, 2, 1, None, None, 14, 13)
    rows = [
        "".join(cell(square, (), other) for square in private) + stacks("X", other),
        "".join(cell(square, own, other) for square in SHARED).rstrip(),
        "".join(cell(square, own, ()) for square in private) + stacks("O", own),
    ]
    return "\n".join([*rows, f"You are O, and rolled {s.roll}."] if sight.to_move else rows)


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("ur", "Count the white tips"),
            translate(
                "ur",
                "Four dice give 0 to 4. Tap a piece to move it that far, or your stack to bring "
                "a new one on.",
            ),
            ("diagrams/ur-1.png",),
        ),
        Card(
            translate("ur", "Fight for the centre"),
            translate(
                "ur",
                "Land on a rival in the centre lane, and it starts again. A rosette gives another "
                "roll, and nobody can capture you on the middle one.",
            ),
            ("diagrams/ur-2.png",),
        ),
        Card(
            translate("ur", "Bring all seven home"),
            translate(
                "ur",
                "Run along your own side, through the centre lane, and back to your side. "
                "Leaving the board needs the exact number.",
            ),
            ("ur/card-path.svg",),
        ),
    ),
    phrases=(translate("ur", "Not zero…"), translate("ur", "Back you go")),
    switches=(Switch("numbers", translate("ur", "Number the squares")),),
    holding=lambda sight: translate("ur", "a roll of {roll}").fill(roll=sight.state.roll),
)
