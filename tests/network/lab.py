"""Hosts in network namespaces on one bridge, with no way out. It needs no privilege."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from queue import Queue
from threading import Thread

ROOT = Path(__file__).parents[2]
PATIENCE = 200
DICEPEER = (sys.executable, "-m", "dicepeer")

_AS_ROOT = os.name == "posix" and os.geteuid() == 0
_NEW_USER = () if _AS_ROOT else ("--map-root-user",)
_SAME_USER = () if _AS_ROOT else ("--user", "--preserve-credentials")


@cache
def obstacle():
    """Why there can be no lab on this machine, if there cannot."""
    if missing := [tool for tool in ("unshare", "nsenter", "ip", "nft") if not shutil.which(tool)]:
        return f"the network tests need {', '.join(missing)}"
    trial = ["unshare", *_NEW_USER, "--net", "ip", "link", "add", "lan", "type", "bridge"]
    made = subprocess.run(trial, capture_output=True, text=True)
    return f"network namespaces cannot be made: {made.stderr.strip()}" if made.returncode else None


class Process(subprocess.Popen):
    """Its output is read as it comes, so that no full pipe holds up a game."""

    def __init__(self, command, **options):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._errors = Path(self._folder.name, "errors")
        with self._errors.open("w") as errors:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors}
            super().__init__(command, text=True, **pipes, **options)
        self._lines = Queue()
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.stdout:
            self._lines.put(line)
        self._lines.put("")

    @property
    def complaints(self):
        """Opens the file anew: to rewind the one that the process has would make it overwrite."""
        return self._errors.read_text(errors="replace")

    def next_line(self):
        return self._lines.get(timeout=PATIENCE)

    def next_event(self, kind, **having):
        return self.next_events(**{kind: having})[0]

    def next_events(self, **wanted):
        """The next event of each kind that has the given fields, in whatever order they come."""
        found = {}
        for event in map(json.loads, iter(self.next_line, "")):
            if (kind := event["event"]) in wanted and wanted[kind].items() <= event.items():
                found.setdefault(kind, event)
            if len(found) == len(wanted):
                return [found[kind] for kind in wanted]
        raise AssertionError(f"it ended with no {wanted.keys() - found} event: {self.complaints}")

    def type(self, line):
        print(line, file=self.stdin, flush=True)

    def finish(self, status=0):
        """The rest of its output, once it has ended with this status and no traceback."""
        output = "".join(iter(self.next_line, ""))
        assert self.wait(PATIENCE) == status, self.complaints
        assert "Traceback" not in self.complaints
        assert "unexpected error" not in self.complaints
        return output

    def events(self, status=0):
        return [json.loads(line) for line in self.finish(status).splitlines()]

    def end(self, verbose):
        self.kill()
        self.wait()
        self._reader.join(PATIENCE)
        if verbose:  # pytest shows this after a failure
            print(self.args[-9:], self.complaints, *list(self._lines.queue)[-3:])
        for file in (self.stdin, self.stdout):
            file.close()
        self._folder.cleanup()


class Machine:
    """A namespace, which lasts as long as the idle process that holds it."""

    def __init__(self, lab, home, enter=()):
        self.lab, self.environment = lab, {"DICEPEER_HOME": str(home)}
        self.environment["RUST_BACKTRACE"] = "0"  # or each of iroh's errors reads 50 MB of symbols
        unshare = ["unshare", "--net", *(() if enter else _NEW_USER)]
        self._holder = lab.start([*enter, *unshare, "sh", "-c", "echo; exec cat"])
        assert self._holder.next_line() == "\n"
        self.pid = self._holder.pid
        self.enter = ["nsenter", f"--target={self.pid}", *_SAME_USER, "--net"]
        self._resolving = []

    def ip(self, *commands):
        batch = "\n".join(commands)
        subprocess.run([*self.enter, "ip", "-batch", "-"], input=batch, text=True, check=True)

    def firewall(self, rules=""):
        """Replaces all of its nftables rules."""
        script = f"flush ruleset\n{rules}"
        subprocess.run([*self.enter, "nft", "-f", "-"], input=script, text=True, check=True)

    def count(self, packets, hook="input"):
        """Replaces its rules with one that counts these packets, and gives a way to read it."""
        self.firewall(_COUNTER % (hook, packets))

        def counted():
            listed = json.loads(self.start("nft", "--json", "list", "ruleset").finish())
            return listed["nftables"][-1]["rule"]["expr"][-1]["counter"]["packets"]

        return counted

    def resolve_names_at(self, server):
        """Each process that it starts from now on sees a `resolv.conf` of the lab's."""
        file = self.lab.folder / f"resolv-{self.pid}.conf"
        file.write_text(f"nameserver {server.address}\n")
        mounting = 'mount --bind "$0" /etc/resolv.conf && exec "$@"'
        self._resolving = ["unshare", "--mount", "sh", "-c", mounting, str(file)]

    def start(self, *command):
        environment = os.environ | self.environment
        heeding = "env", "--default-signal=INT"  # a job in the background would ignore Ctrl+C
        inside = [*self.enter, *self._resolving, *heeding]
        return self.lab.start([*inside, *map(str, command)], env=environment)

    def dicepeer(self, *arguments):
        return self.start(*DICEPEER, *arguments)


