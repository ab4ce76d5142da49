"""Simple ways in which people play Fleets. Each is a way to hide, to aim and to spend a budget."""

from dicepeer.games.fleets import bot, rules
from dicepeer.games.fleets.rules import COSTS, End, Extra, Layout, Salvo, Scan, Shot, Slide
from dicepeer.games.fleets.ships import CELLS, GRID, STEPS, Seen, random_layout

LAYOUTS_SEEN = 40
"""A player with a taste takes the layout that it likes best, of so many."""


def habit(likes, aims, buys):
    """What `buys` leaves of the budget goes on shots."""

    def move(sight, random):
        s = sight.state
        if not s.turn:
            return Layout(max((random_layout(random) for _ in range(LAYOUTS_SEEN)), key=likes))
        if bought := buys(sight, random):
            return bought
        if not s.free_shot and s.budget < COSTS[Extra]:
            return End()
        return (Shot if s.free_shot else Extra)(aims(s.waters[s.enemy], random))

    return move


def anywhere(_):
    return 0


def the_edges(layout):
    return sum(bool({c.row, c.column} & {0, GRID - 1}) for berth in layout for c in berth.cells)


def the_middle(layout):
    return -the_edges(layout)


def one_corner(layout):
    return sum(cell.row + cell.column for berth in layout for cell in berth.cells)


def hunting(waters, random):
    """Aims at a hull in sight, the end of a line of hits, beside a hit, or else a checkerboard.

    It does not forget a hit when the ship slides away, and leaves a wreck's surroundings till last.
    """
    wrecks = waters.wreck_cells
    near_wrecks = {near for cell in wrecks for near in cell.block()}
    hits = {cell for cell in CELLS if waters.at(cell) is Seen.DAMAGE} - wrecks
    hits |= waters.wake - near_wrecks

    def urgency(cell):
        beside = [(x, y) for x, y in STEPS.values() if cell.shifted(x, y) in hits]
        return (
            waters.at(cell) is Seen.HULL,
            any(cell.shifted(2 * x, 2 * y) in hits for x, y in beside),
            bool(beside),
            cell not in near_wrecks,
            (cell.column + cell.row) % 2,
            random.random(),
        )

    return max(filter(waters.can_be_shot, CELLS), key=urgency)


def the_likeliest(waters, random):
    chances = bot.hit_chances(waters)
    return max(chances, key=lambda cell: (chances[cell], random.random()))


def at_random(waters, random):
    return random.choice([*filter(waters.can_be_shot, CELLS)])


def only_shots(*_):
    return None


def salvos(sight, _):
    s = sight.state
    chances = bot.hit_chances(s.waters[s.enemy])
    offered = [move for move in sight.legal() if isinstance(move, Salvo)]
    return max(offered, key=lambda m: sum(chances.get(c, 0) for c in rules.tiles(m)), default=None)


def scans(sight, random):
    """Scans when the budget has three to spare."""
    if sight.state.budget % COSTS[Extra] == COSTS[Scan]:
        return random.choice([move for move in sight.legal() if isinstance(move, Scan)])
    return None


def slides(which):
    def buy(sight, random):
        if sight.state.budget < COSTS[Slide]:
            return None
        offered = [move for move in rules.slides(sight.secret) if which(sight.secret[move.ship])]
        return random.choice(offered) if offered else None

    return buy


HUNT_AND_TARGET = habit(anywhere, hunting, only_shots)
HABITS = {
    "hunts and never slides": HUNT_AND_TARGET,
    "counts the berths": habit(anywhere, the_likeliest, only_shots),
    "hugs the edges": habit(the_edges, the_likeliest, salvos),
    "keeps to the middle": habit(the_middle, the_likeliest, salvos),
    "crowds a corner": habit(one_corner, the_likeliest, salvos),
    "fires salvos": habit(anywhere, the_likeliest, salvos),
    "scans": habit(anywhere, the_likeliest, scans),
    "flees when hit": habit(anywhere, the_likeliest, slides(lambda ship: ship.damaged)),
    "flees along the edges": habit(the_edges, the_likeliest, slides(lambda ship: ship.damaged)),
    "slides unseen": habit(anywhere, the_likeliest, slides(lambda ship: not ship.damaged)),
    "always slides": habit(anywhere, hunting, slides(lambda _: True)),
    "wild": habit(anywhere, at_random, only_shots),
}
