"""What the apps agree to before play. Their hash is the table id."""

from dataclasses import dataclass

from dicepeer.protocol.codec import codec
from dicepeer.protocol.crypto import SIZE, digest
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.rules.about import About, rulebook
from dicepeer.rules.errors import Illegal
from dicepeer.rules.tags import tagged
from dicepeer.rules.text import translate

TERMS_VERSION = 1
"""Of the signed terms and messages. The frames that carry them have a version of their own."""


@dataclass(frozen=True, slots=True)
class SeatTerms:
    name: str
    emblem: str
    bot: str = ""
    """The bot's level, or nothing for a person."""
    stake: int = 0
    """The coins that it brings from a wallet. With none, it plays for chips."""


@dataclass(frozen=True, slots=True)
class AppTerms:
    """An app speaks and answers for all its seats."""

    key: bytes
    nonce: bytes
    seats: tuple[SeatTerms, ...]


@dataclass(frozen=True, slots=True)
class Chair:
    """A seat, with the number of the app that answers for it."""

    app: int
    name: str
    emblem: str
    bot: str
    stake: int


@tagged("terms")
@dataclass(frozen=True, slots=True)
class Terms:
    protocol: int
    game: str
    rules_version: int
    options: tuple[tuple[str, bool | int | str], ...]
    time_limit: int
    """In seconds, or 0 for none."""
    apps: tuple[AppTerms, ...]

    @property
    def table(self) -> bytes:
        return digest("table", codec(Terms).flatten(self))

    @property
    def rulebook(self) -> str:
        """Names the game together with the version of its rules, as the catalogue takes it."""
        return rulebook(self.game, self.rules_version)

    @property
    def chairs(self) -> list[Chair]:
        """Lists the chairs in the order of the terms. The order of play is drawn later."""
        return [
            Chair(number, plain(seat.name, NAME_LENGTH), seat.emblem, seat.bot, seat.stake)
            for number, app in enumerate(self.apps)
            for seat in app.seats
        ]

    def app_of(self, key: bytes) -> int | None:
        return next((number for number, app in enumerate(self.apps) if app.key == key), None)

    def check(self, about: About) -> None:
        """Raises `Illegal` unless a table of this game can be played on these terms."""
        if self.protocol != TERMS_VERSION:
            reason = translate("protocol", "This needs version {version} of the protocol.")
            raise Illegal(reason.fill(version=self.protocol))
        about.check_seats(len(self.chairs))
        sound = (
            (self.game, self.rules_version) == (about.id, about.rules_version)
            and self.options == tuple(about.settle(dict(self.options)).items())
            and self.time_limit >= 0
            and len({app.key for app in self.apps}) == len(self.apps)
            and all(len(app.key) == len(app.nonce) == SIZE and app.seats for app in self.apps)
            and self._stakes_fit(about)
        )
        if not sound:
            raise Illegal(translate("protocol", "The terms of this table are not sound."))

    def _stakes_fit(self, about: About) -> bool:
        """Says whether the stakes suit the game.

        A wallet belongs to an app's first seat. A pot takes the same from everyone, or none.
        """
        if not any(seat.stake for app in self.apps for seat in app.seats):
            return True
        owners = [app.seats[0] for app in self.apps]
        others = [seat for app in self.apps for seat in app.seats[1:]]
        if about.stakes is None or any(owner.bot for owner in owners):
            return False
        amount = about.stakes.amount(dict(self.options))
        if about.house:
            return all(0 <= s.stake <= amount for s in owners) and not any(s.stake for s in others)
        return not others and all(owner.stake == amount for owner in owners)
