"""Which libraries the window needs on Linux, and the advice about its firewalls."""

import pytest

from dicepeer.system import linux


@pytest.fixture
def session(monkeypatch):
    """Sets up a desktop on which the libraries whose names start with `lacking` are missing."""

    def set_up(lacking, **variables):
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            monkeypatch.setenv(name, variables.get(name, ""))
        monkeypatch.setattr(linux, "_loads", lambda library: not library.startswith(lacking))
        return linux.Linux()

    return set_up


def test_wayland_needs_nothing_of_x11(session):
    system = session("libxcb", WAYLAND_DISPLAY="wayland-0", DISPLAY=":0")
    assert (system.qt_would_abort(), system.missing_packages()) == (False, [])


def test_wayland_without_its_libraries_falls_back_on_x11_if_that_is_there(session):
    assert not session("libwayland-cursor", WAYLAND_DISPLAY="w", DISPLAY=":0").qt_would_abort()
    system = session("libwayland-cursor", WAYLAND_DISPLAY="w")
    assert (system.qt_would_abort(), system.missing_packages()) == (True, ["libwayland-cursor0"])


def test_the_display_that_the_player_chose_is_the_one_that_counts(session):
    system = session("libxcb-cursor", WAYLAND_DISPLAY="w", DISPLAY=":0", QT_QPA_PLATFORM="xcb")
    assert (system.qt_would_abort(), system.missing_packages()) == (True, ["libxcb-cursor0"])
    assert not session("libxcb", DISPLAY=":0", QT_QPA_PLATFORM="offscreen").qt_would_abort()


def test_a_firewall_that_is_on_is_named_with_its_own_command(monkeypatch, tmp_path):
    monkeypatch.setattr(linux, "UFW_SETTINGS", ufw := tmp_path / "ufw.conf")
    monkeypatch.setattr(linux, "FIREWALLD_RUNNING", firewalld := tmp_path / "firewalld")
    ufw.write_text("# Set to yes to start on boot.\nENABLED=no\n")
    assert linux.Linux().check_barriers(hears_multicast=True) == []
    firewalld.mkdir()
    (found,) = linux.Linux().check_barriers(hears_multicast=False)
    assert (found.passed, "sudo firewall-cmd" in str(found.detail)) == (False, True)
    ufw.write_text("ENABLED=yes\n")
    (found,) = linux.Linux().check_barriers(hears_multicast=True)
    assert (found.passed, "sudo ufw allow" in str(found.detail)) == (True, True)


def test_starting_at_login_is_a_desktop_entry_that_names_this_very_app(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr(linux, "tray_command", lambda: ["/opt/100% $dice/app", "--tray"])
    system, entry = linux.Linux(), tmp_path / "autostart/org.dicepeer.dicepeer.desktop"
    assert not system.starts_at_login()
    system.start_at_login(True)
    assert system.starts_at_login()
    assert r'Exec="/opt/100%% \\$dice/app" "--tray"' in entry.read_text().splitlines()
    system.start_at_login(False)
    assert not entry.exists()
