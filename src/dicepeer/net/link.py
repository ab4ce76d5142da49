"""Carries frames over a stream, as a four-byte length and then msgpack.

An empty frame is a keep-alive. A link that no room uses is idle: it sends none, but answers them,
and leaves it to QUIC to notice a peer that has gone.
"""

import asyncio
from contextlib import suppress

from dicepeer.net.transport import Disconnected, Stream
from dicepeer.protocol.codec import pack, unpack
from dicepeer.rules.errors import Malformed
from dicepeer.rules.text import translate
from dicepeer.wire.reach import Route
from dicepeer.wire.versions import LINK_VERSION, must_update

FRAME_LIMIT = 64 * 1024
NESTING_LIMIT = 16
"""For the greeting. Every later frame must have the exact shape of its kind, which is shallower."""
FRAMES_A_SECOND = 2000
BACKLOG_LIMIT = 80 * 1024 * 1024
"""Room for the longest record. A peer that lets more pile up is not reading."""

HEARTBEAT = 7.0
"""Seconds of sending nothing before a keep-alive. QUIC resends a lost one, so one is enough."""
SILENCE = 12.0
"""Seconds of hearing nothing before the link is given up."""
FAREWELL = 2.0

_HEADER = 4
_STILL_HERE = pack(None)


def _nesting(values: list[object]) -> int:
    depth = 1
    while arrays := [value for value in values if isinstance(value, tuple)]:
        values, depth = [item for array in arrays for item in array], depth + 1
    return depth


class Link:
    def __init__(self, stream: Stream) -> None:
        self.key = stream.key
        self._stream = stream
        self._received = bytearray()
        self._unsent = bytearray()
        self._pending = asyncio.Event()
        self._closing = self._idle = False
        self._silence: asyncio.Timeout | None = None
        self._now = asyncio.get_running_loop().time
        self._second, self._frames = self._now(), 0
        self._writer = asyncio.create_task(self._write())

    @property
    def route(self) -> Route | None:
        return self._stream.route

    @property
    def nearby(self) -> bool:
        return self._stream.nearby

    def set_idle(self, idle: bool) -> None:
        if idle != self._idle:
            self._idle = idle
            self._pending.set()
            if self._silence and not self._silence.expired():
                self._silence.reschedule(None if idle else self._now() + SILENCE)

    async def greet(self) -> None:
        """Exchanges the first frames, whose shape must never change. Raises `Incompatible`."""
        self.send(pack(("dicepeer", LINK_VERSION)))
        match unpack(await self.receive()):
            case ("dicepeer", int(version), *rest) if _nesting(rest) <= NESTING_LIMIT:
                if version != LINK_VERSION:
                    raise must_update(LINK_VERSION, version)
            case _:
                raise Malformed(translate("net", "That is not a dicepeer app."))

    def send(self, frame: bytes) -> None:
        """Queues a frame and never waits, so one slow peer holds up nobody."""
        self._unsent += len(frame).to_bytes(_HEADER) + frame
        self._pending.set()
        if len(self._unsent) > BACKLOG_LIMIT:
            self.abort()

    async def receive(self) -> bytes:
        while True:
            length = int.from_bytes(await self._take(_HEADER))
            if length > FRAME_LIMIT:
                raise Malformed(translate("net", "A frame was larger than 64 KiB."))
            frame = await self._take(length)
            await self._pace()
            if not frame and self._idle:
                self.send(_STILL_HERE)
            elif frame not in (b"", _STILL_HERE):
                return frame

    def abort(self) -> None:
        self._unsent.clear()
        self._writer.cancel()
        self._stream.close()

    async def close(self) -> None:
        """Waits briefly for the peer to have all that was sent."""
        self._closing = True
        self._pending.set()
        try:
            await asyncio.wait([self._writer], timeout=FAREWELL)
        finally:
            self.abort()

    async def _take(self, count: int) -> bytes:
        while len(self._received) < count:
            try:
                async with asyncio.timeout(None if self._idle else SILENCE) as self._silence:
                    self._received += await self._stream.read()
            except TimeoutError:
                raise Disconnected from None
            finally:
                self._silence = None
        taken = bytes(self._received[:count])
        del self._received[:count]
        return taken

    async def _pace(self) -> None:
        self._frames += 1
        if self._frames >= FRAMES_A_SECOND:
            await asyncio.sleep(self._second + 1 - self._now())
            self._second, self._frames = self._now(), 0

    async def _write(self) -> None:
        with suppress(Disconnected):
            while self._unsent or not self._closing:
                if self._unsent:
                    data = bytes(self._unsent[:FRAME_LIMIT])
                    del self._unsent[:FRAME_LIMIT]
                    await self._stream.write(data)
                    continue
                self._pending.clear()
                try:
                    async with asyncio.timeout(None if self._idle else HEARTBEAT):
                        await self._pending.wait()
                except TimeoutError:
                    self.send(b"")
            await self._stream.finish()
