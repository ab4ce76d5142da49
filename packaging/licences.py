"""Collects the licence of everything that goes into the frozen folder."""

import csv
import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import source_notices

HERE = Path(__file__).resolve().parent
PLACE = "dicepeer/resources/licences"
_NOTICE = re.compile(
    r"\.dist-info/(licenses/|sboms/.*(cdx|cyclonedx)|LICEN[CS]E|COPYING)", re.IGNORECASE
)
"""A bill of materials names the licence of each library within a compiled package."""
_COVERED_BY = {
    "pyobjc-core": "pyobjc-framework-Cocoa",
    "PySide6_Essentials": "Qt",
    "shiboken6": "Qt",
}
"""Their wheels for macOS hold no licence, and they share another part's."""
_PUBLIC_DOMAIN = "blessing"  # SQLite's


def gather(entries, folder):
    """Gives PyInstaller's entries for them. A bundled part with no licence stops the build."""
    shutil.rmtree(folder, ignore_errors=True)
    sources = {Path(source) for _, source, kind in entries if source and kind != "SYMLINK"}
    packages = [each for each in metadata.distributions() if _is_bundled(each, sources)]
    debian_packages = _debian_packages(sources)
    notices = {
        "dicepeer/LICENSE": HERE.parent / "LICENSE",
        "Python/LICENSE.txt": _pythons_licence(),
        **{f"Qt/{file.name}": file for file in (HERE / "qt").iterdir()},
        **of_python_packages(packages),
        **_of_conda_packages(sources),
        **_of_debian_packages(debian_packages),
    }
    for name, file in notices.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / name)
    (folder / "SOURCES.txt").write_text(source_notices.write(packages, debian_packages), "utf-8")
    return [(f"{PLACE}/{name}", str(folder / name), "DATA") for name in (*notices, "SOURCES.txt")]


def of_python_packages(packages):
    notices = {}
    for package in packages:
        own = [file for file in package.files if _NOTICE.search(file.as_posix())]
        if not own and package.name not in _COVERED_BY:
            sys.exit(f"{package.name} is bundled, and has no licence file.")
        label = f"{package.name}-{package.version}"
        notices |= {"/".join((label, *file.parts[1:])): file.locate() for file in own}
    return notices


def _is_bundled(package, sources):
    listed = csv.reader((package.read_text("RECORD") or "").splitlines())  # `files` is far slower
    files = (Path(package.locate_file(row[0])) for row in listed)
    return package.name != "dicepeer" and not sources.isdisjoint(files)


def _pythons_licence():
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(file for place in places for file in place.glob("LICENSE*.txt"))


def _of_conda_packages(sources):
    """Covers the libraries that a Python from conda-forge comes with, such as libffi."""
    notices = {}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if sources.isdisjoint(Path(sys.base_prefix, file) for file in package["files"]):
            continue
        place = Path(package["extracted_package_dir"], "info/licenses")
        own = [file for file in place.rglob("*") if file.is_file()]
        if not own and package["license"] != _PUBLIC_DOMAIN:
            sys.exit(f"{package['name']} is bundled, and has no licence file in {place}.")
        label = f"{package['name']}-{package['version']}"
        notices |= {f"{label}/{file.relative_to(place).as_posix()}": file for file in own}
    return notices


def _debian_packages(sources):
    from_debian = re.compile(r"(/usr)?/lib/[^/]+-linux-gnu/lib(?!python)")
    patterns = [f"*-linux-gnu/{file.name}" for file in sources if from_debian.match(str(file))]
    if not patterns:
        return []
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True)
    return sorted({line.partition(":")[0] for line in owners.splitlines()})


def _of_debian_packages(packages):
    if not packages:
        return {}
    notices = {f"{name}/copyright": Path("/usr/share/doc", name, "copyright") for name in packages}
    common = Path("/usr/share/common-licenses").iterdir()  # which those files refer to
    return notices | {f"common-licenses/{file.name}": file for file in common}
