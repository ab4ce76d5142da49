"""The Windows installer, built, installed and used under Wine, among friends on Linux."""

import json
import re
import shutil
from contextlib import suppress
from functools import partial
from subprocess import TimeoutExpired

import pytest
from wine import windows_path

from tests.network.lab import PATIENCE, ROOT, Lab, obstacle
from tests.network.test_friends import add_each_other
from tests.packaging.desktop import EXPORT_BUTTON, JOIN_BUTTON
from tests.packaging.trial import AUTO, eventually
from tests.packaging.windows_pc import WindowsPC

pytestmark = [pytest.mark.slow, pytest.mark.network, pytest.mark.timeout(1800)]

BY_HAND = ("--relay", "none", "--json")
NAME, OTHER_NAME, CHAT = "Łukasz Ж", "Zoë 花子", "Grüße, γεια, 你好 −27%"
CLASSES = r"HKCU\Software\Classes"
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\dicepeer"
FIREWALL = r"HKLM\SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy"


@pytest.fixture(scope="module")
def setup(build):
    return build("windows", "*-setup.exe")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """These tests share one, since a fresh Windows takes a while."""
    if reason := obstacle():
        pytest.skip(reason)
    with Lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="module")
def fresh_windows(setup, lab):
    return WindowsPC(lab, setup)


@pytest.fixture
def pc(fresh_windows):
    """Has dicepeer installed, and no profile."""
    pc = fresh_windows
    if not pc.folder.exists():
        pc.install()
    yield pc
    while pc.started:
        kill(pc.started.pop())
    shutil.rmtree(pc.home, ignore_errors=True)


def kill(process):
    process.kill()
    process.wait()


def play_by_keyboard(pc, host):
    """Enter throws the dice, and K keeps the cargo."""
    for _ in range(PATIENCE * 4):
        pc.desktop.xdotool("key", "Return", "k")
        with suppress(TimeoutExpired):
            host.wait(0.25)
            break
    return host.events()[-1]


def test_the_installer_is_under_80_mb(setup):
    assert setup.stat().st_size < 80_000_000


def test_it_has_the_licences_of_pythons_own_libraries_and_nothing_of_wine(pc):
    licences = pc.folder / "_internal/dicepeer/resources/licences"
    names = " ".join(path.name for path in licences.iterdir())
    for part in ("Python", "Qt", "iroh", "zeroconf", "libffi", "vc14_runtime", "SOURCES.txt"):
        assert part in names
    libraries = " ".join(path.name.lower() for path in pc.folder.rglob("*.dll"))
    assert not re.search(r"\b(icu|bcrypt|mscms|ucrtbase)", libraries)


def test_the_window_finds_a_linux_host_and_plays_to_a_verified_end(pc, lab):
    host = lab.machine().dicepeer("host", "ship-captain-crew", "--free", *AUTO)
    host.next_event("open")
    window = pc.open_window()
    started = pc.desktop.keep_trying(lambda: pc.click(*JOIN_BUTTON), host.next_event, "started")
    assert started["seat"] in (0, 1)
    assert play_by_keyboard(pc, host)["verdict"] == "verified"
    eventually(lambda: json.loads(pc.dicepeer("profile", "--json").finish())["games"] == 1)
    assert ".qml" not in window.complaints
    assert not (pc.home / "errors.log").exists()
    assert not (pc.home.parent / "dicepeer-app").exists()


def test_a_record_and_a_link_open_in_the_running_window(pc, lab, tmp_path):
    record = tmp_path / "Würfel 游戏.dicepeer"
    shutil.copy(ROOT / "tests/fixtures/records/yacht-format-1.dicepeer", record)
    host = lab.machine().dicepeer("host", "ship-captain-crew", "--private", "--free", *AUTO)
    window = pc.open_window()
    pc.double_click(record)
    show_dialog = pc.desktop.wait_for_window, "--name", "Export record"
    dialog = pc.desktop.keep_trying(lambda: pc.click(*EXPORT_BUTTON), *show_dialog).split()[0]
    pc.desktop.xdotool("windowfocus", dialog, "key", "Escape")
    pc.double_click(host.next_event("invite")["link"])
    host.next_event("started")
    assert window.poll() is None
    kill(host)


def test_it_hosts_a_game_with_secrets_and_is_killed_and_resumed(pc, lab, tmp_path):
    host = pc.dicepeer("host", "fleets", "--private", *AUTO)
    guest = lab.machine().dicepeer("join", host.next_event("invite")["link"], *BY_HAND)
    for _ in range(4):
        guest.type(guest.next_event("move")["legal"][0])
    guest.next_event("move")
    kill(host)
    record = tmp_path / "game.dicepeer"
    host = pc.dicepeer("resume", "--record", windows_path(record), *AUTO, "--auto", "normal")
    guest.type("away")
    end = host.events()[-1]
    assert (end["verdict"], guest.events()[-1]) == ("verified", end)
    judged = json.loads(lab.machine().dicepeer("verify", "--json", record).finish())
    assert (judged["verdict"], judged["head"]) == ("verified", end["head"])


