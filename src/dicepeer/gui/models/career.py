"""Shows what all of a profile's games add up to. It is worked out off the thread that draws."""

import asyncio
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Slot

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.record_files import judge, record_of
from dicepeer.app.reviews import grade, whole_log
from dicepeer.career.history import Entry
from dicepeer.career.statistics import FriendTally, GameTally, forms, tallies, ungraded
from dicepeer.coach.dice import Sample, dice_report
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.job import Job
from dicepeer.rules.text import Text, translate


@dataclass(frozen=True, slots=True)
class Tally:
    """How the player has done at one game, which has a tile, or against one friend."""

    name: Text | str
    played: int
    score: Text | None
    tile: str = ""
    emblem: str = ""


@dataclass(frozen=True, slots=True)
class MistakeTrend:
    key: str
    game_name: Text
    costs: tuple[float, ...]
    trend: Text


@dataclass(frozen=True, slots=True)
class Career:
    counting: bool = False
    by_game: tuple[Tally, ...] = ()
    by_friend: tuple[Tally, ...] = ()
    trends: tuple[MistakeTrend, ...] = ()
    ungraded: int = 0
    grading: bool = False
    dice: tuple[Sample, ...] = ()
    dice_conclusion: Text | None = None


@singleton
class CareerModel(Model[Career]):
    def __init__(self, engine: QObject, app: App) -> None:
        super().__init__(engine)
        self.job = Job()
        self._profile, self._bots = app.profile, app.bots.twin()
        self.publish(Career())

    @Slot()
    def refresh(self) -> None:
        self.publish(replace(self.state, counting=True))
        self.job.start(self._count())

    @Slot()
    def startGrading(self) -> None:
        if not self.state.grading:
            self.publish(replace(self.state, grading=True))
            self.job.start(self._grade())

    @Slot()
    def stopGrading(self) -> None:
        if self.state.grading:
            self.job.cancel()
            self.publish(replace(self.state, grading=False))

    async def _count(self) -> None:
        career = await asyncio.to_thread(self._add_up)
        self.publish(replace(career, grading=self.state.grading))

    async def _grade(self) -> None:
        try:
            for entry in ungraded(await asyncio.to_thread(self._entries)):
                with self.reporting():
                    record = await asyncio.to_thread(record_of, self._profile, entry.terms.table)
                    verdict = await asyncio.to_thread(judge, record)
                    await grade(self._profile, whole_log(verdict), self._bots)
                await self._count()
        finally:
            self._bots.close()
            self.publish(replace(self.state, grading=False))

    def _entries(self) -> list[Entry]:
        return [entry for entry in self._profile.history.entries() if entry.terms.game in games.IDS]

    def _add_up(self) -> Career:
        entries = self._entries()
        by_game, by_friend = tallies(entries, self._profile.identity.key)
        dice = dice_report(entry.dice for entry in entries)
        trends = (
            MistakeTrend(form.game, games.about(form.game).name, form.costs, form.trend)
            for form in forms(entries)
        )
        return Career(
            by_game=tuple(map(_at_a_game, by_game)),
            by_friend=tuple(map(_against_a_friend, by_friend)),
            trends=tuple(trends),
            ungraded=len(ungraded(entries)),
            dice=dice.samples,
            dice_conclusion=dice.conclusion,
        )


def _at_a_game(tally: GameTally) -> Tally:
    won = translate("gui", "Won {won} of {played}").fill(won=tally.won, played=tally.contested)
    name = games.about(tally.game).name
    return Tally(name, tally.played, won if tally.contested else None, tile=tally.game)


def _against_a_friend(tally: FriendTally) -> Tally:
    if tally.ahead > tally.behind:
        score = translate("gui", "You lead {yours}–{theirs}")
    elif tally.ahead < tally.behind:
        score = translate("gui", "You trail {yours}–{theirs}")
    else:
        score = translate("gui", "Level at {yours}–{theirs}")
    score = score.fill(yours=tally.ahead, theirs=tally.behind)
    return Tally(tally.name, tally.played, score, emblem=tally.emblem)
