from hypothesis import given
from hypothesis import strategies as st

from dicepeer.protocol.plaintext import NAME_LENGTH, numbered, plain
from dicepeer.rules.letters import shortened

AWKWARD = "aन्ि \t\u200c\u200d\u202e\u180e\u202fᠠ\u0301\u0600👩\U0001f3f4\U000e0067\U000e007f"


@given(st.text(AWKWARD, max_size=20), st.integers(1, 12))
def test_text_that_was_made_plain_once_is_the_same_for_every_peer(text, length):
    once = plain(text, length)
    assert len(once) <= length
    assert plain(once, length) == once


def test_a_label_is_shortened_by_whole_letters():
    assert shortened("किकिकि", 3) == "किकिकि"
    assert shortened("किकिकिकि", 3) == "किकि…"


def test_a_duplicate_is_numbered_within_the_length_of_a_name():
    assert numbered("Ada", 2) == "Ada 2"
    assert numbered("a" * 29 + "कि", 2) == "a" * 29 + " 2"
    assert len(numbered("a" * NAME_LENGTH, 10)) == NAME_LENGTH
