"""Says which screen the window shows."""

from dataclasses import dataclass, replace
from enum import StrEnum

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer.gui.models.base import Model, singleton


class Screen(StrEnum):
    FIRST_RUN = "firstRun"
    HOME = "home"
    FRIENDS = "friends"
    HISTORY = "history"
    DICE = "dice"
    PROFILE = "profile"
    SETTINGS = "settings"
    LOBBY = "lobby"
    BRACKET = "bracket"
    FINALE = "finale"
    TABLE = "table"
    RESULT = "result"
    REPLAY = "replay"
    PRACTICE = "practice"


@dataclass(frozen=True, slots=True)
class NavigationState:
    screen: Screen
    page: Screen = Screen.HOME
    """Where the player is when at no table and at no record."""
    at_table: bool = False
    at_home: bool = True
    leaving_resigns: bool = False
    """The player is in a game with other people, and is asked before the window closes."""
    ready: bool = False
    """The first frame has been drawn, and all that it could do without has been loaded."""


@singleton
class Navigation(Model[NavigationState]):
    drawn = Signal()
    """QML says this after its first frame."""

    def __init__(self, engine: QObject, *, has_name: bool) -> None:
        super().__init__(engine)
        self._has_name = has_name
        self._over: Screen | None = None
        self._update(NavigationState(Screen.HOME))

    @Slot(str)
    def go(self, page: str) -> None:
        self._update(replace(self.state, page=Screen(page)))

    def end_first_run(self) -> None:
        self._has_name = True
        self._update(self.state)

    def cover(self, screen: Screen | None, *, at_table: bool, leaving_resigns: bool) -> None:
        """Lays the screen of a table or a record over the page, or takes it away."""
        self._over = screen
        self._update(
            replace(self.state, at_table=at_table, leaving_resigns=leaving_resigns, ready=True)
        )

    def _update(self, state: NavigationState) -> None:
        screen = (self._over or state.page) if self._has_name else Screen.FIRST_RUN
        self.publish(replace(state, screen=screen, at_home=screen is state.page))
