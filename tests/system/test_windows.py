"""What Windows' firewall settings mean for a player, and the terminal's event loop."""

import subprocess
import sys

import ifaddr
import pytest

from dicepeer import system
from dicepeer.net.interfaces import interfaces, is_vpn
from dicepeer.system.windows import Firewall, Windows, strictest_profile

PROGRAM = r"C:\Users\Zoë\AppData\Local\Programs\dicepeer\dicepeer-app.exe"
INSTALLERS = "Action=Allow|Active=TRUE|Dir=In|Protocol=17|Profile=Domain|Profile=Private"
ALLOWED_IN_PUBLIC = "Action=Allow|Active=TRUE|Dir=In|Protocol=17|Profile=Public"
REFUSED = "Action=Block|Active=TRUE|Dir=In|Protocol=17|Profile=Private"


def explain(profile, *rules, is_on=True, blocks_all=False, app=PROGRAM):
    stored = tuple(f"v2.30|{rule}|App={app}|Name=dicepeer|" for rule in rules)
    return Firewall(profile, is_on, blocks_all, stored).explain(PROGRAM)


def failures(diagnoses):
    return [each.check for each in diagnoses if not each.passed]


@pytest.mark.parametrize(
    ("profile", "rules", "failing"),
    [
        ("Private", [INSTALLERS], []),
        ("Domain", [INSTALLERS], []),
        ("Public", [INSTALLERS], ["profile", "firewall"]),
        ("Public", [ALLOWED_IN_PUBLIC, REFUSED], []),
        ("Public", ["Action=Allow|Active=TRUE|Dir=In"], []),
        ("Private", [], ["firewall"]),
        ("Private", [INSTALLERS, REFUSED], ["firewall"]),
        ("Private", [INSTALLERS, REFUSED.replace("TRUE", "FALSE")], []),
        ("Private", [INSTALLERS.replace("Dir=In", "Dir=Out")], ["firewall"]),
        ("Private", [INSTALLERS.replace("Protocol=17", "Protocol=6")], ["firewall"]),
    ],
)
def test_friends_get_in_by_a_rule_that_allows_udp_when_none_blocks_it(profile, rules, failing):
    assert failures(explain(profile, *rules)) == failing


def test_a_rule_names_its_program_in_any_case_and_by_variables(monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", r"C:\Users\Zoë\AppData\Local")
    for app in (PROGRAM.lower(), r"%LOCALAPPDATA%\Programs\dicepeer\dicepeer-app.exe"):
        assert failures(explain("Private", INSTALLERS, app=app)) == []
    assert failures(explain("Private", INSTALLERS, app=r"C:\other.exe")) == ["firewall"]


def test_each_obstacle_is_explained_in_the_words_of_windows():
    public, blocked = explain("Public")
    assert "Public network" in str(public.detail)
    assert "Settings > Network & internet" in str(public.detail)
    assert "Allow an app through firewall" in str(blocked.detail)
    (shut,) = explain("Private", INSTALLERS, blocks_all=True)
    assert (shut.passed, "Blocks all incoming connections" in str(shut.detail)) == (False, True)


def test_a_firewall_that_is_off_hides_nobody():
    assert failures(explain("Public", REFUSED, is_on=False, blocks_all=True)) == []


def test_a_virtual_switch_does_not_make_the_real_network_public():
    public, private = 0, 1
    assert strictest_profile([(public, False), (private, True)]) == "Private"
    assert strictest_profile([(private, True), (public, True)]) == "Public"
    assert strictest_profile([(private, False)]) == "Private"
    assert strictest_profile([]) is None


def test_an_unplugged_adapter_is_left_out_and_a_vpn_is_known_by_its_description(monkeypatch):
    def adapter(name, address):
        return ifaddr.Adapter("{guid}", name, [ifaddr.IP(address, 16, name)])

    listed = [adapter("TAP-Windows Adapter V9", "127.0.0.1"), adapter("Bluetooth", "169.254.7.7")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(system, "this", Windows())
    assert [(name, is_vpn(name)) for name in interfaces()] == [("TAP-Windows Adapter V9", True)]


def test_a_commands_loop_selects_and_wakes_for_a_signal_that_another_thread_takes():
    """Windows delivers Ctrl+C on a thread of its own."""
    code = """
import asyncio, signal, threading
from dicepeer.system.windows import Windows
async def idle():
    loop, heard = asyncio.get_running_loop(), asyncio.Event()
    assert isinstance(loop, asyncio.SelectorEventLoop)
    signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(heard.set))
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    await heard.wait()
Windows().prepare_command()
asyncio.run(idle())
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)


def test_a_commands_loop_wakes_for_a_thread_that_calls_while_another_is_still_waking_it():
    """The sockets here are like Wine's, which refuse a send until the one before has returned."""
    code = """
import asyncio, socket, threading, time
from dicepeer.system.windows import Windows
send, sending = socket.socket.send, threading.Lock()
def slow_send(self, data):
    if not sending.acquire(blocking=False):
        raise BlockingIOError
    sent = send(self, data)
    time.sleep(0.3)
    sending.release()
    return sent
socket.socket.send = slow_send
async def idle():
    loop, heard = asyncio.get_running_loop(), asyncio.Event()
    second = threading.Timer(0.1, loop.call_soon_threadsafe, [heard.set])
    threading.Thread(target=loop.call_soon_threadsafe, args=[second.start]).start()
    await heard.wait()
Windows().prepare_command()
asyncio.run(idle())
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
