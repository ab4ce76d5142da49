"""Run in a lab machine: a DNS server for the names that it is given.

python -m tests.network.name_server NAME=ADDRESS...
"""

import socket
import struct
import sys

_HEADER, _TYPE_A = 12, 1
_ANSWERED, _NO_SUCH_NAME = 0x8180, 0x8183


def answer(query, addresses):
    labels, at = [], _HEADER
    while length := query[at]:
        labels.append(query[at + 1 : at + 1 + length].decode().lower())
        at += 1 + length
    address, kind = addresses.get(".".join(labels)), int.from_bytes(query[at + 1 : at + 3])
    record = b""
    if address and kind == _TYPE_A:
        record = struct.pack("!HHHIH", 0xC000 | _HEADER, kind, 1, 60, 4) + socket.inet_aton(address)
    counts = struct.pack("!5H", _ANSWERED if address else _NO_SUCH_NAME, 1, bool(record), 0, 0)
    return query[:2] + counts + query[_HEADER : at + 5] + record


def serve(addresses):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as server:
        server.bind(("", 53))
        print("ready", flush=True)
        while True:
            query, asker = server.recvfrom(4096)
            server.sendto(answer(query, addresses), asker)


if __name__ == "__main__":
    serve(dict(word.split("=") for word in sys.argv[1:]))
