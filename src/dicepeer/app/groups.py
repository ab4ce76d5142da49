"""Keeps the groups that a player means to meet again, and opens their next evening."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from dicepeer import games
from dicepeer.app.signals import Signal
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.rules.about import Options
from dicepeer.rules.errors import Illegal, Problem
from dicepeer.rules.text import translate
from dicepeer.session import commands as do
from dicepeer.session.friendship import Contact, Relation
from dicepeer.store.database import StorageError
from dicepeer.store.groups import Group, Habits, load_groups, save_group
from dicepeer.wire.address import Address
from dicepeer.wire.evening import Entrant, Evening, next_evening_id
from dicepeer.wire.lobby import Lobby, LobbyKind

if TYPE_CHECKING:
    from dicepeer.app.app import App
    from dicepeer.app.table import Table


class Groups:
    def __init__(self, app: "App") -> None:
        self.changed: Signal[[]] = Signal()
        self._app = app
        self._all = {group.id: group for group in load_groups(app.profile.database)}

    @property
    def kept(self) -> dict[bytes, Group]:
        return {group.id: group for group in self._all.values() if not group.has_left}

    def keep(self, table: "Table", name: str = "") -> None:
        """Keeps a table's group, and asks its members to be friends. Raises `Problem`.

        Only friends can find each other, so that is what lets one click invite them next time.
        """
        lobby, name = table.state.lobby, plain(name, NAME_LENGTH)
        if lobby is None or not (name := name or lobby.evening.group_name):
            raise Problem(translate("friends", "Give the group a name."))
        evening, friends = lobby.evening, self._app.friends
        for member in lobby.members:
            known = friends.get(member.key)
            if member.key != self._app.key and not (known and known.relation is Relation.BLOCKED):
                stranger = Contact(Address(member.key), Relation.PLAYED, member.name, member.emblem)
                friends.ask(known or stranger)
        earlier = self._all.get(evening.group)
        group = earlier or Group(evening.group, name, (), _habits(lobby, None), evening.id)
        self._save(replace(group, name=name, has_left=False))
        table.submit(do.ChangeEvening(lambda it: replace(it, group_name=name)))
        self.follow(table)

    def leave(self, group_id: bytes) -> None:
        """Leaves a group. Its members stay friends, and are told when they are next met."""
        if group := self._all.get(group_id):
            self._save(replace(group, has_left=True))
        for table in self._app.running:
            self.follow(table)

    def left_with(self, key: bytes) -> tuple[bytes, ...]:
        left = (group for group in self._all.values() if group.has_left)
        return tuple(group.id for group in left if any(m.key == key for m in group.members))

    def note_leaving(self, key: bytes, group_id: bytes) -> None:
        if group := self.kept.get(group_id):
            members = tuple(member for member in group.members if member.key != key)
            with suppress(StorageError):
                self._save(replace(group, members=members))

    def options_for(self, group_id: bytes, game: str) -> Options:
        """Gives the house rules by which a group last played a game, if they still fit it."""
        group = self.kept.get(group_id)
        with suppress(Illegal):
            return games.about(game).settle(
                dict(dict(group.habits.options).get(game, ()) if group else ())
            )
        return {}

    def gather(self, group_id: bytes) -> "Table":
        """Opens a group's next evening as its last one was, and invites all its members."""
        group, app = self.kept[group_id], self._app
        habits = group.habits
        evening = next_evening_id(group.latest_evening, secrets.token_bytes(2))
        about = games.about(habits.game if habits.game in games.IDS else games.IDS[0])

        def as_usual(lobby: Lobby) -> Lobby:
            lobby = replace(lobby, time_limit=habits.time_limit, private=habits.private)
            lobby = replace(lobby, play_chips=habits.play_chips, hints=habits.hints)
            tonight = Evening(group.id, evening, group_name=group.name)
            return replace(lobby, kind=LobbyKind.OPEN, evening=tonight)

        seats, options = [None] * about.fewest_rivals, self.options_for(group.id, about.id)
        table = app.tables.host(about.id, seats, options, stays=True, arranged=as_usual)
        for member in group.members:
            table.submit(do.InviteFriend(member.key))
        return table

    def follow(self, table: "Table") -> None:
        """Keeps what is known of a group in step with its room."""
        room = table.state
        if (lobby := room.lobby) is None or not room.stays or room.stopped:
            return
        evening, group = lobby.evening, self.kept.get(lobby.evening.group)
        if room.stance.keeps_group != (keeps := group is not None):
            table.submit(do.ChangeStance(lambda stance: replace(stance, keeps_group=keeps)))
        if group:
            keepers = (m for m in lobby.members if m.stance.keeps_group and m.key != room.key)
            members = {each.key: each for each in group.members}
            members |= {m.key: Entrant(m.key, m.name, m.emblem) for m in keepers}
            played = lobby.begun or evening.tournament
            with suppress(StorageError):
                self._save(
                    Group(
                        group.id,
                        evening.group_name or group.name,
                        tuple(members.values()),
                        _habits(lobby, group.habits) if played else group.habits,
                        max(group.latest_evening, evening.id),
                    )
                )

    def _save(self, group: Group) -> None:
        if group != self._all.get(group.id):
            save_group(self._app.profile.database, group)
            self._all[group.id] = group
            self.changed.emit()


def _habits(lobby: Lobby, earlier: Habits | None) -> Habits:
    options = dict(earlier.options if earlier else ()) | {lobby.game: lobby.options}
    table = lobby.time_limit, lobby.private, lobby.play_chips, lobby.hints
    return Habits(lobby.game, *table, tuple(options.items()))
