"""`dicepeer doctor`."""

import asyncio
from argparse import Namespace

from dicepeer import system
from dicepeer.cli.output import print_json
from dicepeer.cli.profile import open_profile
from dicepeer.net.doctor import check_relay
from dicepeer.net.real import RealNetwork
from dicepeer.system.base import Diagnosis
from dicepeer.wire.relays import Relays, read_relays


def doctor(wanted: Namespace) -> int:
    with open_profile(wanted) as profile:
        relays = read_relays(wanted.relay or profile.settings.relay)
    diagnoses = [*system.this.check_display(), *asyncio.run(_check_network(relays))]
    if wanted.json:
        print_json([{"check": d.check, "ok": d.passed, "detail": str(d.detail)} for d in diagnoses])
    else:
        for each in diagnoses:
            print(f"{'ok' if each.passed else 'FIX':4} {each.title}: {each.detail}")
    return 0 if all(each.passed for each in diagnoses) else 1


async def _check_network(relays: Relays) -> list[Diagnosis]:
    network = RealNetwork()
    return [*await network.check_lan(), await check_relay(network, relays)]
