"""The view while ships are placed. They start in the harbour, so no layout is ever the default."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dicepeer.games.fleets.rules import Layout, Move, State
from dicepeer.games.fleets.ships import CELLS, SIZES, Fleet, Heading
from dicepeer.games.fleets.view.draft import Draft, draft_after
from dicepeer.games.fleets.view.parts import Area, tile_id
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.grid import Cell
from dicepeer.rules.prompts import GAME_OVER
from dicepeer.rules.text import Name, translate
from dicepeer.rules.view import Prompt, Tap, Target, View

_CAPTION = translate("fleets", "Placing")
_PICK_UP = translate("fleets", "Pick up the ship of {size}")


@dataclass(frozen=True, slots=True)
class Mooring:
    size: int
    area: Area | None
    """None while the ship is in the harbour."""
    chosen: bool
    in_hand: bool
    down: bool


@dataclass(frozen=True, slots=True)
class Placing:
    ships: tuple[Mooring, ...]
    reach: dict[str, Area]
    """By target: where a tap would put the ship in hand, whether or not it may lie there."""
    sealed: bool


def view(sight: Sight[State, Fleet, Move], taps: Sequence[Tap]) -> View[Move]:
    if not sight.to_move:
        draft = Draft(tuple(ship.berth for ship in sight.secret)) if sight.secret else Draft()
        return View(_board(draft, sealed=bool(sight.secret)), _CAPTION, _waiting(sight))
    draft = draft_after(taps)
    if taps and taps[-1].id == "ready":
        board = _board(Draft(draft.berths), sealed=True)
        return View(board, _CAPTION, _waiting(sight), moves=(Layout(draft.placed),))
    targets = (*_buttons(draft), *_harbour(draft), *(_tile(draft, cell) for cell in CELLS))
    return View(_board(draft, sealed=False), _CAPTION, _prompt(draft), targets)


def _board(draft: Draft, *, sealed: bool) -> Placing:
    hand, moorings = draft.hand, []
    for ship, berth in enumerate(draft.berths):
        grip = draft.grip if draft.grip and draft.grip.ship == ship else None
        lying = grip.over(berth.cells[grip.segment]) if grip and berth else berth
        held = grip or berth
        moorings.append(
            Mooring(
                size=SIZES[ship],
                area=Area.of(lying.cells) if lying else None,
                chosen=grip is not None,
                in_hand=grip is not None and draft.in_hand,
                down=held is not None and held.heading is Heading.DOWN,
            )
        )
    reach = {tile_id(cell): Area.of(hand.over(cell).cells) for cell in CELLS} if hand else {}
    return Placing(tuple(moorings), reach, sealed)


def _buttons(draft: Draft) -> Iterator[Target]:
    unready = None
    if draft.in_hand:
        unready = translate("fleets", "Put the ship down first.")
    elif len(draft.placed) < len(SIZES):
        unready = translate("fleets", "Place your five ships first.")
    unchosen = None if draft.grip else translate("fleets", "Pick a ship to rotate first.")
    shuffle = translate("fleets", "Shuffle")
    yield Target("shuffle", shuffle, key="S", suggested=not draft.placed, seeded=True)
    yield Target("rotate", translate("fleets", "Rotate"), refusal=unchosen, key="R")
    ready, seals = translate("fleets", "Ready"), translate("fleets", "Seals this layout")
    yield Target("ready", ready, seals, unready, key="D", suggested=not unready)


def _harbour(draft: Draft) -> Iterator[Target]:
    for ship, size in enumerate(SIZES):
        held = draft.hand and draft.hand.ship == ship
        label = translate("fleets", "Let go of the ship of {size}") if held else _PICK_UP
        yield Target(f"ship-{ship}", label.fill(size=size), key=str(ship + 1))


def _tile(draft: Draft, cell: Cell) -> Target:
    if draft.hand:
        berth = draft.hand.over(cell)
        label = translate("fleets", "Put the ship on {first} to {last}")
        misfit = draft.misfit(draft.hand.ship, berth)
        if misfit:
            label = translate("fleets", "No room at {cell}")
        label = label.fill(cell=str(cell), first=str(berth.cells[0]), last=str(berth.cells[-1]))
        return Target(tile_id(cell), label, refusal=misfit)
    if grip := draft.grip_at(cell):
        label = translate("fleets", "Pick up the ship of {size} at {cell}")
        return Target(tile_id(cell), label.fill(size=SIZES[grip.ship], cell=str(cell)))
    label = translate("fleets", "Open water at {cell}").fill(cell=str(cell))
    return Target(tile_id(cell), label, refusal=translate("fleets", "Pick up a ship first."))


def _prompt(draft: Draft) -> Prompt:
    if draft.in_hand:
        detail = translate("fleets", "Pick a tile for this ship. R rotates it.")
    elif len(draft.placed) < len(SIZES):
        detail = translate("fleets", "Drag the ships out, or shuffle.")
    else:
        detail = translate("fleets", "Move any ship, or press Ready.")
    return Prompt(translate("fleets", "Hide your fleet."), detail)


def _waiting(sight: Sight[State, Fleet, Move]) -> Prompt:
    if isinstance(sight.position, Over):
        return GAME_OVER
    if sight.seat is None:
        return Prompt(translate("fleets", "The fleets are being placed."))
    waiting = translate("fleets", "Waiting for {name}.").fill(name=Name(1 - sight.seat))
    return Prompt(translate("fleets", "Your fleet is sealed."), waiting)
