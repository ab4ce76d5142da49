"""This computer's network interfaces, and which of them are the LAN."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface

from dicepeer import system

_VPN = re.compile(
    r"^(tun|tap|wg|utun|ppp|ipsec|zt|ham\d|nordlynx|proton)"
    r"|vpn|tunnel|wireguard|wintun|tailscale|zerotier|hamachi|anyconnect",
    re.IGNORECASE,
)


def is_vpn(interface: str) -> bool:
    return _VPN.search(interface) is not None


def interfaces() -> dict[str, list[IPv4Interface | IPv6Interface]]:
    """Lists each that is up and has an IPv4 address, by the name that a person would know."""
    import ifaddr

    found = {
        adapter.nice_name: [
            ip_interface((each.ip if isinstance(each.ip, str) else each.ip[0], each.network_prefix))
            for each in adapter.ips
        ]
        for adapter in ifaddr.get_adapters()
    }
    return {
        name: ips
        for name, ips in found.items()
        if any(each.version == 4 and system.this.is_up(str(each.ip)) for each in ips)
    }


def is_connected() -> bool:
    return any(not ip.is_loopback for ips in interfaces().values() for ip in ips)


@dataclass(frozen=True, slots=True)
class Subnets:
    """The LAN: this computer's addresses on it, each with the subnet that needs no router."""

    own: tuple[IPv4Interface | IPv6Interface, ...]

    @staticmethod
    def of(chosen: str) -> "Subnets":
        """Takes the interface that the player chose or, with none, all that are not a VPN."""
        return Subnets(
            tuple(
                ip
                for name, ips in interfaces().items()
                if (name == chosen if chosen else not is_vpn(name))
                for ip in ips
            )
        )

    @property
    def addresses(self) -> list[str]:
        """Lists the addresses on the LAN: only IPv4, since an IPv6 one is often public too."""
        return sorted({str(each.ip) for each in self.own if each.version == 4})

    def holds(self, address: str) -> bool:
        """Says whether an `ip:port` is on the LAN or on this computer."""
        ip = ip_address(address.rpartition(":")[0].strip("[]"))
        return ip.is_loopback or any(ip in each.network for each in self.own)
