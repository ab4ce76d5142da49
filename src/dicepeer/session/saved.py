"""Defines what is stored of a room and of a match, which is enough to go on with either."""

from dataclasses import dataclass, replace

from dicepeer.career.history import Filing
from dicepeer.protocol.codec import codec, pack, unpack
from dicepeer.protocol.copies import Copies
from dicepeer.protocol.crypto import derive
from dicepeer.protocol.escrow import Deposit
from dicepeer.protocol.messages import SealedMove, Signed
from dicepeer.protocol.terms import Terms
from dicepeer.rules.errors import Malformed
from dicepeer.rules.text import translate
from dicepeer.wire.address import Address
from dicepeer.wire.chat_frames import ChatLine
from dicepeer.wire.invites import Invite
from dicepeer.wire.lobby import Hints, Lobby
from dicepeer.wire.members import Intent

ROOM_FORMAT = 2
"""Any change to a tag, or to the fields of anything that a saved room holds, needs a new one."""


@dataclass(frozen=True, slots=True)
class UnsignedMoves:
    """Holds a seat's chosen moves, which are signed only if the log is still at this head."""

    head: bytes
    seat: int
    moves: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SavedMatch:
    terms: Terms
    seed: bytes
    journal: tuple[Signed, ...] = ()
    sealed: tuple[SealedMove, ...] = ()
    deposits: tuple[Deposit, ...] = ()
    copies: Copies = ()
    live: bool = True
    """The live copy saved it last, in this very file. No other can have signed since."""
    resigning: bool = False
    """The player has decided to resign, whether or not that is signed yet."""
    filing: Filing | None = None
    is_new: bool = False
    """Nothing of it is on disk yet."""
    unsigned: tuple[UnsignedMoves, ...] = ()
    still_for: float = 0
    """The seconds between the last signed message and the loading of the match."""


@dataclass(frozen=True, slots=True)
class SavedRoom:
    id: bytes
    secret: bytes
    """Each match's seed derives from it, so that every copy of the profile makes the same one."""
    lobby: Lobby
    latest_terms: Terms | None = None
    """The terms of the latest game at which this app sat down."""
    addresses: tuple[Address, ...] = ()
    """Where the players of its games were last seen."""
    online: bool = False
    """This app has made or followed an invite to it. Otherwise it keeps to the LAN."""
    relays: tuple[str, ...] = ()
    invite: Invite | None = None
    banned: tuple[bytes, ...] = ()
    welcomed: tuple[bytes, ...] = ()
    """Those who came by invitation and have not left. They need no new one."""
    intent: Intent = Intent.UNDECIDED
    nonces: tuple[bytes, ...] = ()
    """The nonces that this app has given as its consent, and not yet seen used."""
    most_local_players: int = 0
    invited: tuple[bytes, ...] = ()
    chat: tuple[ChatLine, ...] = ()

    def write(self) -> bytes:
        return pack((ROOM_FORMAT, codec(SavedRoom).flatten(self)))

    @staticmethod
    def read(room_id: bytes, stored: bytes) -> "SavedRoom":
        """Reads a room in any released format. Raises `Malformed`."""
        match unpack(stored):
            case (number, fields) if number == ROOM_FORMAT:
                return codec(SavedRoom).build(fields)
            case (tuple(lobby), tuple(relays), invite):
                return _from_format_1(room_id, lobby, relays, invite)
        raise Malformed(
            translate("table", "A newer dicepeer saved that table. You need to update.")
        )

    def returning_to(self, terms: Terms) -> "SavedRoom":
        """Goes back to one of the room's games, whatever was played there since."""
        if self.lobby.begun == terms == self.latest_terms:
            return replace(self, intent=Intent.UNDECIDED)
        lobby = self.lobby.returning_to(terms, {each.key: each for each in self.addresses})
        return replace(self, lobby=lobby, latest_terms=terms, intent=Intent.UNDECIDED, nonces=())


@dataclass(frozen=True, slots=True)
class Stored:
    """Holds a room as it is loaded, with the match that is to go on in it, if any."""

    room: SavedRoom
    match: SavedMatch | None


def new_match(room_secret: bytes, terms: Terms, *, live: bool) -> SavedMatch:
    """Makes a match that has no message yet. Unless `live`, another copy may have begun it."""
    return SavedMatch(terms, derive(room_secret, "table-seed", terms.table), live=live, is_new=True)


def _from_format_1(
    room_id: bytes, lobby: tuple[object, ...], relays: tuple[str, ...], invite: object
) -> SavedRoom:
    """Reads format 1, which was kept with each game, whose terms hold the rest of its lobby."""
    _game, _version, _options, seats, _open, _limit, private, _watchers, chips, hints = lobby
    assert isinstance(seats, tuple)
    people = [seat for seat in seats if seat and seat[0] == "Person"]
    addresses = tuple(codec(Address).build(person[1]) for person in people)
    choices = Lobby("", 0, (), (), 0, bool(private), bool(chips), codec(Hints).build(hints))
    return SavedRoom(
        room_id,
        secret=b"",
        lobby=choices,
        addresses=addresses,
        online=bool(relays or invite),
        relays=relays,
        invite=codec(Invite).build(invite[1:]) if isinstance(invite, tuple) else None,
        welcomed=tuple(address.key for address in addresses),
    )
