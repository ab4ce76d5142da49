"""Shows the result of the game just played, or of any record."""

import asyncio
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer import games
from dicepeer.app import record_files
from dicepeer.career.coins import Account
from dicepeer.career.history import Unproven
from dicepeer.gui.board.players import players
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.job import Job
from dicepeer.gui.words import to_json
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.plaintext import NAME_LENGTH, fingerprint, plain
from dicepeer.protocol.record import SUFFIX
from dicepeer.records.report import Point, report
from dicepeer.records.script import exported
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.store.files import FileKind, refuse_profile_file, save_file
from dicepeer.store.profile import Profile

_PROGRESS_EVERY = 0.2
_BY_FORFEIT = translate("gui", "You win by forfeit")
_CALLED_OFF = translate("gui", "Everyone agreed to stop. Nobody wins, and open stakes go back.")
_ANOTHER_KIND = translate(
    "gui", "{path} is not a {suffix} file, so it is left as it is. Choose another name."
)


@dataclass(frozen=True, slots=True)
class Standing:
    seat: int
    name: str
    emblem: str
    bot: bool
    here: bool
    you: bool
    app_key: str
    place: int | None
    score: str
    """Empty if the game has none."""
    owns_app: bool
    """They are no bot, and no guest at somebody else's computer."""
    left: bool


@dataclass(frozen=True, slots=True)
class Signer:
    name: str
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Result:
    # The certificate, which any file gets
    finding: Finding = Finding.INVALID
    title: Text | None = None
    lead: Text | None = None
    points: tuple[Point, ...] = ()
    signers: tuple[Signer, ...] = ()

    # The game, if the file holds one
    game: str = ""
    game_name: Text | None = None
    headline: Text | None = None
    summary: Text | None = None
    ending: str = ""
    """JSON for the game's own `Ending.qml`: its story and the players."""
    steps: int = 0
    replayable: bool = False
    standings: tuple[Standing, ...] = ()
    ranked: tuple[Standing, ...] = ()
    winner: Standing | None = None

    # What it meant for the player
    won: bool = False
    forfeit: bool = False
    staked: bool = False
    earned: Account | None = None


