"""Wraps the frozen folder as a .deb, which takes the system's libraries from their packages."""

import gzip
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

from dicepeer import __version__
from dicepeer.gui.loop import APP_ID
from dicepeer.system.linux import LIBRARIES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
MAINTAINER = os.environ.get("DEBMAINTAINER", "The dicepeer authors <dicepeer@example.org>")
APP = "usr/lib/dicepeer"
FILES = {
    f"usr/share/applications/{APP_ID}.desktop": HERE / "linux/dicepeer.desktop",
    f"usr/share/metainfo/{APP_ID}.metainfo.xml": HERE / "linux/metainfo.xml",
    f"usr/share/mime/packages/{APP_ID}.xml": HERE / "linux/mime.xml",
    f"usr/share/icons/hicolor/scalable/apps/{APP_ID}.svg": ROOT / "resources/art/icon.svg",
    f"usr/share/icons/hicolor/256x256/apps/{APP_ID}.png": ROOT / "resources/art/icon.png",
    "usr/share/doc/dicepeer/copyright": HERE / "linux/copyright",
    "usr/share/lintian/overrides/dicepeer": HERE / "linux/lintian-overrides",
}


def package(frozen, out):
    work = out / "work/deb"
    shutil.rmtree(work, ignore_errors=True)
    root = work / "debian/dicepeer"
    shutil.copytree(frozen, root / APP, symlinks=True)
    _drop_system_libraries(root / APP / "_internal")
    for place, source in FILES.items():
        _write(root / place, source.read_bytes())
    (root / "usr/bin").mkdir()
    (root / "usr/bin/dicepeer").symlink_to("../lib/dicepeer/dicepeer")
    facts = {
        "version": __version__,
        "maintainer": MAINTAINER,
        "date": _output("date", "--rfc-email"),
        "architecture": _output("dpkg", "--print-architecture"),
        "size": _output("du", "--summarize", "--apparent-size", root).split()[0],
        "depends": _dependencies(work, root),
    }
    for place, name in (("doc/dicepeer/changelog", "changelog"), ("man/man1/dicepeer.1", "man")):
        _write(root / f"usr/share/{place}.gz", gzip.compress(_filled(name, facts), mtime=0))
    _write(root / "DEBIAN/md5sums", _checksums(root))
    _write(root / "DEBIAN/control", _filled("control", facts))
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == root / APP / "dicepeer" else 0o644)
    deb = out / f"dicepeer_{__version__}_{facts['architecture']}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, deb)
    return deb


def _drop_system_libraries(internal):
    """The system's own copies get its security updates."""
    listed = _output(shutil.which("ldconfig", path="/sbin:/usr/sbin"), "--print-cache")
    known = set(re.findall(r"^\s+(\S+) \(", listed, re.MULTILINE))
    for file in internal.glob("lib*.so*"):
        if file.name in known and not (file.is_symlink() or file.name.startswith("libpython")):
            file.unlink()


def _dependencies(work, root):
    _write(work / "debian/control", b"Source: dicepeer\n\nPackage: dicepeer\nArchitecture: any\n")
    (root / "DEBIAN").mkdir()
    linked = [root / APP / "dicepeer", *(f for f in root.rglob("*.so*") if not f.is_symlink())]
    private = {f"-l{file.parent}" for file in linked}
    command = "dpkg-shlibdeps", "-O", "--ignore-missing-info", "--warnings=0", *private, *linked
    found = _output(*command, cwd=work).partition("=")[2].split(", ")
    named = {each.split()[0] for each in found}
    return ", ".join(sorted([*found, *set(LIBRARIES.values()) - named]))


def _checksums(root):
    files = sorted(f for f in (root / "usr").rglob("*") if f.is_file() and not f.is_symlink())
    sums = (hashlib.md5(f.read_bytes(), usedforsecurity=False).hexdigest() for f in files)
    lines = (f"{digest}  {f.relative_to(root)}\n" for digest, f in zip(sums, files, strict=True))
    return "".join(lines).encode()


def _filled(name, facts):
    return Template((HERE / "linux" / name).read_text("utf-8")).substitute(facts).encode()


def _write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _output(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    return sys.exit(done.stderr) if done.returncode else done.stdout.strip()
