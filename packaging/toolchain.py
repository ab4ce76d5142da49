"""Fetches what the Windows and macOS builds are made of, on whichever system asks."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import pruning
from uv import find_uv_bin

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "dicepeer")
PYTHON = "3.12"
WINDOWS, MACOS = "x86_64-pc-windows-msvc", "aarch64-apple-darwin"


def cached(name, recipe, make):
    """Gives the folder that `make` fills, which is kept outside the checkout for each recipe."""
    folder = CACHE / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as unfinished:
            make(Path(unfinished, name))
            if not folder.exists():  # another build may have been quicker
                Path(unfinished, name).rename(folder)
    return folder


def windows_python():
    """Gives a Python for Windows that has the app's dependencies and PyInstaller."""

    def make(folder):
        install_conda_packages(folder, f"python={PYTHON}")
        if sys.platform != "win32":  # pip was put where Linux wants it, and `lib` would hide `Lib`
            shutil.rmtree(folder / "lib")
            shutil.rmtree(folder / "bin")
        install_wheels(packages := folder / "Lib/site-packages", WINDOWS, "freeze")
        for file in [*packages.glob("PySide6/*/**/*")]:  # PyInstaller would study each of them
            if file.is_file() and not pruning.is_wanted(file.relative_to(packages).as_posix()):
                file.unlink()

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wheels = project["dependencies"], project["optional-dependencies"]["freeze"]
    recipe = PYTHON, wheels, Path(pruning.__file__).read_bytes()
    return cached("windows-python", recipe, make) / "python.exe"


def install_conda_packages(folder, *packages):
    """Installs conda-forge's builds for Windows, since Python's own installer needs Windows."""
    source = "--platform", "win-64", "--override-channels", "--channel", "conda-forge"
    create = "micromamba", "create", "--yes", "--quiet", "--prefix", folder
    unpacked = {"CONDA_PKGS_DIRS": str(CACHE / "conda")}  # their licences are read from there
    subprocess.run([*create, *source, *packages], check=True, env=os.environ | unpacked)


def install_wheels(folder, platform, extra, environment=None):
    """Installs the app's dependencies for another system, whose markers pip would not heed."""
    target = "--python-platform", platform, "--python-version", PYTHON, "--target", folder
    wanted = "--only-binary", ":all:", "--requirements", ROOT / "pyproject.toml", "--extra", extra
    install = find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable
    subprocess.run([*install, *target, *wanted], check=True, env=os.environ | (environment or {}))
