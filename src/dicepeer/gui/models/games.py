"""Lists the games, and gives their rules pages and walkthroughs."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Slot

from dicepeer import games
from dicepeer.gui.models.base import Model, singleton
from dicepeer.rules.about import About
from dicepeer.rules.text import Text
from dicepeer.store.profile import Profile

_RECENT = 40
"""The matches whose games come first."""


@dataclass(frozen=True, slots=True)
class Game:
    key: str
    name: Text
    pitch: Text
    fewest: int
    most: int
    minutes: int
    house: bool
    families: tuple[str, ...]
    also_known_as: Text


@dataclass(frozen=True, slots=True)
class RulesLine:
    kind: str
    """`heading`, `paragraph`, `bullet` or `row`."""
    text: Text | str = ""
    cells: tuple[Text | str, ...] = ()
    head: bool = False


@dataclass(frozen=True, slots=True)
class WalkthroughCard:
    title: Text
    body: Text
    pictures: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Catalogue:
    games: tuple[Game, ...]
    """Those played most recently come first."""
    suggested: Game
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
        recent_first = dict.fromkeys([*played, *games.IDS])
        listed = tuple(_game(games.about(game)) for game in recent_first if game in games.IDS)
        self.publish(Catalogue(listed, listed[0]))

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
            WalkthroughCard(c.title, c.body, c.pictures) for c in games.looks(game).walkthrough
        )
        self.publish(replace(self.state, walkthrough=tuple(cards)))


def _game(about: About) -> Game:
    seats, families = about.seats, tuple(family.value for family in about.families)
    facts = seats[0], seats[-1], about.minutes, about.house, families, about.also_known_as
    return Game(about.id, about.name, about.pitch, *facts)
