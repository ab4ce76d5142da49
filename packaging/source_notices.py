"""Says where the source is of each bundled part that is under the MPL or the LGPL."""

import json
import platform
import re
import subprocess
import sys

_PREAMBLE = """\
These parts of dicepeer are under the Mozilla Public License (MPL) or the GNU Lesser General Public
License (LGPL). You may have the source of each, under that licence, from the address given. Their
code is unchanged. The MPL is at https://mozilla.org/MPL/2.0/, and the LGPL is in the folders
beside this file.

To use your own build of one of them, replace its files, or install it and build dicepeer again
from its source, as docs/packaging.md there describes.
"""
_QT = "https://download.qt.io/official_releases/ (in QtForPython/ and qt/)"
_KNOWN_PLACES = {"PySide6_Essentials": _QT, "shiboken6": _QT}


def write(packages, debian_packages):
    """Takes the bundled Python distributions, and the names of the bundled Debian packages."""
    parts = {part for package in packages for part in _parts_of(package)}
    notices = [
        f"{name} {version} ({terms})\n  {at}\n" for name, version, terms, at in sorted(parts)
    ]
    return "\n".join((_PREAMBLE, *notices, *_of_debian(debian_packages)))


def _parts_of(package):
    terms = package.metadata.get("License-Expression") or package.metadata.get("License") or ""
    if _asks_for_source(terms):
        links = dict(link.split(", ") for link in package.metadata.get_all("Project-URL", ()))
        place = _KNOWN_PLACES.get(package.name) or links.get("Repository") or links.get("Source")
        yield _part(package.name, package.version, terms, place)
    bills = (file for file in package.files if file.match("sboms/*.cyclonedx.json"))
    for bill in bills:
        for crate in json.loads(bill.read_binary())["components"]:
            terms = " AND ".join(each.get("expression", "") for each in crate.get("licenses", ()))
            if _asks_for_source(terms):
                links = {link["type"]: link["url"] for link in crate.get("externalReferences", ())}
                yield _part(crate["name"], crate["version"], terms, links.get("vcs"))


def _asks_for_source(terms):
    """A part that is offered under the MIT licence as well is taken under that."""
    return bool(re.search(r"\b(MPL|LGPL)", terms)) and not re.search(r"MIT OR|OR MIT", terms)


def _part(name, version, terms, place):
    if not place:
        sys.exit(f"{name} is under {terms}, and does not say where its source is.")
    return name, version, terms, place


def _of_debian(packages):
    """Names them all, since their licences are in prose."""
    if packages:
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
        line = "  apt-get source ${source:Package}=${source:Version}\n"
        listed = subprocess.check_output(["dpkg-query", "-Wf", line, *packages], text=True)
        yield f"The libraries taken from {system}, some of which are under the LGPL"
        yield "".join(sorted(set(listed.splitlines(keepends=True))))
