"""Plays short sounds over one another, on a thread of its own. With no device it is silent."""

import threading
import wave
from array import array
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from queue import Empty, SimpleQueue

from dicepeer.gui.audio_device import NoDevice, playing

RESTS_AFTER = 3.0
"""Seconds of silence, after which the device is let go, so that waiting costs nothing."""
_LOUDEST = 2**15 - 1


class Speaker:
    def __init__(self) -> None:
        self.silent = False
        """There is no device."""
        self._wanted: SimpleQueue[Path | None] = SimpleQueue()
        self._samples, self._turn = array("h"), threading.Lock()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def play(self, file: Path) -> None:
        """Plays a sound that is 16-bit mono, at the device's rate."""
        if not self.silent:
            self._wanted.put(file)

    def close(self) -> None:
        self._wanted.put(None)
        self._thread.join(RESTS_AFTER)

    def _run(self) -> None:
        try:
            while (file := self._wanted.get()) and self._play_until_quiet(file):
                pass
        except NoDevice:
            self.silent = True

    def _play_until_quiet(self, first: Path) -> bool:
        """Says whether more may come."""
        with playing(self._next_samples):
            file: Path | None = first
            with suppress(Empty):
                while file:
                    self._mix(file)
                    file = self._wanted.get(timeout=RESTS_AFTER)
            return file is not None

    def _mix(self, file: Path) -> None:
        with wave.open(str(file)) as sound:
            added = array("h", sound.readframes(sound.getnframes()))
        with self._turn:
            sums = (a + b for a, b in zip_longest(self._samples, added, fillvalue=0))
            self._samples = array("h", (max(-_LOUDEST, min(_LOUDEST, each)) for each in sums))

    def _next_samples(self, count: int) -> bytes:
        with self._turn:
            chunk, self._samples = self._samples[:count], self._samples[count:]
        return chunk.tobytes()
