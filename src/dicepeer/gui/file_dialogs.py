"""Asks which file to open or to write, in the desktop's own dialog where it has one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from dicepeer.gui.words import say
from dicepeer.rules.text import Text, translate

RECORDS = translate("gui", "dicepeer records"), ".dicepeer"
BACKUPS = translate("gui", "dicepeer backups"), ".dicepeer-backup"
ALL_FILES = translate("gui", "All files"), ""
RESTORE = translate("gui", "Restore a backup")

_open_dialogs: set[QFileDialog] = set()


def ask_to_open(
    title: Text, kinds: Sequence[tuple[Text, str]], take: Callable[[Path], object]
) -> None:
    """Shows a dialog, and returns at once. Each kind of file has a name and a suffix."""
    dialog = _dialog(title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda file: take(Path(file)))
    _show(dialog)


def ask_to_save(
    title: Text, kinds: Sequence[tuple[Text, str]], name: str, take: Callable[[Path, str], object]
) -> None:
    """Shows a dialog, and returns at once. `take` is also given the suffix of the chosen kind."""
    dialog = _dialog(title, kinds)

    def suffix() -> str:
        return dict(zip(dialog.nameFilters(), kinds, strict=True)).get(
            dialog.selectedNameFilter(), kinds[0]
        )[1]

    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix())
    dialog.selectFile(name + suffix())
    dialog.filterSelected.connect(lambda _: dialog.setDefaultSuffix(suffix()))
    dialog.fileSelected.connect(lambda file: take(Path(file), suffix()))
    _show(dialog)


def _dialog(title: Text, kinds: Sequence[tuple[Text, str]]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(None, say(title), folder if Path(folder).is_dir() else str(Path.home()))
    dialog.setNameFilters([f"{say(name)} (*{suffix})" for name, suffix in kinds])
    return dialog


def _show(dialog: QFileDialog) -> None:
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.destroyed.connect(lambda: _open_dialogs.discard(dialog))
    _open_dialogs.add(dialog)
    if window := QGuiApplication.focusWindow():
        dialog.createWinId()
        dialog.windowHandle().setTransientParent(window)
    dialog.show()
