"""Finds a game's luckiest roll and its best play, on a scale that all games share.

Games are valued in different units. So each is divided by how much a roll usually meant in it.
"""

from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.coach.hints import hint
from dicepeer.coach.moments import Moment, moments
from dicepeer.coach.weighing import EFFORT, ROUNDING, luck_of, sight_at
from dicepeer.protocol.record import verify
from dicepeer.rules.events import Moved, Rolled
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.house.session import Bet
from dicepeer.rules.text import Text


@dataclass(frozen=True, slots=True)
class Highlight:
    size: float
    match: bytes
    game: str
    seat: int
    names: tuple[str, ...]
    """Of all the seats, which `words` may mention."""
    words: tuple[Text, ...]
    """What the game's log says of that moment."""


def highlights(record: bytes) -> tuple[Highlight | None, Highlight | None]:
    """Gives a person's luckiest roll, and the best move of theirs that an ordinary bot misses."""
    log = verify(record, games.rules).replay
    if log is None or log.start is None or len(log.insiders) < len(log.terms.apps):
        return None, None
    game, rolls, plays = log.terms.rulebook, [], []
    for moment in moments(log):
        if (act := moment.act) and act.seat is not None and not log.chairs[act.seat].bot:
            if isinstance(act, Rolled) and (luck := luck_of(game, moment)):
                rolls.append((luck[act.seat], act.seat, moment.step))
            elif isinstance(act, Moved):
                plays.append((_edge(game, moment, act), act.seat, moment.step))
    usual = sqrt(fmean(luck**2 for luck, _, _ in rolls)) if rolls else 0

    def best(found: list[tuple[float, int, int]]) -> Highlight | None:
        size, seat, step = max(found, default=(0, 0, 0))
        if min(size, usual) <= ROUNDING:
            return None
        told = (
            line.text
            for event in log.steps[step].events[:1]
            for line in log.game.describe(
                event.what, event.before, log.game.sight(event.after, event.secrets, seat)
            )
            if line.seat == seat
        )
        names = tuple(chair.name for chair in log.chairs)
        return Highlight(size / usual, log.table, log.terms.game, seat, names, tuple(told))

    return best(rolls), best(plays)


def _edge(game: str, moment: Moment, act: Moved) -> float:
    """Gives how much better a move was than the one that a normal bot makes there."""
    sight = sight_at(game, moment.before, act.seat)
    if isinstance(act.move, Bet | Finish) or len(sight.legal()) == 1:
        return 0
    ordinary = choose(Level.NORMAL, games.judge(game), sight, Random(moment.step))
    if ordinary == act.move:
        return 0
    values = dict(hint(game, sight, act.move, ordinary, effort=EFFORT).ranked)
    return values[act.move] - values[ordinary]
