"""Opens the sound card through miniaudio's C interface.

The `miniaudio` module above that imports numpy and urllib, which would add 20 MB to every table.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from _miniaudio import ffi, lib

RATE = 22050
BACKENDS = [lib.ma_backend_wasapi, lib.ma_backend_coreaudio, lib.ma_backend_pulseaudio]
if Path("/dev/snd").exists():  # with no card, ALSA prints pages of errors
    BACKENDS.append(lib.ma_backend_alsa)
_BUFFER_MS = 40
_NAME = ffi.new("char[]", b"dicepeer")


class NoDevice(Exception):
    """This computer cannot play a sound."""


@contextmanager
def playing(next_samples: Callable[[int], bytes]) -> Iterator[None]:
    """Plays 16-bit mono at `RATE`, asking on another thread for at most so many samples."""
    lib.init_miniaudio()
    context, context_config = ffi.new("ma_context *"), lib.ma_context_config_init()
    context_config.pulse.pApplicationName = _NAME
    device, config = ffi.new("ma_device *"), lib.ma_device_config_init(lib.ma_device_type_playback)
    config.playback.format, config.playback.channels = lib.ma_format_s16, 1
    config.sampleRate, config.periodSizeInMilliseconds = RATE, _BUFFER_MS
    source = ffi.new_handle(next_samples)
    config.dataCallback, config.pUserData = lib._internal_data_callback, source
    with ExitStack() as opened:
        _check(lib.ma_context_init(BACKENDS, len(BACKENDS), ffi.addressof(context_config), context))
        opened.callback(lib.ma_context_uninit, context)
        _check(lib.ma_device_init(context, ffi.addressof(config), device))
        opened.callback(lib.ma_device_uninit, device)
        _check(lib.ma_device_start(device))
        yield


def _check(result: int) -> None:
    if result != lib.MA_SUCCESS:
        raise NoDevice


def _fill(device: Any, output: Any, _input: Any, count: int) -> None:
    samples = ffi.from_handle(device.pUserData)(count)
    ffi.memmove(output, samples, len(samples))


ffi.def_extern(name="_internal_data_callback")(_fill)
