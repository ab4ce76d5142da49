"""Keeps a guest's consent to one game, and checks a game's terms against it.

A guest trusts the leader with the lobby. But it sits down only on terms that hold a nonce of its
own, and only once, so no leader can put it into a game that it did not ask for.
"""

from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Illegal
from dicepeer.rules.text import translate
from dicepeer.session.lobby_checks import UNSOUND
from dicepeer.session.saved import SavedRoom
from dicepeer.wire.frames import Ready
from dicepeer.wire.members import Intent

_NOT_ASKED_FOR = translate(
    "table", "That game began without this copy of your profile. Go on from the one that joined."
)
_NONCES_KEPT = 4


class Consent:
    def __init__(self) -> None:
        self.intent = Intent.UNDECIDED
        self.nonce = b""
        """The nonce that this run of the app has given, if any."""
        self.most_local_players = 0
        """The most local players that were asked for. The leader can give this app no more."""
        self.sent: Ready | None = None
        """What has been sent since the leader's latest lobby came."""
        self._inherited: tuple[bytes, ...] = ()

    @property
    def nonces(self) -> tuple[bytes, ...]:
        return (*self._inherited, self.nonce)[-_NONCES_KEPT:] if self.nonce else self._inherited

    def restore(self, saved: SavedRoom) -> None:
        """Takes over what an earlier run consented to, since that game may have begun."""
        self._inherited, self.most_local_players = saved.nonces, saved.most_local_players
        self.intent = saved.intent

    def check(self, terms: Terms, app: int) -> bool:
        """Says whether this very run consented to these terms. Raises `Illegal` if no run did."""
        own = terms.apps[app]
        if own.nonce not in self.nonces:
            raise Illegal(_NOT_ASKED_FOR)
        if len(own.seats) > 1 + self.most_local_players or any(seat.bot for seat in own.seats):
            raise Illegal(UNSOUND)
        return own.nonce == self.nonce

    def decide_if_undecided(self, intent: Intent) -> None:
        if self.intent is Intent.UNDECIDED:
            self.intent = intent

    def spend(self) -> None:
        """Forgets every nonce, now that a game has begun, so that none is used twice."""
        self.intent, self.nonce, self._inherited = Intent.UNDECIDED, b"", ()
