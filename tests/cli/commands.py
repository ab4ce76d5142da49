"""Runs the real command line in a process of its own."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


def dicepeer(*arguments, stdin=b"", **options):
    command = [sys.executable, "-m", "dicepeer", *map(str, arguments)]
    typed = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(command, input=typed, capture_output=True, **options)
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    assert b"unexpected error" not in done.stderr, done.stderr.decode()
    out, err = (text.decode().replace(os.linesep, "\n") for text in (done.stdout, done.stderr))
    return Result(done.returncode, out, err)
