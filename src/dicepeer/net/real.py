"""Gives the real network. Each part loads only when used, and iroh off the thread that draws."""

from __future__ import annotations

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

from dicepeer.protocol.crypto import Identity
from dicepeer.system.base import Diagnosis

if TYPE_CHECKING:
    from dicepeer.net.transport import Discovery, Endpoint


class RealNetwork:
    async def bind(self, identity: Identity, port: int, interface: str = "") -> Endpoint:
        await asyncio.to_thread(import_module, "iroh")
        from dicepeer.net.quic import QuicEndpoint

        return await QuicEndpoint.bind(identity, port, interface)

    def discovery(self) -> Discovery:
        from dicepeer.net.lan import Lan

        return Lan()

    def interfaces(self) -> list[str]:
        from dicepeer.net.interfaces import interfaces

        return [*interfaces()]

    def is_connected(self) -> bool:
        from dicepeer.net.interfaces import is_connected

        return is_connected()

    async def check_lan(self) -> list[Diagnosis]:
        from dicepeer.net.doctor import check_lan

        return await asyncio.to_thread(check_lan)
