"""Chooses the language. Whatever a translation lacks is shown in English."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from dicepeer.app.settings import LANGUAGES
from dicepeer.files import bundled

_installed: list[QTranslator] = []


def set_language(setting: str) -> None:
    """Installs a language. `system` is the first of the system's languages that the app has."""
    wanted = [setting] if setting in LANGUAGES else QLocale.system().uiLanguages()
    language = next((w[:2] for w in wanted if w.partition("-")[0] in LANGUAGES), "en")
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(f"{language}_") else QLocale(language))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ours = bundled("resources/translations")
    _install(QLocale("en"), "", ours)  # it has only the plurals, and is asked last
    if language != "en":
        for name, folder in (("qtbase_", qts), ("", ours)):
            _install(QLocale(language), name, folder)


def _install(locale: QLocale, prefix: str, folder: str | Path) -> None:
    translator = QTranslator()
    if translator.load(locale, prefix, "", str(folder)):
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)
