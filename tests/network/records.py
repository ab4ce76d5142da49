"""Run in a lab machine: prints every dicepeer record on the LAN, once there are this many.

python -m tests.network.records ADDRESS COUNT
"""

import asyncio
import json
import sys
from contextlib import suppress

from dicepeer.net.mdns import Mdns

PATIENCE = 6


async def main(address, count):
    heard, enough = [], asyncio.Event()

    def found(adverts):
        heard[:] = adverts
        if len(heard) >= int(count):
            enough.set()

    mdns = Mdns([address], found)
    with suppress(TimeoutError):
        await asyncio.wait_for(enough.wait(), PATIENCE)
    print(json.dumps({advert.name: advert.address.direct for advert in heard}))
    await mdns.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
