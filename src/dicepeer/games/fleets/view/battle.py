"""The view during the battle: the enemy's waters under fog, one's own, the budget and the cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.games.fleets import rules
from dicepeer.games.fleets.rules import Aimed, Move, Scan, State
from dicepeer.games.fleets.ships import HEARTS, SIZES, Fleet, Heading
from dicepeer.games.fleets.view import orders, spoken
from dicepeer.games.fleets.view.orders import OFFERS, Order, Tool
from dicepeer.games.fleets.view.parts import Area, Tile, Vessel, chart
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Over, Sight, Tell
from dicepeer.rules.prompts import turn_caption, whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Prompt, Tap, View


@dataclass(frozen=True, slots=True)
class Frame:
    """What a scan leaves."""

    area: Area
    badge: int
    """The hulls that it counted, less the hits made there since."""
    found_none: bool


@dataclass(frozen=True, slots=True)
class Aim:
    area: Area
    scan: bool
    answered: bool
    struck: tuple[Area, ...]
    """Until it is answered: a tile for each strike that the answer will have."""


@dataclass(frozen=True, slots=True)
class Pennant:
    size: int
    sunk: bool


@dataclass(frozen=True, slots=True)
class Side:
    """What both seats know of one seat's waters."""

    seat: Seat
    tiles: tuple[Tile, ...]
    wrecks: tuple[Area, ...]
    frames: tuple[Frame, ...]
    pennants: tuple[Pennant, ...]
    hearts: int
    aim: Aim | None
    """This turn's latest shot, salvo or scan at these waters."""
    shots: tuple[Area, ...]
    """Those of the latest turn that had any."""
    spoken: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class ActionCard:
    tool: Tool
    name: Text
    note: Text
    cost: int
    usable: bool
    armed: bool
    taken: bool


@dataclass(frozen=True, slots=True)
class Battle:
    acting: Seat | None
    """Whose turn it is, even while the other seat answers."""
    enemy: Side
    home: Side
    fleet: tuple[Vessel, ...]
    all_hearts: int
    dice: Faces
    budget: int
    mine: bool
    """The dice and the budget are this seat's."""
    cards: tuple[ActionCard, ...]
    tool: Tool | None
    chosen_ship: int | None
    reach: dict[str, Area]


def view(sight: Sight[State, Fleet, Move], taps: Sequence[Tap]) -> View[Move]:
    s, fleet, home = sight.state, sight.secret, sight.seat or 0
    order = orders.order_after(s, taps) if sight.to_move else _order_awaiting_answer(sight)
    choosing = sight.to_move and order.move is None
    board = Battle(
        acting=None if isinstance(sight.position, Over) else s.seat,
        enemy=_side(sight, 1 - home, order),
        home=_side(sight, home, order),
        fleet=tuple(map(Vessel.of, fleet)),
        all_hearts=HEARTS,
        dice=s.dice,
        budget=s.budget,
        mine=sight.seat == s.seat,
        cards=tuple(_card(sight, tool, order) for tool in Tool),
        tool=order.tool,
        chosen_ship=order.ship if choosing else None,
        reach=orders.reach(s, fleet, order) if choosing else {},
    )
    return View(
        board,
        turn_caption(s.turn),
        _prompt(sight, order),
        targets=tuple(orders.targets(s, fleet, order)) if choosing else (),
        moves=(order.move,) if sight.to_move and order.move else (),
    )


def _order_awaiting_answer(sight: Sight[State, Fleet, Move]) -> Order:
    aim = sight.state.aim
    if not isinstance(sight.position, Tell):
        return Order()
    return Order(next(tool for tool in Tool if OFFERS[tool].kind is type(aim)), move=aim)


def _side(sight: Sight[State, Fleet, Move], seat: Seat, order: Order) -> Side:
    s, waters = sight.state, sight.state.waters[seat]
    pennants = (
        Pennant(size, sunk=SIZES[: index + 1].count(size) > waters.afloat.count(size))
        for index, size in enumerate(SIZES)
    )
    return Side(
        seat=seat,
        tiles=chart(waters),
        wrecks=tuple(Area.of(wreck.cells) for wreck in waters.wrecks),
        frames=tuple(
            Frame(Area.of(scan.centre.block()), scan.badge, not scan.count)
            for scan in waters.surveys
        ),
        pennants=tuple(pennants),
        hearts=HEARTS - waters.hearts_lost,
        aim=_aim(s, order) if seat == s.enemy else None,
        shots=tuple(Area.of(rules.tiles(aim)) for aim in s.volleys[seat].aims),
        spoken=spoken.waters(seat, waters, sight.secret if seat == sight.seat else ()),
    )


def _aim(s: State, order: Order) -> Aim | None:
    unanswered = order.move if isinstance(order.move, Aimed) else None
    if not (aim := unanswered or s.aim):
        return None
    tiles, scan = rules.tiles(aim), isinstance(aim, Scan)
    struck = filter(s.waters[s.enemy].can_be_shot, tiles if unanswered and not scan else ())
    return Aim(Area.of(tiles), scan, not unanswered, tuple(Area.of([cell]) for cell in struck))


def _card(sight: Sight[State, Fleet, Move], tool: Tool, order: Order) -> ActionCard:
    s, offer, armed = sight.state, OFFERS[tool], order.tool is tool
    spending = sight.seat == s.seat and bool(s.dice) and not isinstance(sight.position, Over)
    usable = spending and not orders.tool_refusal(s, sight.secret, tool)
    taken = tool is Tool.SHOT and not s.free_shot
    note = offer.effect
    if armed and tool is Tool.SALVO and not order.move:
        across = order.heading is Heading.ACROSS
        note = translate("fleets", "Across") if across else translate("fleets", "Down")
    elif armed:
        sliding = tool is Tool.SLIDE
        note = translate("fleets", "Steering") if sliding else translate("fleets", "Aiming")
    elif taken:
        note = translate("fleets", "Taken")
    elif s.dice and offer.cost > s.budget:
        note = translate("fleets", "{lack} short").fill(lack=offer.cost - s.budget)
    elif spending and not usable:
        note = translate("fleets", "None can")
    return ActionCard(tool, offer.name, note, offer.cost, usable, armed, taken)


_ADVICE = {
    Tool.SHOT: translate("fleets", "Pick a tile for your free shot."),
    Tool.SCAN: translate("fleets", "Pick the centre of the scan."),
    Tool.EXTRA: translate("fleets", "Pick a tile for your extra shot."),
    Tool.SLIDE: translate("fleets", "Pick one of your ships."),
    Tool.SALVO: translate("fleets", "Aim, or press Salvo again to turn it."),
}


def _prompt(sight: Sight[State, Fleet, Move], order: Order) -> Prompt:
    choosing = sight.to_move and order.move is None
    return whose_turn(sight, sight.state.seat, _advice(sight, order) if choosing else None)


def _advice(sight: Sight[State, Fleet, Move], order: Order) -> Text:
    if order.ship is not None:
        return translate("fleets", "Pick an arrow to slide the ship.")
    if order.tool:
        return _ADVICE[order.tool]
    if any(not orders.tool_refusal(sight.state, sight.secret, tool) for tool in Tool):
        return translate("fleets", "Buy an action, or end your turn.")
    return translate("fleets", "Nothing more to buy. End your turn.")
