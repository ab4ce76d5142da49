"""Rules for the QML itself."""

import re
from pathlib import Path

from PySide6.QtCore import QTranslator

from dicepeer import games
from dicepeer.gui.models.base import REGISTERED
from dicepeer.gui.table_screens import TableModel
from dicepeer.gui.window import Launcher
from dicepeer.rules.text import english, english_plurals

ROOT = Path(__file__).parents[2]
QML = {path.relative_to(ROOT).as_posix(): path.read_text() for path in ROOT.glob("ui/**/*.qml")}


def files_with(pattern):
    return sorted(name for name, source in QML.items() if re.search(pattern, source, re.MULTILINE))


def test_all_text_goes_through_the_one_label_that_reads_no_markup():
    assert files_with(r"\b(Text|TextEdit|T\.Label|T\.TextArea|T\.ToolTip) \{") == [
        "ui/controls/Label.qml"
    ]
    assert (
        files_with(r"textFormat")
        == files_with(r"textFormat: Text.PlainText")
        == ["ui/controls/Label.qml"]
    )
    assert files_with(r"import QtQuick.Controls(?!\.impl)") == []


def test_nothing_outside_a_games_own_folders_names_it():
    for game in games.IDS:
        assert all(name.startswith(f"ui/games/{game}/") for name in files_with(f'"{game}"'))
        named = [path for path in ROOT.glob("src/**/*.py") if f'"{game}"' in path.read_text()]
        folder = game.replace("-", "_")
        outside = [path for path in named if folder not in path.relative_to(ROOT).parts]
        assert outside == [ROOT / "src/dicepeer/games/__init__.py"]


def test_a_games_picture_is_found_in_one_place_since_a_match_has_none_of_its_own():
    assert files_with('"tiles/') == ["ui/controls/App.qml"]


def test_the_compiled_english_agrees_with_its_source():
    compiled = QTranslator()
    assert compiled.load(str(ROOT / "resources/translations/en.qm"))
    for context, source in english_plurals():
        for count in (1, 2):
            pattern = compiled.translate(context, source, None, count)
            assert pattern.replace("%n", str(count)) == english(context, source, count)


def test_no_file_has_the_name_of_a_control_which_would_hide_it():
    names = [Path(name).name for name in QML if not name.startswith("ui/controls/")]
    assert [name for name in names if f"ui/controls/{name}" in QML] == []


def test_no_file_has_the_name_of_an_object_from_python_which_would_hide_it():
    objects = set(REGISTERED)
    assert {Launcher.__name__, TableModel.__name__} <= objects
    assert objects.isdisjoint(Path(name).stem for name in QML)