@singleton
class ResultModel(Model[Result]):
    exported = Signal(str)
    moved = Signal()
    """A result has been shown or put away."""
    checking = Signal(float)
    """Gives the share of a record that has been checked, and 1 at the end."""

    def __init__(self, engine: QObject, profile: Profile) -> None:
        super().__init__(engine)
        self.job = Job()
        self.verdict: Verdict | None = None
        self._profile, self._record = profile, b""
        self.publish(Result())

    def show(self, verdict: Verdict, record: bytes) -> None:
        self._record, self.verdict = record, verdict
        self.publish(self._describe(verdict), verdict.names)
        self.moved.emit()

    def _describe(self, verdict: Verdict) -> Result:
        if (log := verdict.replay) is None:
            checked = report(verdict, None)
            return Result(checked.finding, checked.title, checked.lead, checked.items)
        here = log.people_of(log.terms.app_of(self._profile.identity.key))
        viewer = here[0] if len(here) == 1 else None
        unknown: list[int | None] = [None] * len(log.chairs)
        places, scores = verdict.places or unknown, verdict.scores or unknown
        if _beaten_by_the_house(verdict):
            places = unknown
        entry = None if log.over or verdict.fault else self._profile.history.entry(log.table)
        forfeit = entry is not None and entry.unproven is Unproven.FORFEIT
        if forfeit:
            places = [1 if seat in here else len(here) + 1 for seat in range(len(log.chairs))]
        seated = players(log, here)
        owners = {seat for app in range(len(log.terms.apps)) for seat in log.people_of(app)[:1]}
        standings = tuple(
            Standing(
                p.seat,
                p.name,
                p.emblem,
                p.bot,
                p.here,
                p.you,
                p.key,
                place,
                _figure(score),
                p.seat in owners,
                log.chairs[p.seat].app in log.removed,
            )
            for p, place, score in zip(seated, places, scores, strict=True)
        )
        ranked = tuple(sorted(standings, key=lambda standing: standing.place or 0))
        checked = report(verdict, viewer)
        ending = checked.ending and {"story": checked.ending.board, "players": seated}
        summary = checked.ending.summary if checked.ending else None
        signers = (
            Signer(plain(app.seats[0].name, NAME_LENGTH), fingerprint(app.key))
            for app in log.terms.apps
        )
        return Result(
            finding=checked.finding,
            title=checked.title,
            lead=checked.lead,
            points=checked.items,
            signers=tuple(signers),
            game=log.terms.game,
            game_name=log.game.about.name,
            headline=_BY_FORFEIT if forfeit else _headline(verdict, viewer),
            summary=_CALLED_OFF if log.called_off else summary,
            ending=to_json(ending, verdict.names) if ending else "",
            steps=log.number,
            replayable=log.start is not None,
            standings=standings,
            ranked=ranked,
            winner=next((standing for standing in ranked if standing.place == 1), None),
            won=any(places[seat] == 1 for seat in here),
            forfeit=forfeit,
            staked=bool(here and log.chairs[here[0]].stake),
            earned=self._profile.wallet.account(log.table) if here else None,
        )

    @staticmethod
    def names_a_record(words: str) -> bool:
        return words.lower().endswith(SUFFIX) or os.path.lexists(words)

    def open_file(self, path: Path) -> None:
        def read() -> bytes:
            refuse_profile_file(path)
            return record_files.read_record(path)

        self.job.start(self._open(read))

    def open_match(self, match: bytes) -> None:
        self.job.start(self._open(lambda: record_files.record_of(self._profile, match)))

    @Slot()
    def chooseRecord(self) -> None:
        from dicepeer.gui.file_dialogs import ALL_FILES, RECORDS, ask_to_open

        ask_to_open(translate("gui", "Check a record"), [RECORDS, ALL_FILES], self.open_file)

    @Slot()
    def chooseWhereToExport(self) -> None:
        from dicepeer.gui.file_dialogs import RECORDS, ask_to_save

        if log := self.verdict and self.verdict.replay:
            other = games.looks(log.terms.rulebook).export
            kinds = [RECORDS, *([(other.label, other.suffix)] if other else [])]
            name = f"{log.terms.game}-{log.table.hex()[:8]}"
            ask_to_save(translate("gui", "Export record"), kinds, name, self.export)

    def export(self, path: Path, suffix: str = SUFFIX) -> None:
        """Saves the record or, by its suffix, the game in the format of another program."""
        log = self.verdict.replay if self.verdict else None
        other = log and suffix != SUFFIX and games.looks(log.terms.rulebook).export
        with self.reporting():
            if log and other:
                path = path.with_suffix(suffix) if path.suffix == SUFFIX else path
                kind = FileKind(other.opens, _ANOTHER_KIND.fill(suffix=other.suffix))
                save_file(path, exported(log)[1].encode(), kind)
            else:
                save_file(path, self._record)
            self.exported.emit(str(path))

    @Slot()
    def close(self) -> None:
        self._record, self.verdict = b"", None
        self.job.cancel()
        self.moved.emit()

    async def _open(self, read: Callable[[], bytes]) -> None:
        """Reads and checks a record off the thread that draws, and says how far that has come."""
        share, unwanted = 0.0, False

        def note(done: float) -> None:
            nonlocal share
            share = done
            if unwanted:
                raise asyncio.CancelledError

        def check() -> tuple[Verdict, bytes]:
            return record_files.judge(record := read(), note), record

        checking = asyncio.ensure_future(asyncio.to_thread(check))
        try:
            while not (await asyncio.wait([checking], timeout=_PROGRESS_EVERY))[0]:
                self.checking.emit(share)
            with self.reporting():
                self.show(*checking.result())
        finally:
            unwanted = True
            checking.cancel()
            self.checking.emit(1)


def _figure(score: int | None) -> str:
    return "" if score is None else str(score)


def _beaten_by_the_house(verdict: Verdict) -> bool:
    """Says whether a seat that played the dealer alone has failed to come out ahead."""
    alone = verdict.replay and verdict.replay.game.about.house and verdict.places == (1,)
    return bool(alone and verdict.scores and verdict.scores[0] <= 0)


def _headline(verdict: Verdict, viewer: Seat | None) -> Text:
    if _beaten_by_the_house(verdict):
        even = verdict.scores == (0,)
        return translate("gui", "All square") if even else translate("gui", "The house wins")
    winners = [seat for seat, place in enumerate(verdict.places or ()) if place == 1]
    if verdict.replay and verdict.replay.called_off:
        return translate("gui", "Called off")
    if not winners:
        return translate("gui", "No winner")
    if len(winners) > 1:
        return translate("gui", "A tie")
    if winners == [viewer]:
        return translate("gui", "You win")
    return translate("gui", "{name} wins").fill(name=Name(winners[0]))
