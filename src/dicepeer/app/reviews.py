"""Runs a review a little at a time, so that it can be shown as it fills in, and be cancelled."""

from collections.abc import AsyncIterator, Sequence
from statistics import fmean

from dicepeer.app.bot_pool import BotPool
from dicepeer.career.history import Grade
from dicepeer.coach.moments import Moment, Point, moments
from dicepeer.coach.review import Review
from dicepeer.coach.weighing import Choice, judge_choice, opening, weigh
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.log import Log
from dicepeer.rules.errors import Problem
from dicepeer.rules.events import Moved
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate
from dicepeer.store.profile import Profile

BATCH = 6


def whole_log(verdict: Verdict) -> Log:
    if verdict.finding is not Finding.VERIFIED or verdict.replay is None:
        reason = translate("table", "Only a whole, verified game can be reviewed. {reason}")
        raise Problem(reason.fill(reason=verdict.reason))
    return verdict.replay


async def reviewing(log: Log, thinker: BotPool) -> AsyncIterator[tuple[Review, float]]:
    """Gives the same review again and again, with the share of the game that it now covers."""
    game, listed = log.terms.rulebook, [*moments(log)]
    review = Review(*await thinker.work(opening, game, _start(log)))
    yield review, float(not listed)
    done = 0
    while batch := listed[done : done + min(BATCH, 1 + done // 2)]:  # the first results come soon
        for moment, weight in zip(batch, await thinker.work(weigh, game, batch), strict=True):
            review.add(moment, weight)
        done += len(batch)
        yield review, done / len(listed)


def keep_grade(profile: Profile, log: Log, review: Review) -> None:
    """Counts a reviewed game's mistakes towards the player's form, if the game is theirs."""
    for seat in _own_seats(profile, log):
        own = review.accounts[seat]
        cost = own.mistakes / own.choices if own.choices else None
        profile.history.grade(log.table, Grade(review.measure.unit, cost))


async def grade(profile: Profile, log: Log, thinker: BotPool) -> None:
    """Does what `keep_grade` does after a review, but sooner, by weighing only their own moves."""
    game, seats = log.terms.rulebook, _own_seats(profile, log)
    own = [m for m in moments(log) if isinstance(m.act, Moved) and m.act.seat in seats]
    measure, _ = await thinker.work(opening, game, _start(log))
    costs = [choice.cost for choice in await thinker.work(_choices, game, own)]
    profile.history.grade(log.table, Grade(measure.unit, fmean(costs) if costs else None))


def _own_seats(profile: Profile, log: Log) -> list[Seat]:
    """Lists the seat of the profile's owner, or none if they did not play."""
    return log.people_of(log.terms.app_of(profile.identity.key))[:1]


def _choices(game_id: str, moves: Sequence[Moment]) -> list[Choice]:
    return [choice for moment in moves if (choice := judge_choice(game_id, moment))]


def _start(log: Log) -> Point:
    assert log.start is not None
    return Point(log.start.position, log.start.secrets)
