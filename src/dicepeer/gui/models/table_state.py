"""Describes a running table as its screens draw it: who is connected, and why it waits."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from dicepeer.rules.text import Text, translate
from dicepeer.session import holdups
from dicepeer.session.state import RoomPhase, RoomState
from dicepeer.wire.reach import Route


@dataclass(frozen=True, slots=True)
class Connection:
    key: str
    relayed: bool
    words: Text


@dataclass(frozen=True, slots=True)
class Holdup:
    """Why the table is not moving, and what can be done about it."""

    failed: bool = False
    trouble: Text | None = None
    dropped: bool = False
    resigned: Text | None = None
    catching_up: Text | None = None
    overdue: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    stepped_away: bool = False
    voting: bool = False
    can_drop: bool = False
    can_claim: bool = False
    unhurried: Text | None = None
    """Whom a correspondence game waits for, and why."""
    wish: Text | None = None
    may_agree_to: str = ""
    """`clock` or `callOff`, if that is the wish and the player has not joined it."""


@dataclass(frozen=True, slots=True)
class TableState:
    hosting: bool = False
    watching: bool = False
    shared: bool = False
    playing: bool = False
    """This player has a seat in a game that has not ended."""
    hints: bool = False
    has_company: bool = False
    """It goes on, or stays open, while the player is elsewhere."""
    correspondence: bool = False
    may_nudge: bool = False
    may_ask_for_clock: bool = False
    lost: tuple[str, ...] = ()
    """The keys of those who cannot be reached. The next two are keys as well."""
    away: tuple[str, ...] = ()
    muted: tuple[str, ...] = ()
    connections: tuple[Connection, ...] = ()
    seconds_left: int | None = None
    holdup: Holdup = Holdup()
    host_missing: Text | None = None
    notice: Text | None = None
    ended: Text | None = None


def describe_table(
    room: RoomState, route_to: Callable[[bytes], Route | None], muted: Set[str], now: float
) -> TableState:
    connected = frozenset() if room.stopped else room.connected
    match, routes = room.match, ((key, route_to(key)) for key in sorted(connected))
    ends_at = match and match.turn_ends_at
    away = [match.terms.apps[app].key for app in match.stood_in_for] if match else []
    return TableState(
        hosting=room.is_leader,
        watching=room.watching,
        shared=match is not None and len(match.terms.apps) > 1,
        playing=match is not None and room.playing and match.seated,
        hints=room.hints_allowed,
        has_company=room.shared,
        correspondence=room.correspondence,
        may_nudge=bool(match and room.playing and match.awaited & match.reachable),
        may_ask_for_clock=bool(
            match and not (match.timed or room.correspondence or match.app in match.wishes.clock)
        ),
        lost=tuple(key.hex() for key in room.missing),
        away=tuple(key.hex() for key in away),
        muted=tuple(sorted(muted)),
        connections=tuple(_connection(key, route) for key, route in routes if route),
        seconds_left=max(0, round(ends_at - now)) if isinstance(ends_at, float) else None,
        holdup=_holdup(room),
        host_missing=holdups.host_is_missing(room),
        notice=room.notice or room.save_error,
        ended=room.ended,
    )


def _connection(key: bytes, route: Route) -> Connection:
    if route.relayed:
        words = translate("gui", "Relayed · {time} ms")
    else:
        words = translate("gui", "Direct · {time} ms")
    return Connection(key.hex(), route.relayed, words.fill(time=route.round_trip))


def _holdup(room: RoomState) -> Holdup:
    if (match := room.match) is None:
        return Holdup()
    if room.phase is RoomPhase.FAILED:
        return Holdup(failed=True)
    hurried = room.playing and not room.correspondence
    wish, may_agree_to = holdups.wish(match) if room.playing else (None, "")
    return Holdup(
        trouble=room.save_error,
        dropped=match.dropped,
        resigned=holdups.resignation_waiting(match),
        catching_up=holdups.LACKS_MOVES if match.lacks_moves else holdups.waiting_to_resume(match),
        overdue=holdups.names_of(match, match.silent | {*match.overdue}),
        missing=tuple(filter(None, map(room.name_of, room.missing))) if hurried else (),
        stepped_away=match.away and match.seated and room.playing,
        voting=match.voting,
        can_drop=match.can_drop,
        can_claim=match.can_claim,
        unhurried=holdups.correspondence_wait(room),
        wish=wish,
        may_agree_to=may_agree_to,
    )
