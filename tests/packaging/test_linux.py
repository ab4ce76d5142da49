"""The self-contained folder, and the .deb that is made of it."""

import json
import re
import subprocess
from pathlib import Path

import PySide6
import pytest

from dicepeer import games
from dicepeer.gui.loop import APP_ID
from dicepeer.system.linux import LIBRARIES
from tests.network.lab import ROOT
from tests.packaging.trial import AUTO, eventually

pytestmark = [pytest.mark.slow, pytest.mark.network, pytest.mark.timeout(1200)]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def deb(build):
    return build("deb", "*.deb")


@pytest.fixture
def folder(deb):
    return deb.parent / "dicepeer"


@pytest.fixture
def unpacked(deb, tmp_path):
    run("dpkg-deb", "--raw-extract", deb, tmp_path / "root")
    return tmp_path / "root"


def test_the_folder_is_under_220_mb(folder):
    assert sum(path.lstat().st_size for path in folder.rglob("*")) < 220_000_000


def test_the_folder_plays_and_opens_the_window(folder, desktop, tmp_path):
    desktop.try_out(folder / "dicepeer", tmp_path / "game.dicepeer")


@pytest.mark.parametrize("package", ["folder", "deb"])
def test_the_window_is_drawn_on_wayland_with_no_x_server(package, folder, unpacked, lab, tmp_path):
    program = folder / "dicepeer" if package == "folder" else unpacked / "usr/bin/dicepeer"
    machine, socket = lab.machine(), tmp_path / "wayland"
    machine.environment |= {"XDG_RUNTIME_DIR": str(tmp_path), "WAYLAND_DISPLAY": socket.name}
    machine.start("weston", "--backend=headless-backend.so", "--use-pixman", "--socket=wayland")
    eventually(socket.exists)
    only_wayland = "env", "--unset=DISPLAY", "--unset=QT_QPA_PLATFORM", "WAYLAND_DEBUG=client"
    window = machine.start(*only_wayland, program)
    shown = re.compile(r'(?s)xdg_toplevel.\d+\.set_app_id\("(.*?)"\).*wl_surface.\d+\.enter\(')
    eventually(lambda: shown.search(window.complaints) or window.poll() is not None)
    window.terminate()
    window.finish()
    assert shown.search(window.complaints)[1] == APP_ID
    assert not re.search(r"\.qml|qt\.qpa", window.complaints)


def test_every_expert_plays_in_the_folder(folder):
    table = "--games", "1", "--bots", "expert", "--effort", "0.01", "--seed", "1", "--json"
    for game_id in games.IDS:
        assert json.loads(run(folder / "dicepeer", "simulate", game_id, *table))["games"] == 1


def test_pruning_left_every_qml_module_that_a_screen_imports(folder):
    scanner = Path(PySide6.__file__).parent / "Qt/libexec/qmlimportscanner"
    modules = folder / "_internal/PySide6/Qt/qml"
    found = json.loads(run(scanner, "-rootPath", ROOT / "ui", "-importPath", modules))
    lacking = {each["name"] for each in found if each["type"] == "module" and "path" not in each}
    other_styles = {name for name in lacking if name.startswith("QtQuick.Controls.")}
    assert "QtQuick.Shapes" in {each.get("name") for each in found}
    assert lacking - other_styles <= {"Dicepeer", "QML", "Qt.labs.platform"}  # the last is a Mac's
    assert "not found" not in run("ldd", *(folder / "_internal/PySide6").rglob("*.so"))


def test_the_folder_has_the_licences_of_what_it_bundles(folder):
    names = " ".join(p.name for p in (folder / "_internal/dicepeer/resources/licences").iterdir())
    for part in ("Python", "Qt", "fonts", "iroh", "zeroconf", "numpy", "bgsage", "libxcb-cursor0"):
        assert part in names


def test_the_folder_says_where_the_source_of_its_mpl_and_lgpl_parts_is(folder):
    notices = (folder / "_internal/dicepeer/resources/licences/SOURCES.txt").read_text()
    for part in ("bgsage", "zeroconf", "PySide6_Essentials", "uniffi", "attohttpc"):
        assert re.search(rf"^{part} \d.*\n  https://", notices, re.MULTILINE)
    assert "apt-get source keyutils=" in notices


def test_debians_own_checks_pass(deb, unpacked):
    run("lintian", "--fail-on", "error,warning", "--allow-root", deb)
    run("desktop-file-validate", *unpacked.glob("usr/share/applications/*"))
    run("appstreamcli", "validate", "--no-net", *unpacked.glob("usr/share/metainfo/*"))


def test_the_package_names_its_libraries_and_runs_no_script_that_could_touch_a_profile(unpacked):
    control = (unpacked / "DEBIAN/control").read_text()
    assert all(package in control for package in LIBRARIES.values())
    assert {path.name for path in (unpacked / "DEBIAN").iterdir()} == {"control", "md5sums"}
    assert {path.name for path in unpacked.iterdir()} == {"DEBIAN", "usr"}


def test_the_package_opens_the_window_and_plays_the_folder_across_the_lan(
    folder, unpacked, desktop, tmp_path
):
    program = unpacked / "usr/bin/dicepeer"
    desktop.try_out(program, tmp_path / "game.dicepeer")
    host = desktop.machine().start(program, "host", "knucklebones", *AUTO)
    guest = desktop.machine().start(folder / "dicepeer", "join", "--lan", *AUTO)
    end = host.events()[-1]
    assert (end["verdict"], guest.events()[-1]) == ("verified", end)
