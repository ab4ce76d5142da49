"""Says where an app may be reached. Its fields are also the body of an invite's link."""

from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address

from dicepeer.rules.tags import tagged
from dicepeer.wire.relays import is_relay

MOST_ADDRESSES = 8
_BROADCAST = ip_address("255.255.255.255")


@tagged("Address")
@dataclass(frozen=True, slots=True)
class Address:
    """Says where to call an app. Only the key proves who is there: the rest are hints."""

    key: bytes
    direct: tuple[str, ...] = ()
    """Each is written `ip:port`."""
    relay: str = ""

    def sanitized(self) -> "Address":
        """Leaves out whatever a peer has put in it that must not be dialled."""
        return Address(self.key, dialable(self.direct), self.relay if is_relay(self.relay) else "")


def dialable(addresses: Iterable[str]) -> tuple[str, ...]:
    """Gives the first few that name one machine by number, and need no scope to be dialled."""
    return tuple(filter(_is_dialable, addresses))[:MOST_ADDRESSES]


def _is_dialable(address: str) -> bool:
    host, _, port = address.rpartition(":")
    try:
        ip, number = ip_address(host.strip("[]")), int(port)
    except ValueError:
        return False
    canonical = f"[{ip}]:{number}" if ip.version == 6 else f"{ip}:{number}"
    unscoped = ip.version == 6 and (ip.is_link_local or "%" in host)
    if isinstance(ip, IPv6Address):
        ip = ip.ipv4_mapped or ip
    one_machine = not (ip.is_multicast or ip.is_unspecified or ip == _BROADCAST or unscoped)
    return address.lower() == canonical and one_machine and 0 < number < 65536
