"""Works out a tournament's games from its draw and the results so far, as every member does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from dicepeer.career.standings import GameResult
from dicepeer.wire.evening import Entrant, Style, Tournament


@dataclass(frozen=True, slots=True)
class Fixture:
    number: int
    """Of the game in the evening."""
    round: int
    slot: int
    """Its place in that round. In a knockout, slots 0 and 1 lead to slot 0 of the next."""
    players: tuple[Entrant | None, Entrant | None]
    """None stands for the winner of a game that is yet to be decided."""
    decided: bool = False
    winner: Entrant | None = None
    walkover: bool = False
    attempts: int = 0
    """How often it has been played. A tie in a knockout is played again."""
    due: bool = False
    """Both players have finished all their earlier games."""

    @property
    def keys(self) -> list[bytes]:
        return [player.key for player in self.players if player]


def fixtures(tournament: Tournament, results: Sequence[GameResult]) -> list[Fixture]:
    listed = _knockout if tournament.style is Style.KNOCKOUT else _round_robin
    found, busy = [], set[bytes]()
    for fixture in listed(tournament, results):
        due = not fixture.decided and len(fixture.keys) == 2 and busy.isdisjoint(fixture.keys)
        busy.update(() if fixture.decided else fixture.keys)
        found.append(replace(fixture, due=due))
    return found


def champions(tournament: Tournament, played: Sequence[Fixture]) -> list[Entrant]:
    """Names the winner, or those who share the win, once every game is decided."""
    if not all(fixture.decided for fixture in played):
        return []
    if tournament.style is Style.KNOCKOUT:
        return [winner for winner in [played[-1].winner] if winner]
    points = {
        entrant: sum(
            2 * (f.winner == entrant) + (f.winner is None) for f in played if entrant in f.players
        )
        for entrant in tournament.entrants
    }
    return [entrant for entrant, own in points.items() if own == max(points.values())]


def _round_robin(tournament: Tournament, results: Sequence[GameResult]) -> Iterator[Fixture]:
    """Pairs by the circle method: one stays put, and the rest move on by a chair each round."""
    circle: list[Entrant | None] = [*tournament.entrants]
    if len(circle) % 2:
        circle.append(None)
    numbers = count(tournament.first)
    for round_number in range(len(circle) - 1):
        facing = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        for slot, pair in enumerate(pair for pair in facing if all(pair)):
            yield _judged(Fixture(next(numbers), round_number, slot, pair), tournament, results)
        circle.insert(1, circle.pop())


def _knockout(tournament: Tournament, results: Sequence[GameResult]) -> Iterator[Fixture]:
    """Gives byes to the first who were drawn, so that the second round is a whole bracket."""
    entrants, numbers = tournament.entrants, count(tournament.first)
    byes = (1 << (len(entrants) - 1).bit_length()) - len(entrants)
    through: list[Entrant | None] = [*entrants[:byes]]
    playing: list[Entrant | None] = [*entrants[byes:]]
    for round_number in count():
        for pair in zip(playing[::2], playing[1::2], strict=True):
            fixture = Fixture(next(numbers), round_number, len(through), pair)
            yield (fixture := _judged(fixture, tournament, results))
            through.append(fixture.winner)
        if len(through) == 1:
            return
        playing, through = through, []


def _judged(fixture: Fixture, tournament: Tournament, results: Sequence[GameResult]) -> Fixture:
    """Decides a game by its walkover, which stands once given, or else by its records."""
    if len(fixture.keys) < 2:
        return fixture
    entrants = {player.key: player for player in fixture.players if player}
    for number, key in tournament.walkovers:
        if number == fixture.number and key in entrants:
            return replace(fixture, decided=True, winner=entrants[key], walkover=True)
    games = [r for r in results if r.number == fixture.number and {*r.apps} == entrants.keys()]
    fixture = replace(fixture, attempts=len(games))
    for game in sorted(games, key=lambda game: game.order):
        if len(winners := [p.key for p in game.placings if p.place == 1]) == 1:
            return replace(fixture, decided=True, winner=entrants[winners[0]])
    return replace(fixture, decided=bool(games) and tournament.style is Style.ROUND_ROBIN)
