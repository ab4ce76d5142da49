"""Opens the window, whose models show what the app holds. None of them is for one game."""

import builtins
import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from dicepeer import system

if TYPE_CHECKING:
    from dicepeer.gui.window import Window

_OBJECTS_BETWEEN_COLLECTIONS = 5000
"""With Python's usual 700, it would look for garbage 80 times before the first frame."""

_NO_DISPLAY = """\
dicepeer: there is no display to open a window on.
You can play in the terminal instead:

  dicepeer games                       list the games
  dicepeer host waterdice --bots 1     play against a bot
  dicepeer host fleets                 open a table on the LAN
  dicepeer join --lan                  join a friend's table there
  dicepeer join CODE                   join by an invite

`dicepeer --help` lists every command."""


def open_window(
    profile: str | None,
    words: str,
    opened: "Callable[[Window], None] | None" = None,
    *,
    in_tray: bool = False,
) -> int:
    if not system.this.has_display():
        print(_NO_DISPLAY, file=sys.stderr)
        return 2
    if system.this.qt_would_abort():
        return _lacking(system.this.missing_packages())
    system.this.prepare_window()
    os.environ.setdefault("QV4_GC_TIMELIMIT", "0")  # in slices, QML's GC falls behind a fast game
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        load_qt()
        from dicepeer.gui.run import run
    except ImportError as error:
        if packages := system.this.missing_packages():
            return _lacking(packages)
        print(f"dicepeer: part of the app is missing. Install it again. {error}", file=sys.stderr)
        return 2
    return run(profile, words, opened, in_tray=in_tray)


def load_qt() -> None:
    """Loads PySide, and turns off its support for `from __feature__ import`, which is not used.

    That support hooks every later import, to read the module's source and keep it in memory.
    """
    import PySide6  # noqa: F401

    builtins.__import__ = vars(builtins)["__orig_import__"]


def _lacking(packages: list[str]) -> int:
    print(
        "dicepeer: the window needs system libraries that are missing. On Debian or Ubuntu, run:\n"
        f"  sudo apt-get install {' '.join(packages)}",
        file=sys.stderr,
    )
    return 2
