"""Ways to keep the window's process small."""

import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import cast

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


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


def spare_memory() -> None:
    """QML would collect its garbage in slices, which fall behind a fast game. glibc would give each
    thread a heap, and keep the memory of pictures that are gone."""
    os.environ.setdefault("QV4_GC_TIMELIMIT", "0")
    if tune := _from_glibc("mallopt"):
        tune(_M_ARENA_MAX, 1)
        tune(_M_MMAP_THRESHOLD, 128 * 1024)


def return_memory() -> None:
    """glibc keeps what is freed in the middle of its heap until it is asked for it."""
    if trim := _from_glibc("malloc_trim"):
        trim(0)


def _from_glibc(name: str) -> Callable[..., int] | None:
    return getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
