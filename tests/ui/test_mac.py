"""What the window does for a Mac: its menus, and App Nap.

Off a Mac no menu is drawn, but each can be chosen.
"""

import pytest
from PySide6.QtCore import SIGNAL, QMetaObject, QObject, Qt, QUrl
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtQml import QQmlComponent, qmlEngine

from dicepeer import system
from dicepeer.files import bundled

pytestmark = pytest.mark.qt_log_ignore("No native Menu.* implementation", extend=True)


class Menus:
    def __init__(self, robot):
        self._robot = robot
        file = QUrl.fromLocalFile(bundled("ui/MacMenus.qml"))
        self._component = QQmlComponent(qmlEngine(robot.root), file)
        self._bar = self._component.createWithInitialProperties({"window": robot.root})
        assert self._bar, self._component.errorString()
        self._bar.setParent(robot.root)

    def offers(self, name):
        return self._bar.findChild(QObject, name).property("enabled")

    async def choose(self, name):
        await self._robot.until(lambda: self.offers(name))
        item = self._bar.findChild(QObject, name)
        await self._robot.input(lambda _: QMetaObject.invokeMethod(item, "triggered"))


@pytest.fixture
async def menus(robot):
    return Menus(robot)


async def test_the_apps_menus_open_its_sheets_and_settings(robot, menus):
    await menus.choose("about")
    await robot.sees("licences")
    await menus.choose("checkup")
    await robot.reads("Check again")
    await menus.choose("settings")
    await robot.until(lambda: robot.root.property("screenName") == "settings")
    assert not menus.offers("table:1")


async def test_cmd_and_a_digit_does_what_that_function_key_does(robot, menus):
    await robot.click("bots:knucklebones")
    heard = []
    (await robot.sees("announcer")).connect(SIGNAL("told(QString)"), heard.append)
    await robot.until(lambda: robot.targets)
    await robot.press(Qt.Key_F4)
    scores = heard[-1]
    heard.clear()
    await menus.choose("table:4")
    assert heard == [scores]
    await menus.choose("table:1")
    await robot.until(lambda: "Rules.qml" in robot.find("sheet").property("source").toString())
    assert not menus.offers("settings")


async def test_paste_goes_into_the_field_that_has_the_keyboard(robot, menus):
    assert not menus.offers("paste")
    QGuiApplication.clipboard().setText("Daldøs")
    robot.root.requestActivate()
    await robot.click("search")
    await menus.choose("paste")
    assert robot.root.activeFocusItem().property("text") == "Daldøs"


async def test_the_window_menu_fills_the_screen_and_leaves_it(robot, menus):
    await menus.choose("fullScreen")
    assert robot.root.visibility() == QWindow.Visibility.FullScreen
    await menus.choose("fullScreen")
    assert robot.root.visibility() == QWindow.Visibility.Windowed


async def test_the_app_stays_awake_only_while_it_is_at_a_table(robot, monkeypatch):
    asked = []
    monkeypatch.setattr(system.this, "stay_awake", asked.append)
    await robot.click("bots:knucklebones")
    await robot.sees("announcer")
    assert asked[-1] is True
    robot.window.screens.table.leave()
    await robot.until(lambda: asked[-1] is False)
