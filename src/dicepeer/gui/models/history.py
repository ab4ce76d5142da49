"""Lists the matches that this profile has played, a page at a time, and what waits for it."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot

from dicepeer import games
from dicepeer.career.history import Entry, Resumable, Unproven
from dicepeer.gui.models.base import Model, singleton
from dicepeer.protocol.findings import Finding
from dicepeer.rules.text import Text
from dicepeer.store.profile import Profile

PAGE = 20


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
    forfeit: bool
    resumable: bool
    completable: bool


@dataclass(frozen=True, slots=True)
class Waiting:
    """The latest table that can be resumed."""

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
    waiting: Waiting | None
    more_waiting: int


@singleton
class HistoryModel(Model[HistoryPage]):
    def __init__(self, engine: QObject, profile: Profile) -> None:
        super().__init__(engine)
        self._profile = profile
        self.refresh()

    def refresh(self) -> None:
        self.turnTo(0)

    @Slot(int)
    def turnTo(self, page: int) -> None:
        history = self._profile.history
        entries = history.entries(PAGE + 1, skip=page * PAGE)
        matches = tuple(
            past_match(e, self._profile.identity.key)
            for e in entries[:PAGE]
            if e.terms.game in games.IDS
        )
        waiting = [each for each in history.resumable(PAGE) if each.game in games.IDS]
        latest = _waiting(waiting[0]) if waiting else None
        others = sum(each.match is not None for each in waiting[1:])
        self.publish(HistoryPage(matches, page, len(entries) > PAGE, latest, others))


def past_match(entry: Entry, own_key: bytes) -> PastMatch:
    terms = entry.terms
    ours, places = terms.app_of(own_key), entry.places or ()
    rivals = (app for app in terms.apps if app.key != own_key)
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
        place=places[ours] if len(places) > 1 and ours is not None else None,
        forfeit=entry.unproven is Unproven.FORFEIT,
        resumable=entry.resumable,
        completable=entry.completable,
    )


def _waiting(table: Resumable) -> Waiting:
    match = table.match.hex() if table.match else ""
    return Waiting(table.room.hex(), match, games.about(table.game).name, table.others)
