"""Opens a table or a record from the home screen and the history."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Slot

from dicepeer.gui.models.base import Model, singleton

if TYPE_CHECKING:
    from dicepeer.gui.table_screens import TableScreens


@singleton
class Launcher(Model[None]):
    def __init__(self, engine: QObject, screens: Callable[[], "TableScreens"]) -> None:
        super().__init__(engine)
        self._screens = screens

    @Slot(str)
    def playBots(self, game: str) -> None:
        """Starts at once. A player who cannot cover the stake is left in the lobby."""
        self._screens().opener.play_bots(game, at_once=True)

    @Slot(str)
    def setUp(self, game: str) -> None:
        self._screens().opener.play_bots(game, at_once=False)

    @Slot(str)
    @Slot(str, str)
    def host(self, game: str, friend: str = "") -> None:
        self._screens().opener.host(game, bytes.fromhex(friend))

    @Slot(str, str)
    def challenge(self, game: str, friend: str) -> None:
        self._screens().opener.challenge(game, bytes.fromhex(friend))

    @Slot(str, bool)
    def join(self, key: str, watching: bool) -> None:
        self._screens().opener.join(bytes.fromhex(key), watching=watching)

    @Slot(str, bool)
    def follow(self, words: str, watching: bool) -> None:
        """Joins by the invite in these words, or offers to add the owner of a friend code."""
        if not self._screens().friends.takeCode(words):
            self._screens().opener.follow(words, watching=watching)

    @Slot(str)
    @Slot(str, str)
    def resume(self, match: str, room: str = "") -> None:
        """Goes back to a match or, with none named, to a room."""
        self._screens().opener.resume(bytes.fromhex(match), bytes.fromhex(room))

    @Slot(str)
    def openMatch(self, match: str) -> None:
        self._screens().result.open_match(bytes.fromhex(match))

    @Slot(QUrl)
    def openFile(self, url: QUrl) -> None:
        self._screens().result.open_file(Path(url.toLocalFile()))
