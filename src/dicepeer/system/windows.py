"""Windows: pipes, the foreground, logging in, adapters and the firewall."""

import ctypes
import errno
import ntpath
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import BinaryIO
from uuid import UUID

from dicepeer.rules.text import translate
from dicepeer.system.base import FIREWALL, Diagnosis, System, tray_command

_ANY_PROCESS = -1
_INVALID_ARGUMENT = errno.EINVAL, None
_UDP = "17"
_SETTINGS = r"SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy"
_AT_LOGIN = r"Software\Microsoft\Windows\CurrentVersion\Run"
_GROUP_POLICY = r"SOFTWARE\Policies\Microsoft\WindowsFirewall"
_PROFILES = "Public", "Private", "Domain"
"""The kinds of network, by the numbers that Windows gives them. The strictest is first."""
_NETWORK_LIST_MANAGER = UUID("dcb00c01-570f-4a9b-8d69-199fdba5723b")
_ITS_INTERFACE = UUID("dcb00000-570f-4a9b-8d69-199fdba5723b")
_RELEASE, _GET_NETWORKS, _NEXT, _IS_ON_THE_INTERNET, _GET_CATEGORY = 2, 7, 8, 15, 18
"""The places of these methods in the interfaces of `netlistmgr.h`."""
_ANY_SERVER, _CONNECTED = 0x17, 1


class Windows(System):
    def prepare_command(self) -> None:
        if "asyncio" in sys.modules:  # the other commands start faster without it
            from dicepeer.system.windows_loop import use_selector_loops

            use_selector_loops()

    def means_no_reader(self, error: Exception) -> bool:
        """Takes an invalid argument for a closed pipe too, since Windows calls it that."""
        invalid = isinstance(error, OSError) and (error.errno, error.filename) == _INVALID_ARGUMENT
        return invalid or super().means_no_reader(error)

    def prepare_window(self) -> None:
        """Lets the open window come to the front, if this copy only hands it a link."""
        if sys.platform == "win32":
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)

    def starts_at_login(self) -> bool:
        if sys.platform == "win32":
            import winreg

            with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _AT_LOGIN) as key:
                return bool(winreg.QueryValueEx(key, "dicepeer"))
        return False

    def start_at_login(self, wanted: bool) -> None:
        if sys.platform == "win32":
            import subprocess
            import winreg

            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _AT_LOGIN) as key:
                if wanted:
                    command = subprocess.list2cmdline(tray_command())
                    winreg.SetValueEx(key, "dicepeer", 0, winreg.REG_SZ, command)
                elif self.starts_at_login():
                    winreg.DeleteValue(key, "dicepeer")

    def connect_locally(self, name: str) -> BinaryIO:
        return open(name, "r+b", buffering=0)  # noqa: PTH123 (it is a named pipe)

    def open_files(self) -> list[int]:
        """Gives none, since Windows has no list of them."""
        return []

    def is_up(self, address: str) -> bool:
        """Tries to bind the address, which an unplugged adapter keeps but cannot use."""
        import socket

        with socket.socket() as probe:  # the firewall asks nothing of TCP that does not listen
            try:
                probe.bind((address, 0))
            except OSError as error:
                return error.errno != errno.EADDRNOTAVAIL
        return True

    def check_barriers(self, hears_multicast: bool) -> list[Diagnosis]:
        """Reads the firewall's settings, since it always lets a computer hear itself."""
        profile = _network_profile()
        if profile is None:
            return []
        return Firewall.read(profile).explain(_this_program())


