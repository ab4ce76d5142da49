"""The advice for a Mac, from answers that its firewall is known to give, and its frameworks."""

import sys
from ipaddress import ip_interface
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from dicepeer import system
from dicepeer.net import doctor
from dicepeer.system import macos

APP = "/Applications/dicepeer.app"
ON = {
    "--getglobalstate": "Firewall is enabled. (State = 1)\n",
    "--getblockall": "Firewall has block all state set to disabled.\n",
    "--getappblocked": f"Incoming connection to {APP} is permitted.\n",
}


@pytest.mark.parametrize(
    ("answers", "passed", "words"),
    [
        ({}, True, "choose Allow"),
        ({"--getglobalstate": "Firewall is disabled. (State = 0)\n"}, True, "turned off"),
        ({"--getglobalstate": "Firewall is enabled. (State = 2)\n"}, False, "Block all incoming"),
        ({"--getblockall": "Firewall has block all state set to enabled.\n"}, False, "Block all"),
        ({"--getappblocked": f"Incoming connection to {APP} is blocked.\n"}, False, "set dicepeer"),
    ],
)
def test_the_firewall_is_explained_in_the_words_of_macos(monkeypatch, answers, passed, words):
    monkeypatch.setattr(macos, "_ask_firewall", lambda flag, *_: (ON | answers)[flag])
    _, firewall = macos.MacOS().check_barriers(hears_multicast=True)
    assert (firewall.passed, words in str(firewall.detail)) == (passed, True)


@pytest.mark.parametrize("hears_multicast", [True, False])
def test_the_local_network_permission_is_named_even_where_multicast_works(
    monkeypatch, tmp_path, hears_multicast
):
    monkeypatch.setattr(macos, "FIREWALL_TOOL", str(tmp_path / "absent"))
    permission, firewall = macos.MacOS().check_barriers(hears_multicast)
    assert (permission.passed, firewall.passed) == (hears_multicast, True)
    assert "System Settings > Privacy & Security > Local Network" in str(permission.detail)


def test_a_mac_that_hears_no_multicast_is_told_of_the_permission(monkeypatch):
    monkeypatch.setattr(system, "this", macos.MacOS())
    monkeypatch.setattr(macos, "_ask_firewall", lambda flag, *_: ON[flag])
    monkeypatch.setattr(doctor, "interfaces", lambda: {"en0": [ip_interface("192.0.2.7/24")]})
    monkeypatch.setattr(doctor, "_hears_multicast", lambda _: False)
    failures = {each.check: str(each.detail) for each in doctor.check_lan() if not each.passed}
    assert "Local Network" in failures["permission"]


def test_app_nap_is_held_off_once_and_let_go_once(monkeypatch):
    process = Mock(["beginActivityWithOptions_reason_", "endActivity_"])
    foundation = SimpleNamespace(
        NSProcessInfo=SimpleNamespace(processInfo=lambda: process),
        NSActivityUserInitiatedAllowingIdleSystemSleep=0xEFFFFF,
    )
    monkeypatch.setitem(sys.modules, "Foundation", foundation)
    mac = macos.MacOS()
    for wanted in (False, True, True, False, False):
        mac.stay_awake(wanted)
    assert process.method_calls == [
        call.beginActivityWithOptions_reason_(0xEFFFFF, "At a table"),
        call.endActivity_(process.beginActivityWithOptions_reason_.return_value),
    ]
