"""`dicepeer friends`, which needs no network."""

import pytest

from tests.cli.commands import dicepeer

KEY = "ab" * 32


def friends(*words, profile="ann"):
    return dicepeer("friends", *words, "--profile", profile, "--json")


def test_a_key_is_added_blocked_and_removed_and_each_prints_its_row():
    row = {"name": "abab abab abab", "key": KEY}
    assert friends().json == []
    assert friends("add", KEY.upper()).json == row | {"state": "asked"}
    assert friends().json == [row | {"state": "asked"}]
    assert friends("block", KEY[:8]).json == row | {"state": "blocked"}
    assert friends("remove", KEY).json == row | {"state": None}
    assert friends().json == []


def test_a_code_brings_its_owners_name_by_which_they_are_then_known():
    bo = dicepeer("profile", "--profile", "bo", "--json").json
    code = friends("code", profile="bo").json["code"]
    row = {"name": bo["name"], "key": bo["key"]}
    assert friends("add", f"Add me: {code}").json == row | {"state": "asked"}
    assert friends("block", bo["name"].lower()).json == row | {"state": "blocked"}
    own = friends("add", code, profile="bo")
    assert (own.status, own.out, "your own code" in own.err) == (2, "", True)


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        (("friends", "add", KEY[:-1]), "A key has 64 letters and digits, and that has 63."),
        (("friends", "add", "dicepeer://friend/2p01"), "mistyped or cut short"),
        (("friends", "remove", "Nemo"), "Nobody whom you know is called “Nemo”"),
        (("host", "ur", "--friend", KEY), "is not your friend"),
        (("join", "--friend", KEY), "is not your friend"),
    ],
)
def test_bad_input_gets_one_message(words, answer):
    result = dicepeer(*words)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert answer in result.err
