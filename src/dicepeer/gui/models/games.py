"""Lists the games, and gives their rules pages and walkthroughs."""

import json
from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtCore import QObject, Slot

from dicepeer import games
from dicepeer.files import bundled
from dicepeer.gui.models.base import Model, singleton
from dicepeer.rules.about import About
from dicepeer.rules.text import Text
from dicepeer.store.profile import Profile

_RECENT = 40
"""The matches whose games come first."""


@dataclass(frozen=True, slots=True)
class Way:
    """One way to play the game on a tile."""

    key: str
    name: Text
    pitch: Text
    house: bool


@dataclass(frozen=True, slots=True)
class Game:
    key: str
    name: Text
    pitch: Text
    fewest: int
    most: int
    minutes: int
    families: tuple[str, ...]
    ways: tuple[Way, ...]
    """A match comes before its house game."""
    for_friends: str
    """The id of the first of those."""
    only_house: bool


@dataclass(frozen=True, slots=True)
class RulesLine:
    kind: str
    """`heading`, `paragraph`, `bullet` or `row`."""
    text: Text | str = ""
    cells: tuple[Text | str, ...] = ()
    head: bool = False


@dataclass(frozen=True, slots=True)
class DiagramRow:
    faces: tuple[int, ...]
    caption: Text
    lit: bool


@dataclass(frozen=True, slots=True)
class WalkthroughCard:
    title: Text
    body: Text
    pictures: tuple[str, ...]
    rows: tuple[DiagramRow, ...]


@dataclass(frozen=True, slots=True)
class Catalogue:
    games: tuple[Game, ...]
    """One for each tile. The best fits of a search come first, and then the latest played."""
    suggested: Game
    """The game that was played last, in the way that it was played."""
    found: tuple[str, ...]
    """The keys of the games that fit the search."""
    rules: tuple[RulesLine, ...] = ()
    walkthrough: tuple[WalkthroughCard, ...] = ()


@singleton
class GamesModel(Model[Catalogue]):
    def __init__(self, engine: QObject, profile: Profile) -> None:
        super().__init__(engine)
        self._profile = profile
        self.refresh()

    def refresh(self) -> None:
        played = [entry.terms.game for entry in self._profile.history.entries(_RECENT)]
        recent_first = [games.about(game) for game in (*played, *games.IDS) if game in games.IDS]
        tiles = dict.fromkeys(about.tile for about in recent_first)
        self._shelf = tuple(_game(games.about(tile)) for tile in tiles)
        self.publish(Catalogue(self._shelf, _game(recent_first[0]), tuple(tiles)))

    @Slot(str)
    def search(self, typed: str) -> None:
        from dicepeer.gui.search import closeness  # the first frame does without it

        fits = {g: closeness(typed, g.name, games.about(g.key).also_known_as) for g in self._shelf}
        ranked = tuple(sorted(self._shelf, key=lambda game: -fits[game]))
        found = tuple(game.key for game in ranked if fits[game])
        self.publish(replace(self.state, games=ranked, found=found))

    @Slot(str, result=int)
    def handovers(self, game: str) -> int:
        """Says how often a game passes between two players who are never online together."""
        return _handovers().get(game, 0)

    @Slot(str, result=str)
    def tileOf(self, game: str) -> str:
        return games.about(game).tile if game in games.IDS else game

    @Slot(str)
    def openRules(self, game: str) -> None:
        from dicepeer.rules import pages  # its parser is loaded with the first page

        def line(block: pages.Block) -> RulesLine:
            match block:
                case pages.Heading(text):
                    return RulesLine("heading", text)
                case pages.Paragraph(text):
                    return RulesLine("paragraph", text)
                case pages.Bullet(text):
                    return RulesLine("bullet", text)
                case pages.Row(cells, head):
                    return RulesLine("row", "", cells, head)

        self.publish(replace(self.state, rules=tuple(map(line, pages.page_blocks(game)))))

    @Slot(str)
    def openWalkthrough(self, game: str) -> None:
        cards = (
            WalkthroughCard(
                card.title,
                card.body,
                card.pictures,
                tuple(DiagramRow(each.faces, each.caption, each.lit) for each in card.examples),
            )
            for card in games.looks(game).walkthrough
        )
        self.publish(replace(self.state, walkthrough=tuple(cards)))


@cache
def _handovers() -> dict[str, int]:
    counts: dict[str, int] = json.loads(bundled("resources/handovers.json").read_bytes())
    return counts


def _game(about: About) -> Game:
    ways = games.on_tile(about.tile)
    return Game(
        about.id,
        about.name,
        about.pitch,
        about.seats[0],
        about.seats[-1],
        about.minutes,
        tuple(dict.fromkeys(family.value for way in ways for family in way.families)),
        tuple(Way(way.id, way.name, way.pitch, way.house) for way in ways),
        ways[0].id,
        ways[0].house,
    )
