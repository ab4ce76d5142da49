"""Run in a lab machine: sends what iroh and zeroconf answer by themselves, and counts answers.

python -m tests.network.stranger ADDRESS PORT...
"""

import socket
import sys

UNKNOWN_QUIC_VERSION = bytes.fromhex("c0 1a2a3a4a 08 0102030405060708 00").ljust(1200, b"\0")
MDNS_QUESTION = bytes.fromhex("0001 0000 0001 0000 0000 0000") + (
    b"\x09_dicepeer\x04_udp\x05local\0" + bytes.fromhex("000c 0001")
)
SILENCE = 1.5


def answers(address, port):
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    with socket.socket(family, socket.SOCK_DGRAM) as caller:
        caller.settimeout(SILENCE)
        caller.sendto(MDNS_QUESTION if port == 5353 else UNKNOWN_QUIC_VERSION, (address, port))
        try:
            return bool(caller.recv(2000))
        except TimeoutError:
            return False


if __name__ == "__main__":
    print(*(port for port in map(int, sys.argv[2:]) if answers(sys.argv[1], port)))
