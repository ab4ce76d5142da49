"""Run in a lab machine: `announce` changes its name at once, and `listen` says what it hears."""

import asyncio
import sys
from dataclasses import replace

from dicepeer.net.mdns import Mdns
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert


async def announce(address):
    mdns, advert = Mdns([address], lambda _: None), Advert(Address(bytes(32)), "Old")
    print("announcing", flush=True)
    await mdns.publish(advert)
    await mdns.publish(replace(advert, name="New"))
    print("announced", flush=True)
    await asyncio.Event().wait()


async def listen(address):
    """It first asks when its answer, with the old name, is held back until after the update."""
    print("ready", flush=True)
    await asyncio.to_thread(input)
    await asyncio.sleep(0.7)
    heard = []
    Mdns([address], heard.append)
    await asyncio.to_thread(input)
    print(*(advert.name for adverts in heard for advert in adverts), flush=True)


if __name__ == "__main__":
    asyncio.run({"announce": announce, "listen": listen}[sys.argv[1]](sys.argv[2]))
