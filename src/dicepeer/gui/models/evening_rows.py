"""Describes a group's standings, votes and bracket as the screens draw them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from dicepeer import games
from dicepeer.app.pairings import Pairings
from dicepeer.career.brackets import Fixture
from dicepeer.career.standings import Score
from dicepeer.rules.text import Text
from dicepeer.session.state import RoomState
from dicepeer.wire.evening import Entrant
from dicepeer.wire.lobby import Lobby


@dataclass(frozen=True, slots=True)
class ScoreRow:
    place: int
    name: str
    emblem: str
    you: bool
    games: int
    points: str
    rating: int


@dataclass(frozen=True, slots=True)
class Vote:
    key: str
    """The game's id."""
    game_name: Text
    voters: tuple[str, ...]
    yours: bool


@dataclass(frozen=True, slots=True)
class Side:
    """One of the two in a tournament's game, or the place of a winner who is not yet known."""

    key: str = ""
    name: str = ""
    emblem: str = ""
    you: bool = False
    won: bool = False
    seated: bool = False


@dataclass(frozen=True, slots=True)
class FixtureRow:
    number: int
    round: int
    slot: int
    first: Side
    second: Side
    decided: bool
    walkover: bool
    due: bool
    under_way: bool


def score_rows(scores: Sequence[Score], own_key: bytes) -> tuple[ScoreRow, ...]:
    """Numbers a table's lines. Those who are level share a place."""
    merits = [(each.rating, each.points) for each in scores]
    return tuple(
        ScoreRow(
            1 + merits.index(merit),
            each.name,
            each.emblem,
            each.key == own_key and bool(each.owns_app),
            each.games,
            _in_halves(each.points),
            each.rating,
        )
        for each, merit in zip(scores, merits, strict=True)
    )


def votes(lobby: Lobby, own_key: bytes) -> tuple[Vote, ...]:
    voters = [member for member in lobby.members if member.stance.vote and member.connected]
    return tuple(
        Vote(
            game,
            games.about(game).name,
            tuple(member.name for member in voters if member.stance.vote == game),
            any(member.key == own_key and member.stance.vote == game for member in voters),
        )
        for game, _ in Counter(member.stance.vote for member in voters).most_common()
    )


def fixture_rows(pairings: Pairings, room: RoomState) -> tuple[FixtureRow, ...]:
    def side(fixture: Fixture, player: Entrant | None) -> Side:
        if player is None:
            return Side()
        member = room.lobby.member(player.key) if room.lobby else None
        seated = member is not None and member.stance.fixture == fixture.number
        you, won = player.key == room.key, player == fixture.winner
        return Side(player.key.hex(), player.name, player.emblem, you, won, seated)

    return tuple(
        FixtureRow(
            each.number,
            each.round,
            each.slot,
            side(each, each.players[0]),
            side(each, each.players[1]),
            each.decided,
            each.walkover,
            each.due,
            each.due and pairings.is_under_way(each),
        )
        for each in pairings.fixtures
    )


def _in_halves(points: float) -> str:
    whole, half = divmod(round(2 * points), 2)
    return f"{whole or ''}½" if half else str(whole)