class Lab(ExitStack):
    def __init__(self, folder, *, verbose=True):
        super().__init__()
        self.folder, self._count, self._verbose = folder, 0, verbose
        self.workplace = ROOT
        """Where its processes start."""
        self.switch = Machine(self, folder)
        self.switch.ip("link add lan type bridge mcast_snooping 0", "link set lan up")

    def start(self, command, **options):
        process = Process(command, cwd=self.workplace, **options)
        self.callback(process.end, self._verbose)
        return process

    def machine(self, *, plugged_in=True):
        """Unplugged, it has no interface up, not even loopback."""
        self._count += 1
        machine = Machine(self, self.folder / f"home-{self._count}", self.switch.enter)
        machine.number = self._count
        if plugged_in:
            self.plug_in(machine)
        return machine

    def plug_in(self, machine):
        port = f"port{machine.number}"
        self.switch.ip(
            f"link add {port} type veth peer name eth0 netns {machine.pid}",
            f"link set {port} master lan up",
        )
        address = f"address add 192.168.77.{machine.number}/24 dev eth0"
        machine.ip("link set lo up", address, "link set eth0 up")
        machine.address = f"192.168.77.{machine.number}"

    def router(self, nat):
        """A home's router, whose other side is on the bridge."""
        router = self.machine()
        router.ip(
            "link add inside type bridge mcast_snooping 0",
            f"address add 10.0.{router.number}.1/24 dev inside",
            "link set inside up",
        )
        assert router.start("sh", "-c", "echo 1 >/proc/sys/net/ipv4/ip_forward").finish() == ""
        router.firewall(_ROUTER % _NATS[nat])
        return router

    def machine_behind(self, router):
        machine = self.machine(plugged_in=False)
        port, inside = f"port{machine.number}", f"10.0.{router.number}"
        machine.router, machine.address = router, f"{inside}.{machine.number}"
        router.ip(
            f"link add {port} type veth peer name eth0 netns {machine.pid}",
            f"link set {port} master inside up",
        )
        machine.ip(
            *("link set lo up", f"address add {machine.address}/24 dev eth0", "link set eth0 up"),
            f"route add default via {inside}.1",
        )
        return machine

    def home_behind(self, nat):
        """A machine behind its own router, told its public address, as a plain relay cannot."""
        machine = self.machine_behind(self.router(nat))
        machine.environment["DICEPEER_PUBLIC_IP"] = machine.router.address
        return machine

    def exposed_home(self):
        """A machine to which its router passes all UDP, so whichever port UPnP might open."""
        machine = self.home_behind("cone")
        machine.router.firewall(_FORWARDING % machine.address)
        return machine


_COUNTER = "table inet t { chain c { type filter hook %s priority 0; %s counter; }; }"
_FORWARDING = """
table ip router {
    chain prerouting {
        type nat hook prerouting priority dstnat
        iifname eth0 fib daddr type local meta l4proto udp dnat to %s
    }
    chain postrouting { type nat hook postrouting priority srcnat; oifname eth0 masquerade; }
}
"""
_NATS = {
    "cone": ("masquerade", ""),
    "symmetric": ("masquerade fully-random", ""),
    "no UDP": ("masquerade", "udp dport 53 accept; udp sport 53 accept; meta l4proto udp drop"),
}
_ROUTER = """
table ip router {
    chain postrouting { type nat hook postrouting priority srcnat; oifname eth0 %s; }
    chain input { type filter hook input priority filter; iifname eth0 ct state new drop; }
    chain forward {
        type filter hook forward priority filter;
        iifname eth0 ct state new drop
        %s
    }
}
"""
