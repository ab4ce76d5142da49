"""Builds what people install. It runs in an environment that has the project's `build` extra."""

import argparse
import subprocess
import sys
from pathlib import Path

import debian
import disk_image
import installer

from dicepeer import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


def run(*command):
    subprocess.run([str(word) for word in command], check=True)


def wheel(out):
    """By way of the source archive, which is thereby tested too."""
    run(sys.executable, "-m", "build", "--outdir", out, ROOT)
    return next(out.glob(f"dicepeer-{__version__}-*.whl"))


def folder(out):
    run(sys.executable, *_freezing(out))
    return out / "dicepeer"


def deb(out):
    return debian.package(folder(out), out)


def windows(out):
    work = out / "work/windows"
    installer.run_windows_python(*_freezing(work))
    return installer.package(work / "dicepeer", out)


def macos(out):
    folder(out)
    return disk_image.package(out / "dicepeer.app", out)


def _freezing(out):
    """Gives the arguments with which a Python freezes the app into `out`."""
    places = "--distpath", out, "--workpath", out / "work"
    return (
        "-m",
        "PyInstaller",
        *places,
        "--noconfirm",
        "--log-level",
        "WARN",
        HERE / "dicepeer.spec",
    )


BUILDS = {build.__name__: build for build in (wheel, folder, deb, windows, macos)}
ONLY_ON = {"deb": ["linux"], "windows": ["linux", "win32"], "macos": ["darwin"]}


def main():
    parser = argparse.ArgumentParser(prog="packaging/build", description=__doc__)
    parser.add_argument("what", choices=BUILDS)
    parser.add_argument("out", nargs="?", type=Path, default=ROOT / "dist", metavar="FOLDER")
    wanted = parser.parse_args()
    if sys.platform not in ONLY_ON.get(wanted.what, [sys.platform]):
        parser.error(f"{wanted.what} cannot be built on this system")
    print(BUILDS[wanted.what](wanted.out.resolve()))


if __name__ == "__main__":
    main()
