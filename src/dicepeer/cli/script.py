"""Reads a script line by line as it arrives, however it was saved."""

import codecs
import io
import json
import re
from collections.abc import Iterator

from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate

LONGEST_LINE = 64 * 1024
_BREAK = re.compile("[\n\v\u2028\u2029]")  # word processors use the last three


def script_lines(source: io.BufferedIOBase) -> Iterator[str]:
    """Gives each line as soon as it ends, so that another program can hold a conversation."""
    chunk = source.read1()
    while len(chunk) < 4 and not chunk.endswith(b"\n") and (more := source.read1()):
        chunk += more
    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))(errors="replace")
    newlines, rest = io.IncrementalNewlineDecoder(decoder, translate=True), ""
    while chunk:
        *lines, rest = _BREAK.split(rest + newlines.decode(chunk))
        yield from lines
        if len(rest) > LONGEST_LINE:
            raise Problem(translate("cli", "This is not a script: a line is longer than 64 KiB."))
        chunk = source.read1()
    yield from _BREAK.split(rest + newlines.decode(b"", final=True))
