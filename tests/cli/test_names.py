"""A name in any script stays whole, wherever it is written."""

import os

import pytest

from dicepeer.protocol.plaintext import NAME_LENGTH, plain, skeleton
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert, read_advert, write_advert
from tests.cli.commands import dicepeer

MALAYALAM = "രാമന്\u200d"
"""Without its joiner, the last letter is another."""
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
NAMES = (MALAYALAM, "علی\u200cزید", "ع\u200d", "ᠰᠠᠷ\u180eᠠ", "प्रिया", "山田", f"Isla {SCOTLAND}")


def play(game, name, record, **options):
    playing = ("--bots", 1, "--auto", "random", "--name", name, "--record", record)
    return dicepeer("host", game, *playing, **options)


def test_a_name_is_whole_at_the_table_and_in_all_that_is_made_of_its_record(tmp_path):
    assert f"{MALAYALAM} rolled" in play("backgammon", MALAYALAM, file := tmp_path / "r").out
    assert MALAYALAM in dicepeer("verify", file, "--json").json["names"]
    for command in ("verify", "replay", "export"):
        assert MALAYALAM in dicepeer(command, file).out


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_whole_in_an_advert_in_chat_and_in_a_complaint(name):
    fields = write_advert(Advert(Address(bytes(32), ()), name))
    assert read_advert({key.encode(): text.encode() for key, text in fields.items()}).name == name
    assert plain(f"Hello, {name}", 280) == f"Hello, {name}"
    assert f"“{name.lower()}”" in dicepeer("rules", name).err


def test_piped_output_is_utf_8_whatever_the_code_page(tmp_path):
    western = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Łukasz" in play("knucklebones", "Łukasz", tmp_path / "r", env=western).out


def test_scores_line_up_beside_wide_letters(tmp_path):
    standings = play("knucklebones", "山田太郎", tmp_path / "r").out.rpartition("Score\n")[2]
    rows = [row.replace("山田太郎", "x" * 8) for row in standings.splitlines()[:2]]
    assert len({row.rindex(" ") for row in rows}) == 1


@pytest.mark.parametrize(
    "letter", ["कि", "क्षि", "e\u0301", "👩\u200d🚀", "🇩🇪", "\u1112\u1161\u11ab", SCOTLAND]
)
def test_a_long_name_is_never_cut_inside_a_letter(letter):
    for room in range(len(letter)):
        start = "a" * (NAME_LENGTH - room)
        assert plain(start + letter, NAME_LENGTH) == start
    fitting = "a" * (NAME_LENGTH - len(letter)) + letter
    assert plain(fitting + "a", NAME_LENGTH) == fitting


@pytest.mark.parametrize(
    "typed", ["Ada\u200d", "\u200cAda", "A\u202eda", "Ada\U000e0067", "Ada\x1b", "Ada \u200d"]
)
def test_what_spells_nothing_is_still_dropped(typed):
    assert plain(typed, NAME_LENGTH) == "Ada"


def test_names_that_differ_in_a_vowel_sign_are_no_namesakes():
    assert skeleton("किरण") != skeleton("करण")
    assert skeleton("Zoë") == skeleton("ZOE")


def test_a_profile_may_be_named_in_any_script_however_it_is_typed():
    def key(name):
        return dicepeer("profile", "--json", "--profile", name).json["key"]

    assert key(MALAYALAM) != key("प्रिया")
    assert key("Zoe\u0308") == key("Zoë")


async def test_a_duplicate_at_a_table_is_numbered_without_cutting_a_letter(street):
    host = await street.host(others=[None, None])
    for _ in range(2):
        await street.guest(host, "a" * 29 + "कि")
    assert host.lobby.players[2].name == "a" * 29 + " 2"
