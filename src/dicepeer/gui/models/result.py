"""Shows the result of the game just played, or of any record."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from dicepeer import games
from dicepeer.app import record_files
from dicepeer.gui.models.base import Model, singleton
from dicepeer.gui.models.job import Job
from dicepeer.gui.models.result_state import Result, describe_result
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.record import SUFFIX
from dicepeer.records.script import exported
from dicepeer.rules.text import translate
from dicepeer.store.files import FileKind, refuse_profile_file, save_file
from dicepeer.store.profile import Profile

_PROGRESS_EVERY = 0.2
_ANOTHER_KIND = translate(
    "gui", "{path} is not a {suffix} file, so it is left as it is. Choose another name."
)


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
        self.publish(describe_result(verdict, self._profile), verdict.names)
        self.moved.emit()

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
