"""Writes an unexpected error to a file, and tells the player where.

An error's message, and whatever is logged beside it, may quote a hidden move, an invite or a key.
So only the kind of error and the lines of code that led to it are kept.
"""

import logging
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from dicepeer import __version__

FILE_NAME = "errors.log"
_LARGEST = 256 * 1024


class ErrorLog(logging.Handler):
    def __init__(self, folder: Path) -> None:
        super().__init__(logging.ERROR)
        self.path = folder / FILE_NAME
        self.tell: Callable[[], object] = lambda: None
        """Called after each error, on whichever thread it happened."""
        self._told = False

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
        description = self.format(record)
        try:
            self._append(description)
        except OSError:
            news = f"It could not be written to {self.path}:\n{description}"
        else:
            news = f"It is described in {self.path}."
        if not self._told and sys.stderr:
            self._told = True
            print(f"dicepeer: There was an unexpected error. {news}", file=sys.stderr)
        self.tell()

    def _append(self, description: str) -> None:
        """Opens the file for this alone, so that another process may rotate it, even on Windows."""
        from logging.handlers import RotatingFileHandler  # most runs never need it

        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        entry = logging.makeLogRecord({"msg": description})
        with closing(RotatingFileHandler(self.path, "a", _LARGEST, 1, "utf-8")) as file:
            if file.shouldRollover(entry):
                file.doRollover()
            print(description, file=file.stream)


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
