"""The real network. Its libraries load only when used, and off the thread that draws."""

import asyncio
from importlib import import_module

from dicepeer.net.doctor import check_lan
from dicepeer.net.interfaces import interfaces, is_connected
from dicepeer.net.lan import Lan
from dicepeer.net.transport import Discovery, Endpoint
from dicepeer.protocol.crypto import Identity
from dicepeer.system.base import Diagnosis


class RealNetwork:
    async def bind(self, identity: Identity, port: int, interface: str = "") -> Endpoint:
        await asyncio.to_thread(import_module, "iroh")
        from dicepeer.net.quic import QuicEndpoint

        return await QuicEndpoint.bind(identity, port, interface)

    def discovery(self) -> Discovery:
        return Lan()

    def interfaces(self) -> list[str]:
        return [*interfaces()]

    def is_connected(self) -> bool:
        return is_connected()

    async def check_lan(self) -> list[Diagnosis]:
        return await asyncio.to_thread(check_lan)
