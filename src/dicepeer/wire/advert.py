"""Writes an advert as the text of an mDNS record, and reads one. Anyone on the LAN can send it."""

from collections.abc import Mapping
from dataclasses import dataclass

from dicepeer.protocol.crypto import SIZE
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.wire.address import MOST_ADDRESSES, Address, dialable
from dicepeer.wire.frames import ROOM_ID_SIZE

MOST_SEATS = MOST_ASKED = 8


@dataclass(frozen=True, slots=True)
class Advert:
    """Holds what an app says of itself on the LAN. Nothing is proven until its key is dialled."""

    address: Address
    name: str = ""
    """The player's name. An invite's listener has none."""
    emblem: str = ""
    game: str = ""
    """What it is hosting or playing, if it says."""
    seats: int = 0
    """Only a host gives its seats, how many are free, and its room."""
    free: int = 0
    room: bytes = b""
    asking: tuple[str, ...] = ()
    """The short keys of those whom it would ask to be friends, if they opened an endpoint."""
    has_bench: bool = False
    """A latecomer may join, and wait for the next game."""


def short_key(key: bytes) -> str:
    return key[:6].hex()


def write_advert(advert: Advert) -> dict[str, str]:
    fields = {
        "key": advert.address.key.hex(),
        "name": advert.name,
        "emblem": advert.emblem,
        "game": advert.game,
        "seats": str(advert.seats),
        "free": str(advert.free),
        "asking": " ".join(advert.asking[-MOST_ASKED:]),
        "room": advert.room.hex(),
        "bench": "yes" if advert.has_bench else "",
    }
    return fields | {f"at{n}": address for n, address in enumerate(advert.address.direct)}


def read_advert(fields: Mapping[bytes, bytes | None]) -> Advert | None:
    """Gives an advert whose text is safe to show, or None if the record makes no sense."""

    def text(name: str, length: int = NAME_LENGTH) -> str:
        return plain((fields.get(name.encode()) or b"").decode(errors="replace"), length)

    try:
        key = bytes.fromhex(text("key", 2 * SIZE + 1))
        room = bytes.fromhex(text("room", 2 * ROOM_ID_SIZE))
        seats, free = int(text("seats") or 0), int(text("free") or 0)
    except ValueError:
        return None
    if len(key) != SIZE or not 0 <= free <= seats <= MOST_SEATS:
        return None
    direct = dialable(text(f"at{n}", 64) for n in range(MOST_ADDRESSES))
    return Advert(
        Address(key, direct),
        name=text("name"),
        emblem=text("emblem"),
        game=text("game"),
        seats=seats,
        free=free,
        room=room,
        asking=tuple(text("asking", 200).split()),
        has_bench=bool(text("bench")),
    )
