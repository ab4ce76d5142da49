import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicepeer.rules.errors import Problem
from dicepeer.wire.address import Address
from dicepeer.wire.digits import write_checked
from dicepeer.wire.friend_codes import LINK, FriendCode, find_friend_code
from dicepeer.wire.invites import Invite

CODE = FriendCode(bytes(range(32)), bytes(range(12)), "Zoë", "https://relay.example.org/")
DIGITS = CODE.link.removeprefix(LINK)
RELEASED = (
    "dicepeer://friend/2p01jk220001081g81860w40j2gb1g6gw3rg2491650n2rbhg68t3ce1t7gzrg6000820c20"
    "a1g7104gm2x4b9qw7axtd1t78w3k78qjywk5dhgqjbk5f1gptw3ccmq6ywk75z922emg"
)


def test_a_code_of_version_1_is_read():
    assert find_friend_code(RELEASED) == CODE


@pytest.mark.parametrize(
    "text",
    [
        f"Add me: {CODE.link}. See you!",
        f"<{CODE.link.upper()}>",
        "> " + "\r\n> ".join(textwrap.wrap(CODE.link, 40)),
        f"https://filter.example/?u={quote(CODE.link, safe='')}&x=1",
        LINK + DIGITS.replace("0", "O").replace("1", "l"),
        "\u200b".join(CODE.link),
        DIGITS,
        f"{CODE.link} {CODE.link}",
    ],
)
def test_a_code_is_found_however_it_was_passed_on(text):
    assert find_friend_code(text) == CODE


def test_every_wrong_or_missing_character_is_caught():
    for place, digit in enumerate(DIGITS):
        for wrong in ("", "x" if digit != "x" else "y"):
            with pytest.raises(Problem, match="mistyped or cut short"):
                find_friend_code(LINK + DIGITS[:place] + wrong + DIGITS[place + 1 :])


def test_two_codes_and_a_newer_one_each_get_their_own_answer():
    other = FriendCode(bytes(32), b"secret", "Bo")
    with pytest.raises(Problem, match="several"):
        find_friend_code(f"{CODE.link} or {other.link}")
    with pytest.raises(Problem, match="You need to update"):
        find_friend_code(LINK + write_checked(b"\x02anything"))


def test_an_invite_a_key_and_a_name_are_no_friend_codes():
    invite = Invite(bytes(10), 0, Address(bytes(32)))
    for text in (invite.link, invite.code, bytes(range(32)).hex(), "0" * 64, "my friend Bo"):
        assert find_friend_code(text) is None


def test_a_name_and_a_relay_from_a_code_are_made_harmless():
    code = FriendCode(bytes(32), b"secret", "Bo\n\x1b[2J", "file:///etc/passwd")
    assert find_friend_code(code.link) == FriendCode(bytes(32), b"secret", "Bo [2J")


@given(st.binary(max_size=80))
def test_any_bytes_under_a_good_checksum_give_only_a_message(data):
    with pytest.raises(Problem):
        find_friend_code(LINK + write_checked(data))
