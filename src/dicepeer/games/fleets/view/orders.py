"""A move in the making during the battle: an action and then a tile, or a ship and an arrow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from dicepeer.games.fleets import rules, ships
from dicepeer.games.fleets.rules import Aimed, End, Extra, Move, Salvo, Scan, Shot, Slide, State
from dicepeer.games.fleets.ships import CELLS, GRID, Direction, Fleet, Heading, Seen
from dicepeer.games.fleets.view.parts import Area, refusal, tile_id
from dicepeer.rules.grid import Cell, read_cell
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Tap, Target


class Tool(StrEnum):
    SHOT = auto()
    SCAN = auto()
    EXTRA = auto()
    SLIDE = auto()
    SALVO = auto()


@dataclass(frozen=True, slots=True)
class Offer:
    kind: type
    name: Text
    effect: Text
    key: str

    @property
    def cost(self) -> int:
        return rules.COSTS[self.kind]


OFFERS = {
    Tool.SHOT: Offer(
        Shot, translate("fleets", "Free shot"), translate("fleets", "One a turn"), "F"
    ),
    Tool.SCAN: Offer(Scan, translate("fleets", "Scan"), translate("fleets", "Count a 3×3"), "C"),
    Tool.EXTRA: Offer(
        Extra, translate("fleets", "Extra shot"), translate("fleets", "Fire again"), "X"
    ),
    Tool.SLIDE: Offer(
        Slide, translate("fleets", "Reposition"), translate("fleets", "Slide a ship"), "M"
    ),
    Tool.SALVO: Offer(Salvo, translate("fleets", "Salvo"), translate("fleets", "3 in a line"), "V"),
}
_NOT_AIMED: dict[Tool | None, Text] = {
    None: translate("fleets", "Your free shot is taken. Pick an action first."),
    Tool.SLIDE: translate("fleets", "Reposition moves one of your own ships."),
}
"""With nothing to aim, the enemy's waters are one target, which says why it cannot be tapped."""
_ARROWS = {
    Direction.NORTH: translate("fleets", "Slide north"),
    Direction.EAST: translate("fleets", "Slide east"),
    Direction.SOUTH: translate("fleets", "Slide south"),
    Direction.WEST: translate("fleets", "Slide west"),
}


@dataclass(frozen=True, slots=True)
class Order:
    tool: Tool | None = None
    heading: Heading = Heading.ACROSS
    ship: int | None = None
    move: Move | None = None

    def aimed_at(self, cell: Cell) -> Aimed:
        match self.tool:
            case Tool.SCAN:
                return Scan(cell)
            case Tool.EXTRA:
                return Extra(cell)
            case Tool.SALVO:
                return Salvo(cell, self.heading)
        return Shot(cell)


def order_after(s: State, taps: Sequence[Tap]) -> Order:
    """Gives the order that the taps have built.

    Only the free shot is ever armed unasked, so a stray tap on a tile spends nothing.
    """
    order = usual = Order(Tool.SHOT if s.free_shot else None)
    for tap in taps:
        match tap.id.split("-"):
            case ["tile", name]:
                order = replace(order, move=order.aimed_at(read_cell(name)))
            case ["ship", ship]:
                order = usual if order.ship == int(ship) else Order(Tool.SLIDE, ship=int(ship))
            case ["arrow", direction] if order.ship is not None:
                order = replace(order, move=Slide(order.ship, Direction(direction)))
            case ["end"]:
                order = Order(move=End())
            case [Tool.SALVO] if order.tool is Tool.SALVO:
                order = replace(order, heading=order.heading.turned)
            case [tool]:
                order = usual if order.tool == tool else Order(Tool(tool))
    return order


def tool_refusal(s: State, fleet: Fleet, tool: Tool) -> Text | None:
    unaffordable = refusal(rules.check_affordable, s, OFFERS[tool].kind)
    if tool is Tool.SLIDE and not unaffordable and not rules.slides(fleet):
        return translate("fleets", "None of your ships can move.")
    return unaffordable


def reach(s: State, fleet: Fleet, order: Order) -> dict[str, Area]:
    """Gives, by target, the tiles that a tap would act on. An aim that does not fit has none."""
    if order.ship is not None:
        slides = (slide for slide in rules.slides(fleet) if slide.ship == order.ship)
        return {_arrow_id(slide.direction): Area.of(_landing(fleet, slide)) for slide in slides}
    if order.tool in _NOT_AIMED:
        return {}
    return {tile_id(cell): Area.of(rules.tiles(order.aimed_at(cell))) for cell in _aims(s, order)}


def targets(s: State, fleet: Fleet, order: Order) -> Iterator[Target]:
    yield from _cards(s, fleet, order)
    yield from _ships(s, fleet, order)
    if order.ship is not None:
        yield from (_arrow(s, fleet, Slide(order.ship, direction)) for direction in Direction)
    if order.tool in _NOT_AIMED:
        waters = translate("fleets", "The enemy's waters")
        yield Target("waters", waters, refusal=_NOT_AIMED[order.tool])
    else:
        yield from _tiles(s, order)


