"""Prints who leads a group, its standings, and its tournament's games, as each changes."""

from dicepeer.app.game_night import GameNight
from dicepeer.career.brackets import Fixture
from dicepeer.cli.news import News
from dicepeer.session.state import RoomState


class EveningNews:
    def __init__(self, news: News) -> None:
        self.night: GameNight | None = None
        self._news = news

    def report(self, room: RoomState) -> None:
        if room.lobby is None or self.night is None or room.stopped:
            return
        leader, tell, is_new = room.lobby.leader, self._news.tell, self._news.is_new
        if is_new("leader", leader.key):
            words = (
                "You lead. Between games, type next GAME."
                if room.is_leader
                else f"{leader.name} leads."
            )
            tell({"event": "leader", "name": leader.name, "key": leader.key.hex()}, words)
        if is_new("standings", scores := self.night.standings):
            players = [
                {
                    "name": s.name,
                    "key": s.key.hex(),
                    "games": s.games,
                    "points": _int_if_whole(s.points),
                }
                for s in scores
            ]
            lines = (f"{each.name} {_int_if_whole(each.points)}" for each in scores)
            tell(
                {"event": "standings", "players": players},
                f"Standings: {', '.join(lines) or 'none yet'}",
            )
        if is_new("fixtures", fixtures := self.night.pairings.fixtures, first=[]) and fixtures:
            facts = [_facts(fixture) for fixture in fixtures]
            tell({"event": "bracket", "games": facts}, "\n".join(map(_words, fixtures)))
        votes = {m.name: m.stance.vote for m in room.lobby.members if m.stance.vote}
        if is_new("votes", votes, first={}) and votes:
            words = ", ".join(f"{name} would like {game}" for name, game in votes.items())
            tell({"event": "votes", "votes": votes}, f"{words}.")


def _int_if_whole(points: float) -> float:
    return int(points) if points == int(points) else points


def _facts(fixture: Fixture) -> object:
    return {
        "round": fixture.round + 1,
        "names": [player and player.name for player in fixture.players],
        "decided": fixture.decided,
        "winner": fixture.winner and fixture.winner.name,
        "walkover": fixture.walkover,
    }


def _words(fixture: Fixture) -> str:
    pair = " against ".join(player.name if player else "?" for player in fixture.players)
    won = f"{fixture.winner.name} wins" if fixture.winner else "a tie"
    result = (
        f": {won}{' by a walkover, unproven' if fixture.walkover else ''}"
        if fixture.decided
        else ""
    )
    return f"  Round {fixture.round + 1}, {pair}{result}"
