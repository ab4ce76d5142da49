"""Looks for what would keep two apps apart, and says what to do about each."""

import asyncio
import secrets
import socket

from dicepeer import system
from dicepeer.net.interfaces import interfaces, is_vpn
from dicepeer.net.transport import Disconnected, Endpoint, Network, reaches_a_relay
from dicepeer.protocol.crypto import SIZE, Identity
from dicepeer.rules.text import Text, translate
from dicepeer.system.base import Diagnosis
from dicepeer.wire.relays import Relays

NO_NETWORK = translate("doctor", "This computer is on no network. Connect to Wi-Fi or a cable.")

_MDNS_GROUP = "224.0.0.251"


def check_lan() -> list[Diagnosis]:
    adapters = {
        str(each.ip): name
        for name, addresses in interfaces().items()
        for each in addresses
        if each.version == 4 and not each.is_loopback
    }
    title = translate("doctor", "Network address")
    if not adapters:
        fix = translate("doctor", "This computer has none. Connect to Wi-Fi or a wired network.")
        return [Diagnosis("addresses", False, title, fix)]
    if tunnels := tuple(filter(is_vpn, adapters.values())):
        found = translate(
            "doctor", "{addresses}. A VPN ({tunnels}) may hide the LAN: pause it, or use an invite."
        )
    else:
        found = translate(
            "doctor", "{addresses}. A friend on the same network has one that starts alike."
        )
    found = found.fill(addresses=tuple(adapters), tunnels=tunnels)
    heard = any(map(_hears_multicast, adapters))
    if heard:
        detail = translate(
            "doctor", "It works here. A guest network may still block it; an invite gets past that."
        )
    else:
        detail = translate(
            "doctor", "It is blocked here. Allow UDP port 5353 in the firewall, or use an invite."
        )
    multicast = Diagnosis(
        "multicast", heard, translate("doctor", "Multicast, for finding friends"), detail
    )
    return [
        Diagnosis("addresses", True, title, found),
        multicast,
        *system.this.check_barriers(heard),
    ]


def _hears_multicast(address: str) -> bool:
    """Sends to mDNS's group on a spare port, with no hops to live, and listens for the echo."""
    interface, token = socket.inet_aton(address), secrets.token_bytes(16)
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.settimeout(1)
            probe.bind(("", 0))
            membership = socket.inet_aton(_MDNS_GROUP) + interface
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, interface)
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_TTL, 0)
            probe.sendto(token, (_MDNS_GROUP, probe.getsockname()[1]))
            return probe.recv(len(token)) == token
    except OSError:
        return False


async def check_relay(network: Network, relays: Relays) -> Diagnosis:
    """Tries the relays with a key of its own, so that they learn nothing of the player."""
    title = translate("doctor", "Relay, for invites")
    if not relays.urls:
        detail = translate(
            "doctor",
            "Turned off. A code works on the LAN, and a link wherever its addresses reach.",
        )
        return Diagnosis("relay", True, title, detail)
    try:
        endpoint = await network.bind(Identity(secrets.token_bytes(SIZE)), 0)
        screening = asyncio.create_task(_turn_callers_away(endpoint))
        try:
            endpoint.use_relays(relays.urls)
            answered, url = await reaches_a_relay(endpoint), endpoint.address.relay
        finally:
            screening.cancel()
            await asyncio.gather(screening, return_exceptions=True)
            await endpoint.close()
    except Disconnected as failure:
        return Diagnosis("relay", False, title, failure.reason)
    if answered:
        return Diagnosis("relay", True, title, translate("doctor", "{url} answers.").fill(url=url))
    return Diagnosis("relay", False, title, why_no_relay(network, endpoint))


def why_no_relay(network: Network, endpoint: Endpoint) -> Text:
    """Names the first thing that is missing on the way to a relay."""
    if not network.is_connected():
        return NO_NETWORK
    if not endpoint.finds_relays:
        return translate(
            "doctor",
            "The relay's name cannot be looked up. Check your internet connection and your relay "
            "setting.",
        )
    return translate(
        "doctor",
        "The relay cannot be reached. It may be down, or this network may block it or intercept "
        "TLS. Try another network or another relay.",
    )


async def _turn_callers_away(endpoint: Endpoint) -> None:
    """Turns every caller away, and those from outside the LAN in silence.

    Otherwise iroh would refuse them as it closes, and so answer them all.
    """
    while True:
        await (await endpoint.accept()).refuse()
