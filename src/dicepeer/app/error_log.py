"""Writes an unexpected error to a file, and tells the player where.

An error's message, and whatever is logged beside it, may quote a hidden move, an invite or a key.
So only the kind of error and the lines of code that led to it are kept.
"""

import logging
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from dicepeer import __version__

FILE_NAME = "errors.log"
_LARGEST = 256 * 1024


class ErrorLog(RotatingFileHandler):
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        super().__init__(self.path, maxBytes=_LARGEST, backupCount=1, encoding="utf-8", delay=True)
        self.setLevel(logging.ERROR)
        self.tell: Callable[[], object] = lambda: None
        """Called after each error, on whichever thread it happened."""
        self._told = False
        self._news = ""

    @classmethod
    def watch(cls, folder: Path) -> "ErrorLog":
        """Makes one that is given all that is logged as an error, and all that nothing catches."""
        handler = cls(folder)
        logging.getLogger().addHandler(handler)
        sys.excepthook = lambda _, error, __: handler.note(error, "uncaught")
        return handler

    def note(self, error: BaseException, where: str) -> None:
        self.handle(logging.makeLogRecord({"name": where, "exc_info": (type(error), error, None)}))

    def format(self, record: logging.LogRecord) -> str:
        system = f"Python {sys.version.split()[0]} on {sys.platform}"
        when = time.strftime("%Y-%m-%d %H:%M:%S")
        heading = f"{when} {record.name}: dicepeer {__version__}, {system}"
        return "\n".join((heading, *_trail(record.exc_info[1] if record.exc_info else None), ""))

    def emit(self, record: logging.LogRecord) -> None:
        self._news = f"It is described in {self.path}."
        with suppress(OSError):  # writing then fails too, and says so
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        super().emit(record)
        if self.stream:
            self.stream.close()  # so that another process may rotate it, even on Windows
            self.stream = None
        if not self._told and sys.stderr:
            self._told = True
            print(f"dicepeer: There was an unexpected error. {self._news}", file=sys.stderr)
        self.tell()

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802 (logging names it)
        self._news = f"It could not be written to {self.path}:\n{self.format(record)}"


def _trail(error: BaseException | None) -> Iterator[str]:
    """Lists an error's calls.

    The innermost call comes last. No folder is named, since one may name the player.
    """
    seen: list[BaseException] = []
    while error is not None and error not in seen:
        yield ("caused by " if seen else "") + type(error).__qualname__
        for frame in traceback.extract_tb(error.__traceback__):
            file = Path(frame.filename)
            yield f"  {file.parent.name}/{file.name}:{frame.lineno} in {frame.name}"
        seen.append(error)
        inner = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
        error = inner or error.__cause__ or error.__context__
