"""Names the Windows programs, for the firewall's question, the Task Manager and Open With."""

from packaging.version import Version
from PyInstaller.utils.win32 import versioninfo as info

from dicepeer import __version__

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def resource():
    numbers = (*Version(__version__).release, 0)
    texts = {
        "CompanyName": "The dicepeer authors",
        "FileDescription": "dicepeer",
        "FileVersion": __version__,
        "ProductName": "dicepeer",
        "ProductVersion": __version__,
    }
    strings = [info.StringStruct(name, text) for name, text in texts.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
