"""Wraps the macOS app in a disk image, signed and notarised if the environment says by whom."""

import os
import shutil
import subprocess

from dicepeer import __version__

IDENTITY = os.environ.get("DICEPEER_SIGNING_IDENTITY")
"""A Developer ID in the keychain. With none, PyInstaller signs the app ad hoc."""
NOTARY = os.environ.get("DICEPEER_NOTARY_PROFILE")
"""A name that was given to `xcrun notarytool store-credentials`."""


def package(app, out):
    staged, image = out / "work/image", out / f"dicepeer-{__version__}-macos.dmg"
    _run("codesign", "--verify", "--deep", "--strict", app)
    shutil.rmtree(staged, ignore_errors=True)
    _run("ditto", app, staged / app.name)
    (staged / "Applications").symlink_to("/Applications")
    _run("hdiutil", "create", "-volname", "dicepeer", "-srcfolder", staged, "-ov", image)
    if IDENTITY:
        _run("codesign", "--sign", IDENTITY, "--timestamp", image)
    if IDENTITY and NOTARY:
        _run("xcrun", "notarytool", "submit", image, "--keychain-profile", NOTARY, "--wait")
        _run("xcrun", "stapler", "staple", image)  # this fails if Apple has refused it
    return image


def _run(*command):
    subprocess.run(command, check=True)
