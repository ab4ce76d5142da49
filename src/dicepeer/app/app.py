"""Owns all that one running app has: the profile, friends, the LAN, bots, the endpoint and tables.

It outlives any window. A window or a terminal opens tables here, reads their states, and sends
them commands. Each part is loaded when it is first needed, so that the window opens without it.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from dicepeer.app.bot_pool import BotPool
from dicepeer.app.settings import name_and_emblem
from dicepeer.app.signals import Signal
from dicepeer.store.profile import Profile
from dicepeer.wire.relays import Relays, read_relays

if TYPE_CHECKING:
    from dicepeer.app.friends import Friends
    from dicepeer.app.game_night import GameNight
    from dicepeer.app.groups import Groups
    from dicepeer.app.lan import LanPeers
    from dicepeer.app.open_tables import OpenTables
    from dicepeer.app.presence import FriendsOnline
    from dicepeer.app.switchboard import Switchboard
    from dicepeer.app.table import Table
    from dicepeer.net.transport import Network


class App:
    def __init__(
        self, profile: Profile, network: Network, bots: BotPool, name: str = "", relay: str = ""
    ) -> None:
        """Takes `name` and `relay` in place of the profile's own, for this run only."""
        self.profile, self.network, self.bots = profile, network, bots
        self.key = profile.identity.key
        self.wallet_changed: Signal[[]] = Signal()
        self.settings_changed: Signal[[]] = Signal()
        self.tables_changed: Signal[[]] = Signal()
        """A table has opened or closed, or its lobby has changed. A move is no such change."""
        self._name, self._relay = name, relay
        self._balance = profile.wallet.balance
        self._asking: tuple[str, ...] = ()
        self._switchboard: Switchboard | None = None
        self._tables: OpenTables | None = None

    @cached_property
    def lan(self) -> LanPeers:
        from dicepeer.app.lan import LanPeers

        return LanPeers(self.network.discovery(), self.key)

    @cached_property
    def friends(self) -> Friends:
        from dicepeer.app.friends import Friends

        return Friends(self.profile)

    @cached_property
    def groups(self) -> Groups:
        from dicepeer.app.groups import Groups

        return Groups(self)

    @property
    def switchboard(self) -> Switchboard:
        from dicepeer.app.switchboard import Switchboard

        self._switchboard = self._switchboard or Switchboard(self)
        return self._switchboard

    @property
    def presence(self) -> FriendsOnline:
        return self.switchboard.presence

    @property
    def tables(self) -> OpenTables:
        from dicepeer.app.open_tables import OpenTables

        self._tables = self._tables or OpenTables(self)
        return self._tables

    @property
    def running(self) -> list[Table]:
        return self._tables.running if self._tables else []

    @property
    def nights(self) -> list[GameNight]:
        return [*self._tables.nights.values()] if self._tables else []

    @property
    def name(self) -> str:
        return self._name or name_and_emblem(self.profile)[0]

    @property
    def emblem(self) -> str:
        return name_and_emblem(self.profile)[1]

    @property
    def relays(self) -> Relays:
        return read_relays(self._relay or self.profile.settings.relay)

    def change_settings(self, **changes: object) -> None:
        """Raises `StorageError`."""
        self.profile.change(**changes)
        self.advertise()
        self.settings_changed.emit()

    def follow_wallet(self) -> None:
        """Tells every table, and whoever shows the wallet, if it has changed."""
        if self._balance != (balance := self.profile.wallet.balance):
            self._balance = balance
            for table in self.running:
                table.wake()
            self.wallet_changed.emit()

    def advertise(self) -> None:
        """Tells the LAN of the player and of one of their tables, as far as the settings allow."""
        settings, reach = self.profile.settings, self._switchboard and self._switchboard.pool.reach
        adverts = [table.state.advert for table in self.running if table.state.advert]
        table = self.lan.best_advert(adverts, reach.lan_address if reach else None)
        shown = table.free or (settings.visible and not settings.appear_offline)
        advert = replace(table, name=self.name, emblem=self.emblem, asking=self._asking)
        self.lan.advertise(advert if shown else None, settings.interface)

    def ask_on_lan(self, short_keys: tuple[str, ...]) -> None:
        """Says in the advert for whom a friend request waits."""
        if short_keys != self._asking:
            self._asking = short_keys
            self.advertise()

    def appear(self) -> None:
        """Joins the LAN and goes online for any friends, once the player has a name."""
        if self.profile.settings.name:
            self.start_discovery()
            self.presence.appear()
            self.tables.correspondence.start()

    def start_discovery(self) -> None:
        self.advertise()
        self.lan.start_discovery()

    async def close(self) -> None:
        if self._tables:
            await self._tables.close()
        if self._switchboard:
            await self._switchboard.close()
        await self.lan.close()
        self.bots.close()
