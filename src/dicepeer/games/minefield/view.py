"""Minefield as a player sees it: tap a tile to dig it, or bank the pile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dicepeer.games.minefield.ending import ending
from dicepeer.games.minefield.field import MINE, SIZE
from dicepeer.games.minefield.rules import Bank, Banked, Dig, Move, State
from dicepeer.games.minefield.tiles import Tile, tiles_of
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.grid import Cell, read_cell
from dicepeer.rules.prompts import GAME_OVER, whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Card, Looks, Prompt, Tap, Target, View


@dataclass(frozen=True, slots=True)
class Board:
    tiles: tuple[Tile, ...]
    lit: Cell | None
    last_dig: str
    lines_due: bool
    finished: bool
    timed: bool
    mines: int
    buried: int
    safe_left: int
    seat: Seat | None
    pile: int
    banked: tuple[int, ...]
    idle: tuple[Seat, ...]
    banking: bool
    """The pile is on its way to the bank."""
    spoken: tuple[Text, ...]
    """Row by row."""


def view(sight: Sight[State, None, Move], taps: Sequence[Tap]) -> View[Move]:
    s = sight.state
    lit, finished = None if s.lines_due else s.lit, s.seat is None and s.board > 0
    tiles = tiles_of(s.field, lit, finished=finished)
    board = Board(
        tiles=tiles,
        lit=lit,
        last_dig=str(s.last_dig or ""),
        lines_due=s.lines_due,
        finished=finished,
        timed=bool(s.clock),
        mines=s.field.mines,
        buried=s.field.buried,
        safe_left=len(s.field.covered) - s.field.buried,
        seat=s.seat,
        pile=s.pile,
        banked=s.banked,
        idle=tuple(sorted(s.idle)),
        banking=isinstance(sight.announced, Banked),
        spoken=tuple(_spoken(row, tiles[row * SIZE :][:SIZE]) for row in range(SIZE)),
    )
    caption = translate("minefield", "Board {board} of {boards}")
    caption = caption.fill(board=max(1, s.board), boards=len(s.banked))
    shown: View[Move] = View(board, caption, _prompt(sight))
    if not sight.to_move:
        return shown
    if taps:
        move = Bank() if taps[-1].id == "bank" else Dig(read_cell(taps[-1].id))
        return replace(shown, moves=(move,))
    return replace(shown, targets=(*map(_dig, board.tiles), _bank(s)))


def _spoken(row: int, tiles: Sequence[Tile]) -> Text:
    def word(tile: Tile) -> Text | int:
        if tile.supposed and tile.find is None:
            return translate("minefield", "perhaps a mine")
        if tile.find is None:
            return translate("minefield", "turf")
        return tile.find if isinstance(tile.find, int) else translate("minefield", "a mine")

    text = translate("minefield", "Row {row}, from a to f: {tiles}")
    return text.fill(row=row + 1, tiles=tuple(map(word, tiles)))


def _dig(tile: Tile) -> Target:
    if tile.find is None:
        label = translate("minefield", "Dig {cell}").fill(cell=tile.name)
        return Target(tile.name, label, translate("minefield", "%n points", None, tile.worth))
    if tile.find == MINE:
        label = translate("minefield", "{cell}: a mine")
    else:
        label = translate("minefield", "{cell}: %n mines near", None, tile.find)
    refusal = translate("minefield", "{cell} has been dug already.").fill(cell=tile.name)
    return Target(tile.name, label.fill(cell=tile.name), refusal=refusal)


def _bank(s: State) -> Target:
    if s.pile:
        label = translate("minefield", "Bank {points}").fill(points=s.pile)
        preview = translate("minefield", "Makes {total}").fill(total=s.banked[s.seat or 0] + s.pile)
    elif s.playing - s.idle == {s.seat}:
        label, preview = translate("minefield", "Pass"), translate("minefield", "Ends this board")
    else:
        label, preview = translate("minefield", "Pass"), translate("minefield", "Banks nothing")
    return Target("bank", label, preview, key="B")


def _prompt(sight: Sight[State, None, Move]) -> Prompt:
    s = sight.state
    if isinstance(sight.position, Over):
        return GAME_OVER
    if s.seat is None:
        return Prompt(translate("minefield", "The dice decide how many mines come next."))
    if s.pile:
        advice = translate("minefield", "Dig again, or bank your pile.")
    else:
        advice = translate("minefield", "Dig a tile. The lit ones are worth more.")
    return whose_turn(sight, s.seat, advice, others=translate("minefield", "{name} is digging."))


def sketch(sight: Sight[State, None, Move]) -> str:
    s = sight.state
    signs = [
        ".+#"[tile.worth - 1] if tile.find is None else "*" if tile.find == MINE else str(tile.find)
        for tile in tiles_of(s.field, s.lit, finished=False)
    ]
    rows = [f"{row + 1}  {' '.join(signs[row * SIZE :][:SIZE])}" for row in range(SIZE)]
    key = f"A dig is worth: . 1   + 2   # 3.  Mines left: {s.field.buried}.  Pile: {s.pile}"
    return "\n".join(["   a b c d e f", *rows, key])


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("minefield", "Dig, and read the clues"),
            translate(
                "minefield",
                "Everyone digs the same field. A safe tile shows how many of its eight "
                "neighbours hide a mine, and adds a point to your pile.",
            ),
            ("diagrams/minefield-1.png",),
        ),
        Card(
            translate("minefield", "Follow the light"),
            translate(
                "minefield",
                "Each turn, the dice light a row and a column. A tile on one of them is worth 2, "
                "and the tile where they cross is worth 3.",
            ),
            ("diagrams/minefield-2.png",),
        ),
        Card(
            translate("minefield", "Bank before the bang"),
            translate(
                "minefield",
                "A mine costs you the pile and ends your turn. Bank whenever you like. If the "
                "clock runs out, your pile is banked for you.",
            ),
            ("diagrams/minefield-3.png",),
        ),
    ),
    phrases=(
        translate("minefield", "Dig it!"),
        translate("minefield", "Boom"),
        translate("minefield", "Thanks for the clue"),
    ),
    holding=lambda sight: translate("minefield", "%n points at stake", None, sight.state.pile),
)
