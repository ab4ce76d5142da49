"""What every table of one running app shares: the profile, the network, the LAN and the bots."""

from contextlib import suppress
from dataclasses import replace

from dicepeer.net.network import Address, Advert, Endpoint, Network, tag
from dicepeer.net.relays import Relays, read_relays
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.store.database import StorageError
from dicepeer.store.profile import Profile
from dicepeer.table.emblems import known_emblem, name_and_emblem
from dicepeer.table.friends import Friends
from dicepeer.table.invites import Invite
from dicepeer.table.lobby import Person
from dicepeer.table.signals import Signal, Tasks
from dicepeer.table.thinking import Thinker

_OWN_INVITES_KEPT = 20


def refuse_own(profile: Profile, invite: Invite) -> None:
    hosted_here = invite.host is not None and invite.host.key == profile.identity.key
    if hosted_here or invite.fingerprint.hex() in profile.settings.own_invites.split():
        raise Problem(translate("table", "That is your own invite. Send it to a friend."))


class Club:
    def __init__(
        self, profile: Profile, network: Network, thinker: Thinker, name: str = "", relay: str = ""
    ) -> None:
        """`name` and `relay` stand in for the profile's own, for this run only."""
        self.profile = profile
        self.network = network
        self.thinker = thinker
        self.changed: Signal[[]] = Signal()
        self._name, self._relay = name, relay
        self._adverts: list[Advert] | None = []
        self._doing: Advert | None = None
        self._advert: Advert | None = None
        self._discovery = network.discovery()
        self._looking = False
        self._tasks = Tasks()

    @property
    def me(self) -> Person:
        name, emblem = name_and_emblem(self.profile)
        return Person(Address(self.profile.identity.key), self._name or name, emblem)

    @property
    def relays(self) -> Relays:
        return read_relays(self._relay or self.profile.settings.relay)

    @property
    def network_up(self) -> bool:
        return self._adverts is not None

    @property
    def neighbours(self) -> list[Advert]:
        """Everyone else on the LAN. A private table shows only to those whom it invites."""
        shown = [
            replace(advert, emblem=known_emblem(advert.emblem))
            if self.is_invited(advert) or not advert.private
            else Advert(advert.address, advert.name, known_emblem(advert.emblem))
            for advert in self._adverts or ()
            if advert.name and advert.address.key != self.profile.identity.key
        ]
        return sorted(shown, key=lambda a: (not self.is_invited(a), not a.free, a.name.casefold()))

    def is_invited(self, advert: Advert) -> bool:
        return tag(self.profile.identity.key) in advert.invited

    def advertised(self, key: bytes) -> list[str]:
        """Where the LAN says that a key is."""
        addresses = (advert.address for advert in self._adverts or ())
        return [hint for address in addresses if address.key == key for hint in address.direct]

    def friends(self) -> Friends:
        return Friends(self.profile.tables, self.profile.identity.key)

    async def bind(self) -> Endpoint:
        """On the same port as last time if it is free, so that old addresses still reach us."""
        settings = self.profile.settings
        endpoint = await self.network.bind(self.profile.identity, settings.port, settings.interface)
        if endpoint.port != settings.port:
            self._note(port=endpoint.port)
        return endpoint

    def own(self, invite: Invite) -> None:
        kept = [*self.profile.settings.own_invites.split(), invite.fingerprint.hex()]
        self._note(own_invites=" ".join(kept[-_OWN_INVITES_KEPT:]))

    def look_around(self) -> None:
        """Starts to use the LAN. Until this, nothing is sent or listened for."""
        if not self._looking:
            self._looking = True
            self._discovery.announce(self._advert, self.profile.settings.interface)
            self._tasks.start(self._discovery.run(self._found))

    def sit(self, table: Advert) -> None:
        """Tells the LAN where we are, and as much of the table as this says."""
        self._doing = table
        self.announce()

    def stand(self) -> None:
        self._doing = None
        self.announce()

    def announce(self) -> None:
        me = self.me
        advert = replace(self._doing or Advert(me.address), name=me.name, emblem=me.emblem)
        shown = advert.free or self.profile.settings.visible
        self._advert = advert if shown else None
        self._discovery.announce(self._advert, self.profile.settings.interface)

    async def close(self) -> None:
        await self._tasks.cancel()
        self.thinker.close()

    def _note(self, **conveniences: object) -> None:
        with suppress(StorageError):
            self.profile.change(**conveniences)

    def _found(self, adverts: list[Advert] | None) -> None:
        self._adverts = adverts
        self.changed.emit()
