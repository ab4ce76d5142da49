"""Makes the Windows installer, by one recipe on Windows and, with Wine, on Linux."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import toolchain
import wine

from dicepeer import __version__

HERE = Path(__file__).resolve().parent
IDENTITY = os.environ.get("DICEPEER_SIGNING_IDENTITY")
"""The thumbprint of a certificate in the user's store, with which `signtool` signs on Windows."""
_TIMESTAMPS = "http://timestamp.digicert.com"


def run_windows_python(*arguments):
    """Runs the toolchain's Python, with the checkout's source on its path."""
    python = toolchain.windows_python()
    libraries, source = python.parent / "Library/bin", HERE.parent / "src"
    compiled = {"PYTHONDONTWRITEBYTECODE": ""}  # PyInstaller starts Python many times
    if sys.platform == "win32":
        # With nothing else on the PATH, no other program's libraries can be bundled by mistake.
        path = f"{libraries};{Path(os.environ['SYSTEMROOT'], 'System32')}"
        environment = os.environ | compiled | {"PATH": path, "PYTHONPATH": str(source)}
        subprocess.run([python, *arguments], env=environment, check=True)
    else:
        paths = {"WINEPATH": libraries, "PYTHONPATH": source}
        environment = compiled | {name: wine.windows_path(path) for name, path in paths.items()}
        words = (wine.windows_path(w) if isinstance(w, Path) else w for w in arguments)
        with wine.offline() as windows:
            windows.run(python, *words, environment=environment)


def package(frozen, out):
    compiler = shutil.which("makensis") or sys.exit("NSIS is needed: makensis is not on the PATH.")
    setup = out / f"dicepeer-{__version__}-windows-setup.exe"
    size = sum(file.stat().st_size for file in frozen.rglob("*") if file.is_file())
    facts = {"VERSION": __version__, "FOLDER": frozen, "KILOBYTES": size // 1024, "SETUP": setup}
    values = (f"-D{name}={value}" for name, value in facts.items())
    strictly = "-V2", "-WX", "-INPUTCHARSET", "UTF8"
    _sign(*frozen.glob("*.exe"))
    subprocess.run([compiler, *strictly, *values, HERE / "windows/installer.nsi"], check=True)
    _sign(setup)
    return setup


def _sign(*programs):
    if IDENTITY:
        how = "/sha1", IDENTITY, "/fd", "SHA256", "/tr", _TIMESTAMPS, "/td", "SHA256"
        subprocess.run(["signtool", "sign", *how, *programs], check=True)
