"""Keeps the window's process small, by leaving out modules that it never uses."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import cast


@contextmanager
def standing_in(name: str, stand_in: object) -> Iterator[None]:
    """Keeps a library from loading a module, unless it is loaded. With None, its import fails."""
    loaded = name in sys.modules
    sys.modules.setdefault(name, cast(ModuleType, stand_in))
    try:
        yield
    finally:
        if not loaded:
            del sys.modules[name]
