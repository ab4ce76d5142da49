"""Says in a few words how a table stands, and whom it is waiting for."""

from dataclasses import replace

from dicepeer.app.friends import Friends
from dicepeer.session.holdups import names_of
from dicepeer.session.readiness import unready
from dicepeer.session.state import MatchState, RoomPhase, RoomState
from dicepeer.store.waiting_tables import TableSummary


def summary_of(room: RoomState, friends: Friends) -> TableSummary | None:
    """Sums a table up, once it has a lobby."""
    if (lobby := room.lobby) is None:
        return None
    if (match := room.match) and (room.playing or room.phase is not RoomPhase.LOBBY):
        return _in_play(room.id, match)
    invited = tuple(friend.name for friend in map(friends.get, room.invited) if friend)
    seated = (
        each for each in (*lobby.seats, *lobby.bench) if each and each != lobby.member(room.key)
    )
    late = tuple(each.name for each in unready(lobby) if each.key != room.key)
    awaited = (*late, *invited) if room.is_leader else (lobby.leader.name,)
    may_start = room.is_leader and not (room.why_cannot_start or lobby.starts_when_ready)
    names = (*(each.name for each in seated), *invited)
    return TableSummary(room.id, lobby.game, names, awaited, your_turn=may_start and not awaited)


def _in_play(room: bytes, match: MatchState) -> TableSummary:
    own = match.seat
    names = tuple(name for seat, name in enumerate(match.names) if seat != own)
    summary = TableSummary(room, match.terms.game, names, begun=True, over=bool(match.outcome))
    if summary.over:
        return summary
    your_turn = match.seated and (bool(match.to_move) or match.to_throw is not None)
    awaited = match.awaited - {match.app}
    needs_company = not (awaited or your_turn or match.bots_thinking)
    waiting_for = names_of(match, match.rivals if needs_company else awaited)
    move_waits = bool(match.chosen) and match.app in match.awaited and not your_turn
    return replace(summary, waiting_for=waiting_for, your_turn=your_turn, move_waits=move_waits)
