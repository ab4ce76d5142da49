"""Chooses the language. Whatever a translation lacks is shown in English."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from dicepeer.app.settings import LANGUAGES
from dicepeer.files import bundled

_installed: list[QTranslator] = []


def speak(setting: str) -> None:
    """`system` is the first of the system's languages that the app has."""
    wanted = [setting] if setting in LANGUAGES else QLocale.system().uiLanguages()
    language = next((w[:2] for w in wanted if w.partition("-")[0] in LANGUAGES), "en")
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(f"{language}_") else QLocale(language))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ours = bundled("resources/translations")
    others = f"{qts}/qtbase_{language}", f"{qts}/qtdeclarative_{language}", f"{ours}/{language}"
    for file in (f"{ours}/en", *(others if language != "en" else ())):  # the last is asked first
        translator = QTranslator()
        if translator.load(f"{file}.qm"):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
