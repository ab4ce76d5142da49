from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicepeer.protocol.codec import codec, pack, unpack
from dicepeer.protocol.plaintext import plain
from dicepeer.rules.errors import Malformed
from dicepeer.rules.tags import tagged
from dicepeer.wire.frames import ENVELOPES


class Colour(Enum):
    RED = 1


@tagged("Dot")
@dataclass(frozen=True)
class Dot:
    colour: Colour


@dataclass(frozen=True)
class Shape:
    sides: tuple[int, ...]
    mark: Dot | None


def test_a_value_is_the_array_that_the_docs_describe():
    shape, encoded = Shape((3, 300), Dot(Colour.RED)), b"\x92\x92\x03\xcd\x01\x2c\x92\xa3Dot\x01"
    assert codec(Shape).encode(shape) == encoded
    assert codec(Shape).decode(encoded) == shape


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"", id="nothing"),
        pytest.param(b"\x92\x91\xcc\x03\xc0", id="a small number in a long form"),
        pytest.param(b"\x92\x90\xc0\x00", id="a byte too many"),
        pytest.param(pack([[True], None]), id="a truth for a number"),
        pytest.param(pack([[1.0], None]), id="a fraction"),
        pytest.param(pack([[], ["Dot", True]]), id="a truth for an enum"),
        pytest.param(pack([[], ["Dot", 2]]), id="no such member"),
        pytest.param(pack([[], ["Shape", [], None]]), id="no such kind"),
        pytest.param(pack([[], None, None]), id="a field too many"),
        pytest.param(pack({"sides": []}), id="a map"),
        pytest.param(b"\x91" * 17 + b"\xc0", id="nested past 16"),
        pytest.param(b"\x91" * 5000 + b"\xc0", id="nested past the parser's stack"),
        pytest.param(b"\xdd\x7f\xff\xff\xff" * 500, id="lengths that are not there"),
        pytest.param(b"\x92\x90\xa1\xff", id="text that is not UTF-8"),
    ],
)
def test_any_other_encoding_is_refused(data):
    with pytest.raises(Malformed):
        codec(Shape).decode(data)


PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 2**63) | st.binary() | st.text() | st.floats(),
    lambda parts: st.lists(parts, max_size=5),
)
KINDS = st.sampled_from(["join", "lobby", "ready", "messages", "status", "chat", "goodbye"])


@given(
    st.binary()
    | st.builds(lambda kind, rest: pack([b"room", [kind, *rest]]), KINDS, st.lists(PLAIN))
)
def test_a_frame_is_read_exactly_or_refused(data):
    with suppress(Malformed):
        assert ENVELOPES.encode(ENVELOPES.decode(data)) == data
    with suppress(Malformed):
        assert pack(unpack(data)) == data


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("<b>Ada</b>", "<b>Ada</b>"),
        ("\x1b[2JAda\x07\x9b", "[2JAda"),
        ("Ada\u202eevil\u2066", "Adaevil"),
        ("  two\n lines\u2028here ", "two lines here"),
        ("x" * 33, "x" * 32),
        ("\u200d", ""),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_peers_text_is_one_plain_bounded_line(sent, shown):
    assert plain(sent, 32) == shown
