"""Sets how many routers the packets of a library's sockets may cross.

iroh and zeroconf answer some packets before the app hears of them, such as one in an unknown QUIC
version. With a limit of one hop, no such answer gets past the router. Neither has a setting for
it, so their sockets are found among the process's open files. Windows has no list of those.
"""

import socket
from collections.abc import Collection
from contextlib import suppress

from dicepeer import system

LAN_ONLY, ANYWHERE = 1, 64

_OPTIONS = {
    socket.AF_INET: (socket.IPPROTO_IP, socket.IP_TTL),
    socket.AF_INET6: (socket.IPPROTO_IPV6, socket.IPV6_UNICAST_HOPS),
}


def limit_hops(bound: Collection[str], hops: int) -> None:
    """Applies the limit to this process's UDP sockets that are bound to these `ip:port`."""
    for file in system.this.open_files():
        with suppress(OSError):  # it is no socket, or has been closed since
            borrowed = socket.socket(fileno=file)
            try:
                if _udp_address(borrowed) in bound:
                    borrowed.setsockopt(*_OPTIONS[borrowed.family], hops)
            finally:
                borrowed.detach()


def _udp_address(candidate: socket.socket) -> str | None:
    if candidate.family not in _OPTIONS or candidate.type != socket.SOCK_DGRAM:
        return None
    ip, port, *_ = candidate.getsockname()
    return f"[{ip}]:{port}" if candidate.family == socket.AF_INET6 else f"{ip}:{port}"
