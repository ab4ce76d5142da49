"""The seats of a game, as every screen draws them."""

from collections.abc import Sequence

from dicepeer.protocol.log import Log
from dicepeer.rules.seats import Seat
from dicepeer.wire.emblems import known_emblem


def players(log: Log, here: Sequence[Seat]) -> list[dict[str, object]]:
    """Where several people share the computer, none of them is "you"."""
    return [
        {
            "seat": seat,
            "name": chair.name,
            "emblem": known_emblem(chair.emblem),
            "bot": bool(chair.bot),
            "coins": bool(chair.stake),
            "here": seat in here,
            "you": [seat] == here,
            "key": "" if chair.bot else log.terms.apps[chair.app].key.hex(),
        }
        for seat, chair in enumerate(log.chairs)
    ]
