"""Run in a lab machine: announces many apps at once, of which every fourth has an open table."""

import asyncio
import sys

from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from dicepeer import games
from dicepeer.net.mdns import SERVICE
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert, write_advert


async def main(address, count):
    zeroconf = AsyncZeroconf()
    for number in range(1, int(count) + 1):
        table = () if number % 4 else (games.IDS[number % len(games.IDS)], 2, 1)
        advert = Advert(Address(number.to_bytes(32)), f"Guest {number}", "owl", *table)
        info = AsyncServiceInfo(
            SERVICE,
            f"app{number}.{SERVICE}",
            port=9,
            properties=write_advert(advert),
            parsed_addresses=[address],
        )
        await zeroconf.async_register_service(info, cooperating_responders=True)
        await asyncio.sleep(0.005)
    await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
