# PyInstaller's recipe for the self-contained folder, on every system.
import plistlib
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

HERE = Path(SPECPATH)
ROOT = HERE.parent
sys.path.insert(0, str(HERE))

import disk_image
import licences
import linking
import pruning

from dicepeer import __version__

engine = find_spec("bgsage") is not None
found = Analysis(
    [str(HERE / "launch.py")],
    binaries=collect_dynamic_libs("iroh"),
    datas=[
        (str(ROOT / "ui"), "dicepeer/ui"),
        (str(ROOT / "resources"), "dicepeer/resources"),
        *(collect_data_files("bgsage") if engine else ()),
    ],
    hiddenimports=[
        *collect_submodules("dicepeer"),  # games and commands are loaded by name
        *collect_submodules("zeroconf"),  # its compiled modules hide their imports
        *collect_submodules("openskill"),  # and so do these
        *(("bgsage", "bgbot_cpp") if engine else ()),
        "_cffi_backend",
    ],
    excludes=pruning.UNUSED_MODULES,
)
files = pruning.prune([*found.binaries, *found.datas])
linking.check(files)
files += licences.gather([*files, *found.pure], Path(workpath, "licences"))
code = PYZ(found.pure)
if sys.platform == "linux":
    files = [*pruning.slimmed(files, Path(workpath, "slimmed"))]
    code.dependencies = [*pruning.slimmed(code.dependencies, Path(workpath, "slimmed"))]

programs = {"dicepeer": {"console": True}}
if sys.platform == "win32":
    import windows_version

    look = {"icon": str(HERE / "windows/dicepeer.ico"), "version": windows_version.resource()}
    programs = {"dicepeer": look | {"console": True}, "dicepeer-app": look | {"console": False}}
elif sys.platform == "darwin":
    # Once it is signed, QML's compiler and the callbacks of ctypes and cffi need the entitlements.
    signing = {
        "codesign_identity": disk_image.IDENTITY or None,
        "entitlements_file": str(HERE / "macos/entitlements.plist"),
    }
    programs = {"dicepeer": signing | {"console": False}}
whole = COLLECT(
    *(
        EXE(code, found.scripts, exclude_binaries=True, name=name, **options)
        for name, options in programs.items()
    ),
    files,
    name="dicepeer",
)
if sys.platform == "darwin":
    facts = plistlib.loads((HERE / "macos/Info.plist").read_bytes())
    BUNDLE(
        whole,
        name="dicepeer.app",
        icon=str(HERE / "macos/dicepeer.icns"),
        version=__version__,
        bundle_identifier=facts["CFBundleIdentifier"],
        info_plist=facts,
    )
