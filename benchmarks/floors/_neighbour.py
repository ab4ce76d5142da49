"""Run in a lab machine: announces a table when told to, or says when one is seen."""

import asyncio
import sys
from time import monotonic

from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from dicepeer.net.lan import Lan
from dicepeer.net.mdns import SERVICE
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert

running = []


def tell(*_, **__):
    print(monotonic(), flush=True)


async def main(kind, role, address):
    lan, bare = Lan(), kind == "bare" and AsyncZeroconf()
    if not bare:
        running.append(asyncio.create_task(lan.run(lambda adverts: adverts and tell())))
    elif role == "browse":
        AsyncServiceBrowser(bare.zeroconf, SERVICE, handlers=[tell])
    await asyncio.sleep(0.5)
    print("ready", flush=True)
    await asyncio.to_thread(input)
    tell()
    if bare:
        info = AsyncServiceInfo(SERVICE, f"table.{SERVICE}", port=9, parsed_addresses=[address])
        await bare.async_register_service(info)
    else:
        lan.announce(Advert(Address(bytes(32)), "Owl", "owl", "ur", 2, 1))
    await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
