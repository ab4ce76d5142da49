"""Shows the groups that the player has kept, with their seasons and their past evenings."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Slot

from dicepeer.app.app import App
from dicepeer.career.standings import standings
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.evening_rows import ScoreRow, score_rows
from dicepeer.gui.opener import Opener
from dicepeer.store.groups import Group
from dicepeer.store.results import Results
from dicepeer.wire.evening import GROUP_ID_SIZE

_LATEST_EVENINGS = 12


@dataclass(frozen=True, slots=True)
class GroupRow:
    key: str
    name: str
    members: tuple[str, ...]
    online: int
    host: str
    """The member whose invitation to its evening is waiting, if any."""
    meeting: bool
    """The player is with it now."""


@dataclass(frozen=True, slots=True)
class EveningRow:
    key: str
    when: float
    games: int


@dataclass(frozen=True, slots=True)
class GroupPages:
    groups: tuple[GroupRow, ...] = ()
    season: tuple[ScoreRow, ...] = ()
    evenings: tuple[EveningRow, ...] = ()
    standings: tuple[ScoreRow, ...] = ()
    """Of the past evening that has been opened."""


@singleton
class GroupsModel(Model[GroupPages]):
    def __init__(self, engine: QObject, app: App, opener: Opener) -> None:
        super().__init__(engine)
        self._app, self._opener = app, opener
        self._results = Results(app.profile.database)
        self.listen(self._list, app.groups.changed, app.presence.changed, app.tables_changed)
        self.publish(GroupPages())
        self._list()

    @Slot(str)
    def meet(self, key: str) -> None:
        """Goes to the group's evening, and opens one if nobody has."""
        group = self._app.groups.kept[bytes.fromhex(key)]
        if nights := [night for night in self._app.nights if night.tag.startswith(group.id)]:
            self._opener.open(lambda: nights[0].table)
        elif host := self._inviter(group):
            self._opener.join_friend(host, watching=False)
        else:
            self._opener.open(lambda: self._app.groups.gather(group.id))

    @Slot(str)
    def leave(self, key: str) -> None:
        with self.reporting():
            self._app.groups.leave(bytes.fromhex(key))

    @Slot(str)
    def openSeason(self, key: str) -> None:
        group = bytes.fromhex(key)
        evenings = self._results.evenings(group, _LATEST_EVENINGS)
        rows = tuple(EveningRow((group + e.id).hex(), e.date * 1000, e.games) for e in evenings)
        with self.reporting():
            season = score_rows(self._results.season(group), self._app.key)
            self.publish(replace(self.state, season=season, evenings=rows))

    @Slot(str)
    def openEvening(self, key: str) -> None:
        tag = bytes.fromhex(key)
        results = self._results.of(tag[:GROUP_ID_SIZE], tag[GROUP_ID_SIZE:])
        self.publish(replace(self.state, standings=score_rows(standings(results), self._app.key)))

    def _inviter(self, group: Group) -> bytes | None:
        invitations = ((key, f.invitation) for key, f in self._app.presence.online.items())
        return next((key for key, to in invitations if to and to.group == group.id), None)

    def _list(self) -> None:
        rows = tuple(map(self._row, self._app.groups.kept.values()))
        self.publish(replace(self.state, groups=rows))

    def _row(self, group: Group) -> GroupRow:
        inviter = self._app.friends.get(self._inviter(group) or b"")
        return GroupRow(
            group.id.hex(),
            group.name,
            tuple(member.name for member in group.members),
            sum(member.key in self._app.presence.online for member in group.members),
            inviter.name if inviter else "",
            any(night.tag.startswith(group.id) for night in self._app.nights),
        )
