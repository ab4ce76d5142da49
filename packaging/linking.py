"""Stops the build if a binary links to a library that is neither bundled nor the system's own.

PyInstaller only warns of one, and the app would then fail on a player's computer.
"""

import re
import sys
from functools import cache
from pathlib import PurePath

from PyInstaller.depend.bindepend import get_imports

WINDOWS_OWN = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|combase|comctl32|comdlg32|crypt32"
    r"|d3d(9|11|12)|dnsapi|dwmapi|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|mscms"
    r"|netapi32|ntdll|ole32|oleaut32|propsys|rpcrt4|secur32|setupapi|shell32|shlwapi"
    r"|uiautomationcore|user32|userenv|uxtheme|version|winhttp|winmm|ws2_32|wtsapi32)\.dll",
    re.IGNORECASE,
)
"""All are in Windows 10. They are listed, since the builder's computer has many more."""
_OPENED_BY_NAME = "iroh_ffi"

links_of = cache(get_imports)
"""Gives the name of each library that a binary links to, and where the builder has it."""


def binaries_in(files):
    return [(place, source) for place, source, kind in files if kind in ("BINARY", "EXTENSION")]


def check(files):
    """Takes PyInstaller's entries: each a place in the folder, a source and a kind."""
    bundled = {PurePath(place).name.lower() for place, _, _ in files}
    missing = [
        f"{name}, which {place} needs"
        for place, source in binaries_in(files)
        for name, found in sorted(links_of(source))
        if PurePath(name).name.lower() not in bundled and not _is_the_systems(name, found)
    ]
    if not any(_OPENED_BY_NAME in name for name in bundled if not name.endswith(".py")):
        missing.append(f"{_OPENED_BY_NAME}, which iroh needs")
    if missing:
        sys.exit("\n  ".join(("These libraries are missing:", *missing)))


def _is_the_systems(name, found):
    if sys.platform == "win32":
        return bool(WINDOWS_OWN.fullmatch(name))
    if sys.platform == "darwin":
        return name.startswith(("/System/Library/", "/usr/lib/"))
    return bool(found) and found.startswith(("/lib", "/usr/lib"))
