"""Runs Windows programs on Linux, for building the installer and for testing it.

Wine 8 lacks parts of Windows 10 that Qt, Rust and numpy need. Their stand-ins go into the Wine
prefix, and never into the package.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import toolchain

_ICU = 78
_ABSENT = "mscoree", "mshtml", "winemenubuilder.exe", "winedbg.exe", "_wmi.pyd"
"""The first four would show dialogs or change the Linux desktop. Python's `_wmi` would abort."""
_COLOUR_PROFILES = (
    *("CloseColorProfile", "GetColorProfileFromHandle"),
    *("OpenColorProfileW", "WcsCreateIccProfile"),
)


class Wine:
    """Is a fresh Windows in a folder. `enter` starts each program in a network namespace."""

    def __init__(self, prefix, enter):
        self.prefix, self._enter = prefix, enter
        self.environment = {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{','.join(_ABSENT)}=;ucrtbase,mscms=n,b",
            "QSG_RHI_BACKEND": "opengl",  # Direct3D would stick on its first frame
            "LC_ALL": "C.UTF-8",
        }

    @contextmanager
    def running(self, display=""):
        stand_ins = _stand_ins()
        self.environment["DISPLAY"] = display
        self.prefix.mkdir(parents=True)
        self._quietly("wineserver", "--persistent")
        try:
            self._quietly("wine", "wineboot", "--init")
            for library in stand_ins.glob("*.dll"):
                (place := self.prefix / "drive_c/windows/system32" / library.name).unlink(True)
                shutil.copyfile(library, place)
            version = r"HKCU\Software\Wine", "/v", "Version", "/d", "win10", "/f"
            self._quietly("wine", "reg", "add", *version)
            yield self
        finally:
            self._quietly("wineserver", "--kill")

    def run(self, *command, environment):
        """Passes on what it prints through a pipe, since Python fails under Wine on a file."""
        with subprocess.Popen(
            [*self._enter, "wine", *map(str, command)],
            env=os.environ | self.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        ) as program:
            for line in program.stdout:
                print(line, end="", flush=True)
        if program.returncode:  # it has said why
            sys.exit(program.returncode)

    def _quietly(self, *command):
        """Gives it no pipe, which the services that it starts would hold open."""
        nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        environment = os.environ | self.environment
        subprocess.run([*self._enter, *command], env=environment, check=True, **nothing)


@contextmanager
def offline():
    """Gives a running Wine that has no network, and removes it afterwards."""
    new_user = () if os.geteuid() == 0 else ("--map-root-user",)
    with (
        tempfile.TemporaryDirectory() as folder,
        Wine(Path(folder, "wine"), ("unshare", "--net", *new_user)).running() as wine,
    ):
        yield wine


def windows_path(path):
    return f"Z:{path}".replace("/", "\\")


def _stand_ins():
    python = toolchain.windows_python().parent

    def make(folder):
        toolchain.install_conda_packages(folder, "--no-deps", f"icu={_ICU}")
        for name in (f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
            shutil.copyfile(folder / "Library/bin" / name, folder / name)
        shutil.copyfile(python / "ucrtbase.dll", folder / "ucrtbase.dll")  # numpy aborts on Wine's
        qt = python / "Lib/site-packages/PySide6/Qt6Core.dll"
        imports = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", qt], text=True)
        converters = sorted(set(re.findall(r"\bucnv_\w+", imports, re.IGNORECASE)))
        _link(folder / "icuuc.dll", {name: f"icuuc{_ICU}.{name}_{_ICU}" for name in converters})
        _link(folder / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
        _link(folder / "mscms.dll", dict.fromkeys(_COLOUR_PROFILES, "fail"))

    return toolchain.cached("wine-stand-ins", (python.name, _ICU, _COLOUR_PROFILES), make)


def _link(library, exports):
    """Makes a DLL whose functions each lead to another DLL's, or to `fail`, which returns 0."""
    definitions, code = library.with_suffix(".def"), library.with_suffix(".o")
    definitions.write_text("\n".join(("EXPORTS", *(f"{a} = {b}" for a, b in exports.items()), "")))
    source = b".globl fail\nfail: xor %eax, %eax\nret\n"
    subprocess.run(["x86_64-w64-mingw32-as", "-o", code], input=source, check=True)
    link = "x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library
    subprocess.run([*link, definitions, code], check=True)
