import asyncio

import pytest

from dicepeer.net import link as module
from dicepeer.net.link import FRAME_LIMIT, FRAMES_A_SECOND, Link
from dicepeer.net.transport import Disconnected
from dicepeer.protocol.codec import pack
from dicepeer.rules.errors import Malformed
from dicepeer.wire.versions import Incompatible
from tests.memory_network import MemoryStream


@pytest.fixture
async def ends():
    """A link, and the raw far end of its stream."""
    near, far = MemoryStream(b"far"), MemoryStream(b"near")
    near.peer, far.peer = far, near
    link = Link(near)
    yield link, far
    await link.close()


def framed(data):
    return len(data).to_bytes(4) + data


async def test_frames_survive_being_split_and_heartbeats_are_passed_over(ends):
    link, far = ends
    for byte in framed(b"one") + framed(b"") + framed(b"two"):
        await far.write(bytes([byte]))
    assert [await link.receive(), await link.receive()] == [b"one", b"two"]


async def test_a_frame_over_the_limit_is_refused_by_its_length_alone(ends):
    link, far = ends
    await far.write(framed(bytes(FRAME_LIMIT)) + (FRAME_LIMIT + 1).to_bytes(4))
    assert len(await link.receive()) == FRAME_LIMIT
    with pytest.raises(Malformed, match="64 KiB"):
        await link.receive()


@pytest.mark.parametrize(
    ("version", "told"), [(3, "You need to update"), (1, "They need to update")]
)
async def test_another_version_is_told_who_must_update(ends, version, told):
    link, far = ends
    await far.write(framed(pack(["dicepeer", version, "whatever it adds"])))
    with pytest.raises(Incompatible, match=told):
        await link.greet()


async def test_reading_slows_once_a_peer_passes_its_rate(ends, monkeypatch):
    link, far = ends
    pauses = []

    async def pause(seconds):
        pauses.append(seconds)

    await far.write(framed(b"x") * FRAMES_A_SECOND)
    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "sleep", pause)
        for _ in range(FRAMES_A_SECOND - 1):
            await link.receive()
        assert not pauses
        await link.receive()
    assert len(pauses) == 1


async def test_a_silent_peer_is_given_up(ends, monkeypatch):
    monkeypatch.setattr(module, "SILENCE", 0.01)
    with pytest.raises(Disconnected):
        await ends[0].receive()


async def test_an_idle_link_sends_heartbeats(ends, monkeypatch):
    monkeypatch.setattr(module, "HEARTBEAT", 0.01)
    link, far = ends
    link.send(b"x")
    assert [await far.read(), await far.read()] == [framed(b"x"), framed(b"")]


async def test_closing_delivers_what_was_sent(ends):
    link, far = ends
    link.send(b"last words")
    await link.close()
    assert await far.read() == framed(b"last words")
