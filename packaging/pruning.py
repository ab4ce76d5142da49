"""Leaves out of the frozen folder what the app never loads, which is most of Qt."""

import re
import subprocess
import sys
from pathlib import PurePath

import icu
from linking import WINDOWS_OWN, binaries_in, links_of

UNUSED_MODULES = [
    *("hypothesis", "mypy", "pytest", "setuptools", "yaml"),
    *("_hashlib", "_ssl", "curses", "pydoc_data", "readline", "ssl", "tkinter", "unittest"),
    *("PySide6.QtDBus", "wcwidth._wcwidth_c"),
    *("numpy.f2py", "numpy.fft", "numpy.testing"),
]
QML_MODULES = re.compile(
    r"QML|QtQml(/Models|/WorkerScript)?"
    r"|QtQuick(/Layouts|/Shapes|/Templates|/Window|/Controls/impl)?"
    + ("|Qt/labs/platform" if sys.platform == "darwin" else "")
)
"""Those that `ui/` imports."""
PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\.|imageformats/(lib)?qsvg\."
    r"|platformthemes/libqxdgdesktopportal|platforminputcontexts/lib(compose|ibus)"
    r"|xcbglintegrations/|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
    r"|wayland-graphics-integration-client/libqt-plugin-wayland-egl"
)
DESKTOPS_OWN = re.compile(
    r"lib(stdc\+\+|gcc_s|mvec|X11(-xcb)?|wayland-\w+|fontconfig|freetype|expat|z)\.so"
    r"|lib(dbus-1|glib-2\.0|gthread-2\.0)\.so"
    r"|lib(Xau|Xdmcp|bsd|md|png16|pcre2-8|systemd|cap|gcrypt|gpg-error|lz4)\.so"  # theirs in turn
    r"|ucrtbase\.dll|PySide6/opengl32sw\.dll"
)
"""Every desktop has these, and Linux's graphics drivers would fail on an older copy. Windows has
a software renderer of its own."""
_QT = re.compile(r"PySide6/(?:Qt/)?(qml|plugins|translations)/(.*)")
_LIBRARY = re.compile(r"lib[^/]*\.(so[.0-9]*|dylib)|(Qt6\w+|lib(ssl|crypto)-.*)\.dll|Qt[A-Z]\w+")
_OPENED_BY_NAME = ("libpython", "libiroh")


def prune(files):
    """Takes and gives PyInstaller's entries: each a place in the folder, a source and a kind."""
    files = [entry for entry in files if is_wanted(PurePath(entry[0]).as_posix())]
    needed = _needed_libraries(files)
    kept = [entry for entry in files if not _is_library(entry[0]) or _name(entry[0]) in needed]
    frameworks = {f"{name}.framework" for name in needed}
    return [
        entry
        for entry in kept
        if all(p in frameworks for p in PurePath(entry[0]).parts if re.match(r"Qt.*\.framework", p))
    ]


def slimmed(files, folder):
    """For Linux. numpy's libraries are rewritten in a way that `strip` breaks, so they stay."""
    for place, source, kind in files:
        if kind not in ("BINARY", "EXTENSION") or re.search("numpy|PySide6(?!.*icudata)", source):
            yield place, source, kind
            continue
        (copy := folder / place).parent.mkdir(parents=True, exist_ok=True)
        if "icudata" in place:
            icu.trim(source, copy)
        else:
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            if "PATH=/" in subprocess.run(["chrpath", copy], capture_output=True, text=True).stdout:
                subprocess.run(["chrpath", "--delete", copy], check=True)  # it is the builder's
        yield place, str(copy), kind


def is_wanted(place):
    """Says so of a file by its place in the folder, before any links are followed."""
    if not (part := _QT.match(place)):
        is_source = place.endswith(".ts") and _name(place) != "en.ts"  # the terminal reads that one
        return not (is_source or DESKTOPS_OWN.match(place) or WINDOWS_OWN.fullmatch(_name(place)))
    kind, path = part.groups()
    if kind == "qml":
        return QML_MODULES.fullmatch(path.rpartition("/")[0]) and not path.endswith(".qmltypes")
    if kind == "plugins":
        return PLUGINS.match(path)
    return re.fullmatch(r"qtbase_(de|es)\.qm", path)


def _needed_libraries(files):
    """Those that an extension or a plugin links to, however indirectly."""
    binaries = binaries_in(files)
    libraries = {_name(place): source for place, source in binaries if _is_library(place)}
    needed, waiting = set(), [source for place, source in binaries if not _is_library(place)]
    while waiting:
        for name, _ in links_of(waiting.pop()):
            if _name(name) in libraries and _name(name) not in needed:
                needed.add(_name(name))
                waiting.append(libraries[_name(name)])
    return needed


def _is_library(place):
    name = _name(place)
    plugin = _QT.match(PurePath(place).as_posix())
    return bool(_LIBRARY.fullmatch(name)) and not plugin and not name.startswith(_OPENED_BY_NAME)


def _name(place):
    return PurePath(place).name
