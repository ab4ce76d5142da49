"""Lists the matches that this profile has played, a page at a time, and what waits for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count, islice

from PySide6.QtCore import QObject, Slot

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.career.history import Entry, Resumable, Unproven
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.words import say
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.plaintext import skeleton
from dicepeer.rules.text import Text
from dicepeer.wire.evening import evening_of

PAGE = 20


class Showing(StrEnum):
    ALL = "all"
    WITH_PEOPLE = "people"
    WON = "won"


@dataclass(frozen=True, slots=True)
class Rival:
    """The owner of another app at a table."""

    key: str
    name: str
    emblem: str


@dataclass(frozen=True, slots=True)
class PastMatch:
    key: str
    """The match's id."""
    game: str
    game_name: Text
    others: tuple[str, ...]
    rivals: tuple[Rival, ...]
    when: float
    """In milliseconds, as a date in QML takes it."""
    finding: Finding
    place: int | None
    winners: tuple[str, ...]
    """The others who came first. It leaves out bots, and guests at a shared computer."""
    forfeit: bool
    called_off: bool
    resumable: bool
    completable: bool
    evening: str = ""
    """Only the first that is listed of an evening has this and the next."""
    group_name: str = ""


@dataclass(frozen=True, slots=True)
class PausedTable:
    """The latest table that has been paused."""

    room: str
    match: str
    """Empty for a room that was left between games."""
    game_name: Text
    others: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class HistoryPage:
    matches: tuple[PastMatch, ...]
    page: int
    more: bool
    filtered: bool
    waiting: PausedTable | None
    more_waiting: int
    has_tables: bool
    """The home screen will list tables or groups, and so leaves room from its first frame."""


@singleton
class HistoryModel(Model[HistoryPage]):
    def __init__(self, engine: QObject, app: App) -> None:
        super().__init__(engine)
        self._app, self._history = app, app.profile.history
        self._words: list[str] = []
        self._showing = Showing.ALL
        self.refresh()

    def refresh(self) -> None:
        self.turnTo(0)

    @Slot(str, str)
    def filter(self, typed: str, showing: str) -> None:
        self._words, self._showing = [*map(skeleton, typed.split())], Showing(showing)
        self.turnTo(0)

    @Slot(int)
    def turnTo(self, page: int) -> None:
        filtered = bool(self._words) or self._showing is not Showing.ALL
        if filtered:
            entries = [*islice(self._fitting(), page * PAGE, (page + 1) * PAGE + 1)]
        else:
            entries = self._history.entries(PAGE + 1, skip=page * PAGE)
        matches = self._by_evening([e for e in entries[:PAGE] if e.terms.game in games.IDS])
        running = {table.state.id for table in self._app.running}
        groups = self._history.group_names()
        tables = [each for each in self._history.resumable() if each.game in games.IDS]
        paused = [each for each in tables if not (each.correspondence or each.room in running)]
        latest = _paused_table(paused[0]) if paused else None
        others = sum(each.match is not None for each in paused[1:])
        listed = groups or tables != paused
        more = len(entries) > PAGE
        self.publish(
            HistoryPage(tuple(matches), page, more, filtered, latest, others, bool(listed))
        )

    def _fitting(self) -> Iterator[Entry]:
        for skip in count(0, 10 * PAGE):
            if not (entries := self._history.entries(10 * PAGE, skip)):
                return
            yield from (e for e in entries if e.terms.game in games.IDS and self._fits(e))

    def _fits(self, entry: Entry) -> bool:
        match = past_match(entry, self._app.key)
        if self._showing is Showing.WITH_PEOPLE and not match.rivals:
            return False
        if self._showing is Showing.WON and match.place != 1:
            return False
        names = [*map(skeleton, (say(match.game_name), *match.others))]
        return all(any(word in name for name in names) for word in self._words)

    def _by_evening(self, entries: list[Entry]) -> Iterator[PastMatch]:
        earlier, names = None, self._history.group_names()
        for entry in entries:
            match = past_match(entry, self._app.key)
            evening = evening_of(entry.terms) if match.rivals else None
            if (
                evening
                and evening.tag != earlier
                and self._history.has_standings(evening.group, evening.id)
            ):
                match = replace(
                    match, evening=evening.tag.hex(), group_name=names.get(evening.group, "")
                )
            earlier = evening and evening.tag
            yield match


def past_match(entry: Entry, own_key: bytes) -> PastMatch:
    terms = entry.terms
    ours, places = terms.app_of(own_key), entry.places or ()
    rivals = (app for app in terms.apps if app.key != own_key)
    first = (app for app, place in zip(terms.apps, places, strict=False) if place == 1)
    return PastMatch(
        key=terms.table.hex(),
        game=terms.game,
        game_name=games.about(terms.game).name,
        others=entry.others(own_key),
        rivals=tuple(
            Rival(app.key.hex(), app.seats[0].name, app.seats[0].emblem) for app in rivals
        ),
        when=entry.updated * 1000,
        finding=entry.finding or Finding.INCOMPLETE,
        place=places[ours] if places and len(terms.chairs) > 1 and ours is not None else None,
        winners=tuple(app.seats[0].name for app in first if app.key != own_key),
        forfeit=entry.unproven is Unproven.FORFEIT,
        called_off=entry.called_off,
        resumable=entry.resumable,
        completable=entry.completable,
    )


def _paused_table(table: Resumable) -> PausedTable:
    match = table.match.hex() if table.match else ""
    return PausedTable(table.room.hex(), match, games.about(table.game).name, table.others)
