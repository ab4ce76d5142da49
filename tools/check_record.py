#!/usr/bin/env python3
"""A second opinion on a dicepeer record, written from docs/protocol.md. It shares no code with it.

It checks the encoding, every signature, the chain of steps, every commitment that is opened, and
works out the seat order and the public rolls. It knows no game's rules, so it cannot say whether a
move was legal, an answer true, or the right apps due. It needs `msgpack` and `cryptography`.

    check_record.py RECORD      prints JSON; the status is 0 only if every check holds
"""

import hashlib
import hmac
import json
import sys
from itertools import count
from pathlib import Path

import msgpack
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

SHOWN = 12
"""A record does not say which dice a roll had, so this many six-sided ones are given. For any
others, pass the roll's source and their total weights to `points`."""


class Unsound(Exception):
    pass


def require(holds, fault):
    if not holds:
        raise Unsound(fault)


def labelled(label, *parts):
    return msgpack.packb([f"dicepeer/{label}", *parts])


def digest(label, *parts):
    return hashlib.sha256(labelled(label, *parts)).digest()


def derive(secret, label, *parts):
    """HKDF-SHA256 with no salt, for one block."""
    key = hmac.digest(bytes(32), secret, "sha256")
    return hmac.digest(key, labelled(label, *parts) + b"\x01", "sha256")


def points(source, totals):
    draws = (int.from_bytes(digest("draw", source, number)) for number in count())
    return [next(d for d in draws if d < 2**256 - 2**256 % total) % total for total in totals]


class Check:
    def __init__(self, terms):
        self.table, self.apps = digest("table", terms), terms[5]
        self.heads, self.present = [self.table], set(range(len(self.apps)))
        self.promised, self.openings, self.seals = {}, {}, []
        self.order, self.rolls, self.sources = None, {}, {}

    def message(self, signed):
        (table, step, previous, app, body), signature = signed
        require(table == self.table and 0 <= app < len(self.apps), "a message is for another table")
        key = Ed25519PublicKey.from_public_bytes(self.apps[app][0])
        key.verify(signature, labelled("message", signed[0]))
        if body[0] == "Carry":
            self.message([[table, body[1], body[2], body[3], ["Note", *body[4]]], body[5]])
        return step, previous, app, body

    def step(self, signed):
        number, messages = len(self.heads) - 1, [self.message(each) for each in signed]
        apps, bodies = [app for _, _, app, _ in messages], [body for *_, body in messages]
        require(
            apps == sorted(self.present.intersection(apps)), f"step {number} has the wrong apps"
        )
        for step, previous, app, body in messages:
            on_log = 0 <= step <= number and self.heads[step] == previous
            require(
                on_log and (step == number or body[0] == "Note"), f"the chain breaks at {number}"
            )
            self.commitments(number, app, body)
        leavers = {app for app, body in zip(apps, bodies, strict=True) if body[0] == "Note"}
        leavers |= {body[3] for body in bodies if body[0] == "Carry"}
        head = digest("step", [each[0] for each in signed])
        if bodies[0][0] == "Vote":
            leavers = set(bodies[0][2])
            voters = self.present - leavers or self.present  # to drop all is to call the game off
            agreed = all(body == bodies[0] for body in bodies) and {*apps} == voters
            require(
                agreed and 2 * len(apps) > len(self.present), f"the drop at {number} did not pass"
            )
            head = digest("drop", number, self.heads[-1], bodies[0][2])
        elif bodies[0][0] == "Share" and not leavers:
            self.dice(number, [body[1] for body in bodies])
        self.present -= leavers
        self.heads.append(head)

    def commitments(self, number, app, body):
        kind, *fields = body
        if kind == "Share":
            step, promise = self.promised[app]
            opened = digest("commit-share", self.table, app, step, fields[0])
            require(opened == promise, f"app {app} opened a wrong share at step {number}")
        if kind in ("Opening", "Share", "Recommit"):
            self.promised[app] = number, fields[0 if kind == "Recommit" else 1]
        if kind == "Opening":
            self.openings[app] = fields
        if kind in ("Seal", "SecretPlay"):
            self.seals += [
                (app, number, seal) for seal in (fields[0] if kind == "Seal" else fields[:1])
            ]
        if kind == "Unseal":
            step = max(step for sealer, step, _ in self.seals if sealer == app)
            for salt, move in fields[0]:
                seals = (
                    (app, step, digest("commit-move", self.table, app, step, seat, salt, move))
                    for seat in range(len(self.order))
                )
                true = any(seal in self.seals for seal in seals)
                require(true, f"app {app} opened a wrong move at step {number}")

    def dice(self, number, shares):
        source = digest("roll", self.table, number, shares, b"")
        if self.order is None:
            names = [seat[0] for app in self.apps for seat in app[2]]
            picks = points(source, range(len(names), 0, -1))
            self.order = [names.pop(pick) for pick in picks]
        else:
            self.rolls[number] = [point + 1 for point in points(source, [6] * SHOWN)]
            self.sources[number] = source.hex()

    def reveal(self, app, seed, moves):
        if app not in self.openings:
            return
        promise, _, key = self.openings[app]
        own = X25519PrivateKey.from_private_bytes(derive(seed, "exchange", self.table)).public_key()
        true = digest("commit-seed", self.table, app, 0, seed) == promise
        require(true and own.public_bytes_raw() == key, f"app {app} revealed a wrong seed")
        opened = set()
        for step, seat, move in moves:
            if 0 <= step < len(self.heads):
                salt = derive(seed, "salt", step, self.heads[step], seat)
                opened.add(digest("commit-move", self.table, app, step, seat, salt, move))
        for sealer, step, seal in self.seals:
            require(sealer != app or seal in opened, f"app {app} revealed a wrong move for {step}")


def check(data):
    try:
        name, version, terms, steps, rest = record = msgpack.unpackb(data)
        require(msgpack.packb(record) == data, "it is not in the shortest encoding")
        require([name, version, type(version)] == ["dicepeer-record", 1, int], "it is not format 1")
        require(steps or rest, "nothing in it is signed")
        game, revealed = Check(terms), []
        for step in steps:
            game.step(step)
        for *_, app, body in map(game.message, rest):
            if body[0] == "Reveal":
                game.reveal(app, *body[1:])
                revealed.append(app)
    except InvalidSignature:
        return {"sound": False, "fault": "a signature is wrong"}
    except Unsound as fault:
        return {"sound": False, "fault": str(fault)}
    except (ValueError, TypeError, LookupError, msgpack.UnpackException):
        return {"sound": False, "fault": "it is not in the shape of a record"}
    found = {"head": game.heads[-1].hex(), "order": game.order, "revealed": revealed}
    return {"sound": True, **found, "rolls": game.rolls, "sources": game.sources}


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        sys.exit(__doc__)
    result = check(Path(sys.argv[1]).read_bytes())
    print(json.dumps(result))
    sys.exit(not result["sound"])