@dataclass(frozen=True, slots=True)
class Firewall:
    """Holds the settings of Windows Defender Firewall for one kind of network."""

    profile: str
    is_on: bool
    blocks_all: bool
    rules: tuple[str, ...]
    """Each reads like `v2.30|Action=Allow|Active=TRUE|Dir=In|Profile=Private|App=C:\\a.exe|`."""

    @classmethod
    def read(cls, profile: str) -> "Firewall":
        own_name = "Standard" if profile == "Private" else profile
        settings = {
            **_registry_values(rf"{_SETTINGS}\{own_name}Profile"),
            **_registry_values(rf"{_GROUP_POLICY}\{profile}Profile"),
        }
        stores = (_registry_values(rf"{key}\FirewallRules") for key in (_SETTINGS, _GROUP_POLICY))
        return cls(
            profile,
            is_on=bool(settings.get("EnableFirewall", True)),
            blocks_all=bool(settings.get("DoNotAllowExceptions")),
            rules=tuple(str(rule) for store in stores for rule in store.values()),
        )

    def explain(self, program: str) -> list[Diagnosis]:
        if not self.is_on:
            return [Diagnosis("firewall", True, FIREWALL, translate("doctor", "It is turned off."))]
        if self.blocks_all:
            fix = translate(
                "doctor",
                "It lets nobody in. In Windows Security > Firewall & network protection, open the "
                "active network and clear “Blocks all incoming connections”.",
            )
            return [Diagnosis("firewall", False, FIREWALL, fix)]
        if set(self._actions_for(program)) == {"Allow"}:  # a rule that blocks always wins
            found = translate("doctor", "It lets dicepeer through on this network.")
            return [Diagnosis("firewall", True, FIREWALL, found)]
        fix = translate(
            "doctor",
            "It does not let dicepeer through on this network. In Windows Security > Firewall & "
            "network protection > Allow an app through firewall, tick dicepeer.",
        )
        blocked = Diagnosis("firewall", False, FIREWALL, fix)
        return [_public_network(), blocked] if self.profile == "Public" else [blocked]

    def _actions_for(self, program: str) -> Iterator[str]:
        for rule in self.rules:
            parts = [part.partition("=") for part in rule.split("|")]
            fields = {name: value for name, _, value in parts}
            profiles = [value for name, _, value in parts if name == "Profile"] or _PROFILES
            if (
                (fields.get("Active"), fields.get("Dir")) == ("TRUE", "In")
                and fields.get("Protocol", _UDP) == _UDP
                and self.profile in profiles
                and _same_file(fields.get("App", ""), program)
            ):
                yield fields.get("Action", "")


def _public_network() -> Diagnosis:
    fix = translate(
        "doctor",
        "Windows calls this a Public network, and hides your computer on it. If you trust it, open "
        "it in Settings > Network & internet and choose “Private network”.",
    )
    return Diagnosis("profile", False, translate("doctor", "Network profile type"), fix)


def _same_file(in_a_rule: str, program: str) -> bool:
    return ntpath.normcase(ntpath.expandvars(in_a_rule)) == ntpath.normcase(program)


def strictest_profile(networks: Iterable[tuple[int, bool]]) -> str | None:
    """Takes each network's category, and whether it reaches the internet.

    Those that do not count only if none does, since WSL's virtual switch is always Public.
    """
    found = sorted((not online, category) for category, online in networks)
    return _PROFILES[found[0][1]] if found else None


def _network_profile() -> str | None:
    try:
        return strictest_profile(_connected_networks())
    except OSError:  # the Network List Service is turned off
        return None


def _connected_networks() -> Iterator[tuple[int, bool]]:
    if sys.platform != "win32":
        return
    with ExitStack() as cleanup:

        def ask(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
            kinds = [ctypes.c_int if isinstance(a, int) else ctypes.c_void_p for a in arguments]
            ctypes.WINFUNCTYPE(ctypes.HRESULT, *kinds)(method, "")(interface, *arguments)

        com, manager, networks = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
        com.CoInitialize(None)
        cleanup.callback(ctypes.windll.ole32.CoUninitialize)
        maker, interface = _NETWORK_LIST_MANAGER.bytes_le, _ITS_INTERFACE.bytes_le
        com.CoCreateInstance(maker, None, _ANY_SERVER, interface, ctypes.byref(manager))
        cleanup.callback(ask, manager, _RELEASE)
        ask(manager, _GET_NETWORKS, _CONNECTED, ctypes.byref(networks))
        cleanup.callback(ask, networks, _RELEASE)
        while True:
            network, category, online = ctypes.c_void_p(), ctypes.c_int(), ctypes.c_short()
            ask(networks, _NEXT, 1, ctypes.byref(network), ctypes.byref(ctypes.c_ulong()))
            if not network:
                return
            cleanup.callback(ask, network, _RELEASE)
            ask(network, _GET_CATEGORY, ctypes.byref(category))
            ask(network, _IS_ON_THE_INTERNET, ctypes.byref(online))
            yield category.value, bool(online)


def _registry_values(path: str) -> Mapping[str, object]:
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path) as key:
            count = winreg.QueryInfoKey(key)[1]
            return dict(winreg.EnumValue(key, index)[:2] for index in range(count))
    return {}


def _this_program() -> str:
    """Gives the program that the firewall sees.

    In a virtual environment, `sys.executable` only starts it.
    """
    return getattr(sys, "_base_executable", sys.executable)
