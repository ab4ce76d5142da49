"""Run in a lab machine: the other end of the friends' trials, with no window.

`apps FOLDER ...` opens those profiles, and shows each to its friends when a line is typed.
`watch FOLDER` says when a friend comes online. `bare` is iroh alone, on the same relays.
"""

import asyncio
import sys
from pathlib import Path
from time import monotonic

import iroh

from dicepeer.app.app import App
from dicepeer.app.bot_pool import BotPool
from dicepeer.net.real import RealNetwork
from dicepeer.store.profile import Profile
from dicepeer.wire.relays import PUBLIC


def opened(folder):
    return App(Profile(Path(folder)), RealNetwork(), BotPool(apart=False))


async def apps(*folders):
    for app in (running := [*map(opened, folders)]):
        await asyncio.to_thread(input)
        print(monotonic(), flush=True)
        app.appear()
    return running


async def watch(folder):
    def tell():
        if {*app.presence.online} - seen:
            seen.update(app.presence.online)
            print(monotonic(), flush=True)

    app, seen = opened(folder), set()
    app.presence.changed.connect(tell)
    app.appear()
    return app


async def bare():
    relays = iroh.RelayMode.custom(iroh.RelayMap.empty())
    options = iroh.EndpointOptions(preset=iroh.preset_minimal(), relay_mode=relays)
    endpoint = await iroh.Endpoint.bind(options)
    for url in PUBLIC:
        await endpoint.insert_relay(iroh.RelayConfig(url=url, quic_port=7842))
    return endpoint


async def main(role, *folders):
    _running = await {"apps": apps, "watch": watch, "bare": bare}[role](*folders)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
