"""Finds the QML and the resources, in an installed package or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def bundled(path: str) -> Path:
    """Gives the place of a file or folder under `ui/` or `resources/`."""
    installed = (_PACKAGE / "resources").is_dir()
    return (_PACKAGE if installed else _PACKAGE.parents[1]) / path
