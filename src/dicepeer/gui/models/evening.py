"""Shows the group that the player is with: its standings, its votes, its bracket and its talk."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer import games
from dicepeer.app.app import App
from dicepeer.app.game_night import GameNight
from dicepeer.career.brackets import champions
from dicepeer.coach.highlights import Highlight, highlights
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.evening_rows import (
    FixtureRow,
    ScoreRow,
    Vote,
    fixture_rows,
    score_rows,
    votes,
)
from dicepeer.gui.models.job import Job
from dicepeer.gui.models.table import TableModel
from dicepeer.gui.opener import Opener
from dicepeer.gui.words import say
from dicepeer.rules.text import Text, translate
from dicepeer.session import commands as do
from dicepeer.wire.evening import Style

_LINES_SHOWN = 100


@dataclass(frozen=True, slots=True)
class ChatLine:
    key: str
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class EveningHighlight:
    name: str
    game: str
    game_name: Text
    words: str


@dataclass(frozen=True, slots=True)
class EveningState:
    in_company: bool = False
    """The player is with a group that has others in it, or has had."""
    leads: bool = False
    away_from_group: bool = False
    """The table that is up is one of the tournament's."""
    group_name: str = ""
    kept: bool = False
    standings: tuple[ScoreRow, ...] = ()
    votes: tuple[Vote, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    can_pair_off: bool = False
    knockout: bool = False
    fixtures: tuple[FixtureRow, ...] = ()
    next_rival: str = ""
    champions: tuple[str, ...] = ()
    luckiest_roll: EveningHighlight | None = None
    best_play: EveningHighlight | None = None
    reviewing: bool = False


@singleton
class EveningModel(Model[EveningState]):
    told = Signal(str)

    def __init__(self, engine: QObject, app: App, table: TableModel, opener: Opener) -> None:
        super().__init__(engine)
        self.job = Job()
        self._app, self._table, self._opener = app, table, opener
        self._night: GameNight | None = None
        self._described: object = None
        self._leader = b""
        self._reviewed: dict[bytes, tuple[Highlight | None, Highlight | None]] = {}
        self.publish(EveningState())
        table.moved.connect(self._follow_table)
        table.talked.connect(self._follow_table)

    def release(self) -> None:
        super().release()
        self._attach(None)

    # What any member does

    @Slot(bool)
    def sitOut(self, out: bool) -> None:
        self._table.submit(do.ChangeStance(lambda stance: replace(stance, sits_out=out)))

    @Slot(str)
    def vote(self, game: str) -> None:
        """Votes for a game, or takes that vote back."""
        self._table.submit(
            do.ChangeStance(lambda s: replace(s, vote="" if s.vote == game else game))
        )

    @Slot(str, result=bool)
    def keep(self, name: str) -> bool:
        with self.reporting():
            if self._night:
                self._app.groups.keep(self._night.table, name)
                self._describe(afresh=True)
            return True
        return False

    @Slot()
    def playFixture(self) -> None:
        if self._night:
            self._opener.open(self._night.pairings.play)

    @Slot(int)
    def watchFixture(self, number: int) -> None:
        if night := self._night:
            self._opener.open(lambda: night.pairings.watch(number))

    # What the leader does

    @Slot(str)
    def pairOff(self, style: str) -> None:
        self._table.submit(do.StartTournament(Style(style)))

    @Slot(int, str)
    def giveWalkover(self, number: int, winner: str) -> None:
        if self._night:
            self._night.pairings.give_walkover(number, bytes.fromhex(winner))

    @Slot()
    def endTournament(self) -> None:
        self._table.submit(do.ChangeEvening(lambda evening: replace(evening, tournament=None)))

    @Slot(bool)
    def endEvening(self, over: bool) -> None:
        self._table.submit(do.ChangeEvening(lambda it: replace(it, over=over, tournament=None)))

    # Following the group

    def _follow_table(self) -> None:
        table = self._table.table
        self._attach(self._app.tables.night_of(table) if table else None)
        self._describe()

    def _attach(self, night: GameNight | None) -> None:
        if night is not self._night:
            for changed in (self._night.changed, self._night.table.changed) if self._night else ():
                changed.disconnect(self._describe)
            for changed in (night.changed, night.table.changed) if night else ():
                changed.connect(self._describe)
            self._night, self._leader, self._reviewed = night, b"", {}
            self.job.cancel()

    def _describe(self, *, afresh: bool = False) -> None:
        table, night = self._table.table, self._night
        room = night.table.state if night else table.state if table else None
        shown = (
            table,
            room and (room.lobby, room.chat),
            night and night.results,
            self._table.state.muted,
        )
        if afresh or shown != self._described:
            self._described = shown
            self._tell_of_leader()
            self.publish(replace(self._of_the_group(), chat=self._chat()))

    def _chat(self) -> tuple[ChatLine, ...]:
        remarks = self._table.remarks[-_LINES_SHOWN:]
        return tuple(ChatLine(each.id.hex(), each.name, each.text) for each in remarks)

    def _of_the_group(self) -> EveningState:
        if (night := self._night) is None or (lobby := night.table.state.lobby) is None:
            return EveningState()
        room, evening, pairings = night.table.state, lobby.evening, night.pairings
        tournament = evening.tournament
        next_pair = pairings.own.players if pairings.own else ()
        winners = (
            champions(tournament, pairings.fixtures) if tournament and pairings.fixtures else ()
        )
        unreviewed = evening.over and any(r.match not in self._reviewed for r in night.results)
        if unreviewed and not self.job.running:
            self.job.start(self._review(night))
        rolls, plays = zip(*self._reviewed.values(), (None, None), strict=True)
        return EveningState(
            in_company=len(lobby.members) > 1 or bool(night.standings),
            leads=room.is_leader,
            away_from_group=self._table.table is not night.table,
            group_name=evening.group_name,
            kept=evening.group in self._app.groups.kept,
            standings=score_rows(night.standings, room.key),
            votes=votes(lobby, room.key),
            can_pair_off=len(lobby.entrants) > 2 and 2 in games.about(lobby.game).seats,
            knockout=tournament is not None and tournament.style is Style.KNOCKOUT,
            fixtures=fixture_rows(pairings, room),
            next_rival=next((p.name for p in next_pair if p and p.key != room.key), ""),
            champions=tuple(winner.name for winner in winners),
            luckiest_roll=_greatest(rolls),
            best_play=_greatest(plays),
            reviewing=unreviewed,
        )

    def _tell_of_leader(self) -> None:
        room = self._night.table.state if self._night else None
        if room and room.lobby and not room.playing and room.lobby.led_by != self._leader:
            if self._leader and room.is_leader:
                self.told.emit(say(translate("gui", "You are the host now.")))
            elif self._leader:
                news = translate("gui", "{name} is the host now.")
                self.told.emit(say(news.fill(name=room.lobby.leader.name)))
            self._leader = room.lobby.led_by

    async def _review(self, night: GameNight) -> None:
        reviewer = self._app.bots.twin()
        try:
            while todo := [r.match for r in night.results if r.match not in self._reviewed]:
                self._reviewed[todo[0]] = await reviewer.work(highlights, night.record(todo[0]))
                self._describe(afresh=True)
        finally:
            reviewer.close()


def _greatest(found: tuple[Highlight | None, ...]) -> EveningHighlight | None:
    best = max(filter(None, found), key=lambda each: (each.size, each.match), default=None)
    if best is None:
        return None
    words = " ".join(say(line, best.names) for line in best.words)
    return EveningHighlight(best.names[best.seat], best.game, games.about(best.game).name, words)
