"""The result screen's facts, for the game just played or for any record."""

import os
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from dicepeer import games
from dicepeer.app import record_files
from dicepeer.app.app import Club
from dicepeer.gui.players import players
from dicepeer.gui.published import Published
from dicepeer.gui.saving import in_documents
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.protocol.record import SUFFIX
from dicepeer.records.narration import fingerprint
from dicepeer.records.report import report
from dicepeer.records.script import exported
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.store.files import FileKind, refuse_profile_file, save_file

QML_IMPORT_NAME = "Dicepeer"
QML_IMPORT_MAJOR_VERSION = 1

_BY_FORFEIT = translate("gui", "You win by forfeit")
_ANOTHER_KIND = translate(
    "gui", "{path} is not a {suffix} file, so it is left as it is. Choose another name."
)


@QmlElement
@QmlSingleton
class Outcome(Published):
    exported = Signal(str)

    def __init__(self, engine: QObject, club: Club) -> None:
        super().__init__(engine)
        self._profile = club.profile
        self._record = b""
        self.verdict: Verdict | None = None

    @staticmethod
    def create(engine: QObject) -> QObject | None:
        return engine.findChild(Outcome)

    def show(self, verdict: Verdict, record: bytes) -> None:
        self._record, self.verdict = record, verdict
        log = verdict.replay
        if log is None:
            self.publish({"report": report(verdict, None), "game": "", "standings": []})
            return
        here = log.people_of(log.terms.app_of(self._profile.identity.key))
        viewer = here[0] if len(here) == 1 else None
        unknown: list[int | None] = [None] * len(log.chairs)
        places, scores = verdict.places or unknown, verdict.scores or unknown
        if _beaten_by_the_house(verdict):
            places = unknown
        forfeit = not (log.over or verdict.fault) and self._profile.tables.is_claimed(log.table)
        if forfeit:
            places = [1 if seat in here else len(here) + 1 for seat in range(len(log.chairs))]
        standings = [
            player | {"place": places[seat], "score": scores[seat]}
            for seat, player in enumerate(players(log, here))
        ]
        export = games.looks(log.terms.rulebook).export
        facts = {
            "report": report(verdict, viewer),
            "game": log.terms.game,
            "gameName": log.game.about.name,
            "headline": _BY_FORFEIT if forfeit else _headline(verdict, viewer),
            "forfeit": forfeit,
            "won": any(places[seat] == 1 for seat in here),
            "standings": standings,
            "earned": self._profile.wallet.account(log.table) if here else None,
            "staked": bool(here and log.chairs[here[0]].stake),
            "signers": [
                {"name": plain(app.seats[0].name, NAME_LENGTH), "key": fingerprint(app.key)}
                for app in log.terms.apps
            ],
            "replayable": log.start is not None,
            "otherFormat": export and {"suffix": export.suffix, "label": export.label},
            "steps": log.number,
            "file": in_documents(f"{log.terms.game}-{log.table.hex()[:8]}{SUFFIX}"),
        }
        self.publish(facts, verdict.names)

    @staticmethod
    def names_a_record(words: str) -> bool:
        return words.lower().endswith(SUFFIX) or os.path.lexists(words)

    def open_file(self, path: Path) -> None:
        with self.reporting():
            refuse_profile_file(path)
            self._open(record_files.read_record(path))

    @Slot(QUrl)
    def openFile(self, url: QUrl) -> None:
        self.open_file(Path(url.toLocalFile()))

    @Slot(str)
    def openTable(self, table: str) -> None:
        with self.reporting():
            self._open(record_files.record_of(self._profile, bytes.fromhex(table)))

    @Slot(QUrl)
    def exportTo(self, url: QUrl) -> None:
        with self.reporting():
            save_file(path := Path(url.toLocalFile()), self._record)
            self.exported.emit(str(path))

    @Slot(QUrl)
    def exportForOthers(self, url: QUrl) -> None:
        log = self.verdict.replay if self.verdict else None
        if log and (export := games.looks(log.terms.rulebook).export):
            with self.reporting():
                kind = FileKind(export.opens, _ANOTHER_KIND.fill(suffix=export.suffix))
                save_file(path := Path(url.toLocalFile()), exported(log)[1].encode(), kind)
                self.exported.emit(str(path))

    @Slot()
    def close(self) -> None:
        self._record, self.verdict = b"", None
        self.publish(None)

    def _open(self, record: bytes) -> None:
        self.show(record_files.judge(record), record)


def _beaten_by_the_house(verdict: Verdict) -> bool:
    """A seat that plays the dealer alone wins only by coming out ahead."""
    alone = verdict.replay and verdict.replay.game.about.house and verdict.places == (1,)
    return bool(alone and verdict.scores and verdict.scores[0] <= 0)


def _headline(verdict: Verdict, viewer: Seat | None) -> Text:
    if _beaten_by_the_house(verdict):
        even = verdict.scores == (0,)
        return translate("gui", "All square") if even else translate("gui", "The house wins")
    winners = [seat for seat, place in enumerate(verdict.places or ()) if place == 1]
    if not winners:
        return translate("gui", "No winner")
    if len(winners) > 1:
        return translate("gui", "A tie")
    if winners == [viewer]:
        return translate("gui", "You win")
    return translate("gui", "{name} wins").fill(name=Name(winners[0]))