def test_a_friend_on_linux_is_seen_after_a_restart_and_joined_with_one_key(pc, lab):
    linux = lab.machine()
    own_key, _ = add_each_other(pc, linux)
    kill(pc.open_window())
    pc.open_window()
    host = linux.dicepeer("host", "ship-captain-crew", "--free", "--friend", own_key, *AUTO)
    accept = partial(pc.desktop.xdotool, "key", "F6", "Return")
    pc.desktop.keep_trying(accept, partial(host.next_event, "invitation", state="accepted"))
    assert play_by_keyboard(pc, host)["verdict"] == "verified"


def test_an_expert_plays_with_the_engine_that_is_compiled_for_windows(pc, lab, tmp_path):
    """Without the engine, the expert would judge the position otherwise than on Linux."""
    (script := tmp_path / "opening").write_text("dice 3 1\n")
    here = json.loads(lab.machine().dicepeer("hint", "backgammon", script, "--json").finish())
    there = json.loads(pc.dicepeer("hint", "backgammon", windows_path(script), "--json").finish())
    assert there[0] == here[0] | {"value": pytest.approx(here[0]["value"], abs=0.001)}
    game = pc.dicepeer("host", "shut-the-box", "--bots", "expert", *AUTO)
    assert game.events()[-1]["verdict"] == "verified"


def test_a_profile_moves_from_linux_by_backup(pc, lab, tmp_path):
    linux, backup = lab.machine(), tmp_path / "Sicherung ä.zip"
    linux.dicepeer("host", "waterdice", "--bots", "1", *AUTO).finish()
    linux.dicepeer("backup", backup).finish()
    before = json.loads(linux.dicepeer("profile", "--json").finish())
    pc.dicepeer("profile").finish()
    pc.dicepeer("restore", windows_path(backup)).finish()
    assert (json.loads(pc.dicepeer("profile", "--json").finish()), before["games"]) == (before, 1)


@pytest.mark.parametrize("way", ["dicepeer", "dicepeer_in_a_console"], ids=["pipes", "console"])
def test_names_and_chat_in_any_script_survive(pc, lab, way):
    host = lab.machine().dicepeer("host", "fleets", "--private", "--name", OTHER_NAME, *BY_HAND)
    link = host.next_event("invite")["link"]
    guest = getattr(pc, way)("join", link, "--name", NAME, "--relay", "none")
    read_until(guest, "Your move")
    guest.type(f"say {CHAT}" + ("\r" if "console" in way else ""))
    assert host.next_event("chat") == {"event": "chat", "name": NAME, "text": CHAT}
    host.type(f"say {CHAT}!")
    assert OTHER_NAME in read_until(guest, f"{CHAT}!")
    kill(host)


def read_until(process, words):
    """Gives the line that has them. A console draws some spaces by moving its cursor."""
    for line in iter(process.next_line, ""):
        if words in (shown := re.sub(r"\x1b\[1?C", " ", line)):
            return shown
    raise AssertionError(f"it never printed {words}: {process.complaints}")


def test_the_doctor_explains_a_public_network_until_a_rule_lets_the_app_through(pc):
    """Wine calls every network Public."""

    def failures(status):
        checks = json.loads(pc.dicepeer("doctor", "--relay", "none", "--json").finish(status))
        return {each["check"]: each["detail"] for each in checks if not each["ok"]}

    assert "Public network" in failures(status=1)["profile"]
    program = rf"C:\users\{pc.user.name}\AppData\Local\Programs\dicepeer\dicepeer.exe"
    rule = f"v2.30|Action=Allow|Active=TRUE|Dir=In|Protocol=17|Profile=Public|App={program}|"
    pc.start("reg", "add", rf"{FIREWALL}\FirewallRules", "/v", "test", "/d", rule, "/f").finish()
    assert failures(status=0) == {}


def test_upgrading_and_uninstalling_leave_the_profile_alone(pc):
    window = pc.open_window()
    pc.install(status=2)  # it is open
    kill(window)
    before = {file: file.read_bytes() for file in pc.home.glob("profile.sqlite3*")}
    (stale := pc.folder / "_internal/stale.dll").touch()
    (shortcut,) = pc.user.rglob("Start Menu/Programs/dicepeer.lnk")

    firewall = pc.install(WINEDEBUG="-all,fixme+netsh").complaints  # Wine's only notes its words
    assert len(re.findall("add.*action=allow.*UDP.*private,domain.*dicepeer", firewall)) == 2
    assert not stale.exists()
    assert 'dicepeer-app.exe" -- "%1"' in pc.registry(rf"{CLASSES}\dicepeer")
    assert "uninstall.exe" in pc.registry(LISTING)

    pc.start(pc.folder / "uninstall.exe", "/S").finish()
    eventually(lambda: not pc.folder.exists())
    assert not shortcut.exists()
    keys = LISTING, *(rf"{CLASSES}\{name}" for name in ("dicepeer", ".dicepeer", "dicepeer.record"))
    assert [key for key in keys if pc.registry(key)] == []
    assert before
    assert {file: file.read_bytes() for file in before} == before