def _cards(s: State, fleet: Fleet, order: Order) -> Iterator[Target]:
    """Yields a target for each tool.

    While the budget buys anything, Enter finds a card, which it can only arm and disarm.
    """
    refusals = {tool: tool_refusal(s, fleet, tool) for tool in Tool}
    idle = order.tool is None
    likeliest = next((tool for tool in (Tool.EXTRA, Tool.SCAN) if not refusals[tool]), None)
    for tool, offer in OFFERS.items():
        suggested = idle and tool is likeliest
        yield Target(tool.value, offer.name, offer.effect, refusals[tool], offer.key, suggested)
    early = refusal(rules.check_affordable, s, End)
    loss = translate("fleets", "{budget} unspent").fill(budget=s.budget)
    yield Target(
        "end",
        translate("fleets", "End turn"),
        loss if likeliest and not early else None,
        early,
        key="D",
        suggested=idle and not likeliest,
    )


def _price(s: State, kind: type) -> Text:
    if not (cost := rules.COSTS[kind]):
        return translate("fleets", "Your free shot")
    return translate("fleets", "Costs {cost}, leaves {left}").fill(cost=cost, left=s.budget - cost)


def _aims(s: State, order: Order) -> list[Cell]:
    return [cell for cell in CELLS if not refusal(rules.check_aim, s, order.aimed_at(cell))]


def _tiles(s: State, order: Order) -> Iterator[Target]:
    waters, focus = s.waters[s.enemy], _focus(s)
    nearest = min(_aims(s, order), key=lambda cell: _distance(cell, focus))
    for cell in CELLS:
        aim = order.aimed_at(cell)
        forbidden = refusal(rules.check_aim, s, aim)
        label = _aim_label(aim, waters.at(cell)).fill(cell=str(cell))
        preview = None if forbidden else _aim_preview(s, aim)
        yield Target(tile_id(cell), label, preview, forbidden, suggested=cell == nearest)


def _focus(s: State) -> Cell:
    """Says where the keyboard's cursor starts: where the player was last looking, or on a hull."""
    if s.aim:
        aimed = rules.tiles(s.aim)
        return aimed[len(aimed) // 2]
    waters = s.waters[s.enemy]
    hulls = (cell for cell in CELLS if waters.at(cell) in (Seen.HULL, Seen.DAMAGE))
    afloat = (cell for cell in hulls if cell not in waters.wreck_cells)
    return next(afloat, Cell(GRID // 2 - 1, GRID // 2 - 1))


def _distance(one: Cell, other: Cell) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)


def _aim_label(aim: Aimed, seen: Seen | None) -> Text:
    match aim, seen:
        case Scan(), _:
            return translate("fleets", "Scan around {cell}")
        case Salvo(heading=Heading.ACROSS), _:
            return translate("fleets", "Salvo across from {cell}")
        case Salvo(), _:
            return translate("fleets", "Salvo down from {cell}")
        case _, Seen.WATER:
            return translate("fleets", "Open water at {cell}")
        case _, Seen.DAMAGE:
            return translate("fleets", "A damaged hull at {cell}")
        case _, Seen.HULL:
            return translate("fleets", "Fire at the hull on {cell}")
    return translate("fleets", "Fire at {cell}")


def _aim_preview(s: State, aim: Aimed) -> Text:
    price = _price(s, type(aim))
    if isinstance(aim, Salvo):
        live = sum(map(s.waters[s.enemy].can_be_shot, rules.tiles(aim)))
        if live < rules.SALVO_TILES:
            warning = translate("fleets", "{price}. {live} of its tiles can be shot.")
            return warning.fill(price=price, live=live)
    return price


def _ships(s: State, fleet: Fleet, order: Order) -> Iterator[Target]:
    """Yields the player's ships as targets.

    Touching a ship arms Reposition. One alongside the chosen ship lies under its arrows.
    """
    chosen = None if order.ship is None else fleet[order.ship]
    for index, ship in enumerate(fleet):
        if ship is chosen:
            label = translate("fleets", "Leave the ship of {size} at {cell}")
        elif chosen and chosen.berth.touches(ship.berth):
            continue
        else:
            label = translate("fleets", "Move the ship of {size} at {cell}")
        forbidden = _stuck(fleet, index) or refusal(rules.check_affordable, s, Slide)
        yield Target(
            f"ship-{index}",
            label.fill(size=ship.berth.size, cell=str(ship.berth.corner)),
            None if chosen or forbidden else _price(s, Slide),
            forbidden,
            key=str(index + 1),
        )


def _stuck(fleet: Fleet, ship: int) -> Text | None:
    reasons = {refusal(ships.slid, fleet, ship, direction) for direction in Direction}
    if None in reasons:
        return None
    return reasons.pop() if len(reasons) == 1 else translate("fleets", "That ship is boxed in.")


def _arrow_id(direction: Direction) -> str:
    return f"arrow-{direction.value}"


def _arrow(s: State, fleet: Fleet, slide: Slide) -> Target:
    forbidden = refusal(rules.act, s, fleet, slide)
    preview = None if forbidden else _slide_preview(s, fleet, slide)
    direction = slide.direction
    key = direction.value.upper()
    return Target(_arrow_id(direction), _ARROWS[direction], preview, forbidden, key)


def _landing(fleet: Fleet, slide: Slide) -> tuple[Cell, ...]:
    return ships.slid(fleet, slide.ship, slide.direction)[slide.ship].berth.cells


def _slide_preview(s: State, fleet: Fleet, slide: Slide) -> Text:
    cells = _landing(fleet, slide)
    watched = tuple(str(cell) for cell in cells if s.waters[s.seat].at(cell) is not None)
    if watched:
        preview = translate("fleets", "{price}. It will be seen at {cells}.")
    else:
        preview = translate("fleets", "{price}. It will lie under fog.")
    return preview.fill(price=_price(s, Slide), cells=watched)
