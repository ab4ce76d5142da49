"""What differs between Linux, Windows and macOS, in one file for each."""

import sys

from dicepeer.system.base import System

if sys.platform == "win32":
    from dicepeer.system.windows import Windows as _This
elif sys.platform == "darwin":
    from dicepeer.system.macos import MacOS as _This
else:
    from dicepeer.system.linux import Linux as _This

this: System = _This()
"""The system that the app is running on."""
