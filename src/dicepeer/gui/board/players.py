"""Describes the seats of a game, as its board and its ending draw them."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.protocol.log import Log
from dicepeer.rules.seats import Seat
from dicepeer.wire.emblems import known_emblem


@dataclass(frozen=True, slots=True)
class Player:
    seat: Seat
    name: str
    emblem: str
    bot: bool
    coins: bool
    here: bool
    you: bool
    """Where several people share the computer, none of them is."""
    key: str


def players(log: Log, here: Sequence[Seat]) -> list[Player]:
    return [
        Player(
            seat=seat,
            name=chair.name,
            emblem=known_emblem(chair.emblem),
            bot=bool(chair.bot),
            coins=bool(chair.stake),
            here=seat in here,
            you=[seat] == here,
            key="" if chair.bot else log.terms.apps[chair.app].key.hex(),
        )
        for seat, chair in enumerate(log.chairs)
    ]
