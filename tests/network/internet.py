"""Stand-ins for the public relays: their real names, TLS and address discovery, in a closed lab.

The app runs unchanged and with no flag. iroh trusts only the roots that are built into it, so each
home loads a scratch copy of iroh in which the lab's root has taken the place of one of those.
"""

import os
import shutil
import sys
from datetime import UTC, datetime, timedelta
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from dicepeer.wire.relays import PUBLIC

NAMES = {url: urlsplit(url).hostname.rstrip(".") for url in PUBLIC}

_BUILT_IN_ROOT = b"ISRG Root X2"
"""The end of its subject, which is 79 bytes long."""
_LAB_ROOT = x509.Name.from_rfc4514_string("CN=The lab root,O=The closed network of the tests.,C=US")
"""As long as the other, so that it fits in its place."""
_RELAY_SETTINGS = """
http_bind_addr = "0.0.0.0:80"
enable_quic_addr_discovery = true
enable_metrics = false

[tls]
cert_mode = "Manual"
manual_cert_path = "{folder}/relay.crt"
manual_key_path = "{folder}/relay.key"
"""
_NO_QUICK_PROBE = (
    "table ip t { chain c { type filter hook input priority 0; udp dport 7842 drop; }; }"
)
_WAIT_FOR_PORT = """
import socket, sys, time
while socket.socket().connect_ex(("127.0.0.1", int(sys.argv[1]))):
    time.sleep(0.05)
"""


def start_official_relay(machine, port, *flags):
    relay = machine.start(os.environ["DICEPEER_TEST_RELAY"], *flags)
    machine.start(sys.executable, "-c", _WAIT_FOR_PORT, port).finish()
    return relay


class Internet:
    """A name server and the four relays, each on a machine of its own. None runs until started."""

    def __init__(self, lab):
        self._lab, self._folder = lab, lab.folder / "internet"
        self._folder.mkdir()
        self._machines = {url: lab.machine() for url in PUBLIC}
        self._relays = {}
        self.name_server = lab.machine()
        root = ec.generate_private_key(ec.SECP384R1())
        _copy_iroh_trusting(root, self._folder / "packages")
        _write_certificate(root, self._folder)
        (self._folder / "relay.toml").write_text(_RELAY_SETTINGS.format(folder=self._folder))

    def start_name_server(self):
        names = (f"{NAMES[url]}={machine.address}" for url, machine in self._machines.items())
        server = self.name_server.start(sys.executable, "-m", "tests.network.name_server", *names)
        assert server.next_line() == "ready\n"
        return server

    def start_relays(self, urls=PUBLIC):
        settings = "--config-path", self._folder / "relay.toml"
        for url in urls:
            self._machines[url].ip("link set eth0 up")
            self._relays[url] = start_official_relay(self._machines[url], 443, *settings)

    def make_nearest(self, url):
        """The others answer only iroh's slower probe, by HTTPS, for as long as this one runs."""
        for other in self._machines.keys() - {url}:
            self._machines[other].firewall(_NO_QUICK_PROBE)

    def stop_relay(self, url):
        """Its machine falls silent too, as one does that has lost its power."""
        for machine in self._machines.values():
            machine.firewall()
        self._machines[url].ip("link set eth0 down")
        self._relays.pop(url).kill()

    def home(self, nat="cone", *, trusting=True):
        """Without `trusting`, it sees the relays as it would on a network that intercepts TLS."""
        machine = self._lab.machine_behind(self._lab.router(nat))
        machine.resolve_names_at(self.name_server)
        if trusting:
            paths = str(self._folder / "packages"), os.environ.get("PYTHONPATH")
            machine.environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        return machine


def _copy_iroh_trusting(root, folder):
    """A built-in root is its subject and then its key, each without its outer DER header."""
    package = shutil.copytree(Path(find_spec("iroh").origin).parent, folder / "iroh")
    [library] = package.glob("*.so")
    key = root.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)[2:]
    subject, code = _LAB_ROOT.public_bytes()[2:], library.read_bytes()
    assert len(subject) == 79
    kind_of_key = key[:18]
    at = code.index(_BUILT_IN_ROOT + kind_of_key) + len(_BUILT_IN_ROOT)
    library.write_bytes(code[: at - len(subject)] + subject + key + code[at + len(key) :])


def _write_certificate(root, folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder()
        .subject_name(x509.Name.from_rfc4514_string("CN=A relay of the lab"))
        .issuer_name(_LAB_ROOT)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName(map(x509.DNSName, NAMES.values())), False)
        .sign(root, hashes.SHA384())
    )
    (folder / "relay.crt").write_bytes(certificate.public_bytes(Encoding.PEM))
    (folder / "relay.key").write_bytes(
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
