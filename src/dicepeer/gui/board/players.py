"""Describes the seats of a game, as its board and its ending draw them."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer.bots.levels import Level
from dicepeer.coach.practice import PracticeLog
from dicepeer.gui.models.lobby_state import LEVEL_NAMES
from dicepeer.protocol.log import Log
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text
from dicepeer.wire.emblems import known_emblem


@dataclass(frozen=True, slots=True)
class Player:
    seat: Seat
    name: str
    emblem: str
    bot: bool
    level: Text | None
    coins: bool
    here: bool
    you: bool
    """This is the only person at this computer. It is false for all of several who share it."""
    key: str


def players(log: Log | PracticeLog, here: Sequence[Seat]) -> list[Player]:
    return [
        Player(
            seat=seat,
            name=chair.name,
            emblem=known_emblem(chair.emblem),
            bot=bool(chair.bot),
            level=LEVEL_NAMES[Level(chair.bot)] if chair.bot in LEVEL_NAMES else None,
            coins=bool(chair.stake),
            here=seat in here,
            you=[seat] == here,
            key="" if chair.bot else log.terms.apps[chair.app].key.hex(),
        )
        for seat, chair in enumerate(log.chairs)
    ]
