"""All that can be known of the Mac's app without a Mac: its wheels, its promises and its Qt."""

import plistlib
import subprocess
import sys
from importlib import metadata

import licences
import pytest
import source_notices
import toolchain
from macholib.mach_o import CPU_TYPE_NAMES, LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO
from macholib.util import is_platform_file
from uv import find_uv_bin

from dicepeer.app.settings import LANGUAGES
from dicepeer.gui.loop import APP_ID
from dicepeer.net.mdns import SERVICE
from tests.network.lab import ROOT

FACTS = plistlib.loads((ROOT / "packaging/macos/Info.plist").read_bytes())
OLDEST = tuple(map(int, FACTS["LSMinimumSystemVersion"].split(".")))


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("macos")
    target = {"MACOSX_DEPLOYMENT_TARGET": FACTS["LSMinimumSystemVersion"]}
    toolchain.install_wheels(folder, toolchain.MACOS, "freeze", target)
    return folder


def oldest_macos(binary):
    """Gives what its code for Apple silicon declares, or None if it has no such code."""
    for part in MachO(str(binary), allow_unknown_load_commands=True).headers:
        if CPU_TYPE_NAMES[part.header.cputype] == "ARM64":
            for load, command, _ in part.commands:
                if load.cmd in (LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX):
                    version = command.minos if load.cmd == LC_BUILD_VERSION else command.version
                    return version >> 16, version >> 8 & 255
    return None


@pytest.mark.slow
def test_every_binary_in_the_wheels_loads_on_the_oldest_macos_that_is_claimed(wheels):
    binaries = (file for file in wheels.rglob("*") if file.is_file() and is_platform_file(file))
    needs = {file.relative_to(wheels).as_posix(): oldest_macos(file) for file in binaries}
    folders = {name.partition("/")[0] for name in needs}
    assert {"PySide6", "shiboken6", "iroh", "numpy", "cryptography", "objc"} <= folders
    assert {name: need for name, need in needs.items() if not need or need > OLDEST} == {}


@pytest.mark.slow
def test_no_wheel_would_stop_the_build_for_want_of_a_licence_or_a_source(wheels):
    packages = [*metadata.distributions(path=[str(wheels)])]
    assert any("pyobjc-framework-Cocoa" in name for name in licences.of_python_packages(packages))
    assert "PySide6_Essentials 6." in source_notices.write(packages, [])


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_the_window_works_on_the_macs_release_of_qt(wheels, tmp_path, monkeypatch):
    (qt,) = metadata.distributions(name="PySide6_Essentials", path=[str(wheels)])
    install = find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable
    subprocess.run([*install, "--target", tmp_path / "qt", f"{qt.name}=={qt.version}"], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "qt"))
    files = "tests/ui/test_app.py", "tests/ui/test_mac.py"
    tests = "-m", "pytest", "--all", "-k", "not each_verdict or waterdice or royals-die", *files
    done = subprocess.run([sys.executable, *tests], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert f"PySide6 {qt.version} " in done.stdout


def test_the_bundle_declares_what_the_app_does():
    assert FACTS["CFBundleIdentifier"] == APP_ID
    assert [f"{name}.local." for name in FACTS["NSBonjourServices"]] == [SERVICE]
    assert {*FACTS["CFBundleLocalizations"]} == {*LANGUAGES}


def test_the_readme_and_the_workflow_name_the_same_oldest_macos():
    assert f"macOS {OLDEST[0]} or later" in (ROOT / "README.md").read_text("utf-8")
    assert f"macos-{OLDEST[0]}" in (ROOT / ".github/workflows/build.yml").read_text("utf-8")
