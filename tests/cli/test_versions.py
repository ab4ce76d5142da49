"""Records of other versions: those that this app cannot judge, and those whose rules it keeps."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import dicepeer as package
from tests.cli.commands import dicepeer
from tests.protocol.versions import record_of_another_version
from tools.keep_rules import keep_rules

ROOT = Path(__file__).parents[2]
OLD_RECORD = ROOT / "tests/fixtures/records/knucklebones-format-1.dicepeer"


@pytest.mark.parametrize(
    ("other", "told"),
    [
        ({"rules_version": 2}, "This dicepeer is older than version 2 of the rules of Waterdice"),
        ({"rules_version": 0}, "Version 0 of the rules of Waterdice is older than any"),
        ({"game": "crown-and-anchor"}, "This dicepeer is older than the game “crown-and-anchor”"),
        ({"format_version": 2}, "This dicepeer is older than the record, which is in format 2"),
        ({"protocol": 9, "further_terms": [7]}, "This dicepeer is older than the record, whose"),
        ({"protocol": 0}, "The record is older than this dicepeer"),
    ],
)
def test_a_sound_record_of_another_version_is_unsupported(tmp_path, other, told):
    (file := tmp_path / "record").write_bytes(record_of_another_version(**other))
    result = dicepeer("verify", file, "--json")
    assert (result.status, result.json["verdict"]) == (1, "unsupported")
    assert told in result.json["reason"]
    assert ("Update dicepeer" in result.json["reason"]) == told.startswith("This dicepeer")


def test_every_command_that_reads_a_record_says_so(tmp_path):
    (file := tmp_path / "record").write_bytes(record_of_another_version(rules_version=2))
    assert dicepeer("verify", file).out.startswith("unsupported: Another version. This dicepeer")
    for command in ("replay", "export", "review"):
        result = dicepeer(command, file)
        assert (result.status, "This dicepeer is older" in result.err) == (1, True)


def test_a_record_of_another_version_with_a_wrong_signature_is_invalid(tmp_path):
    altered = bytearray(record_of_another_version(rules_version=2))
    altered[-5] ^= 1
    (tmp_path / "record").write_bytes(altered)
    result = dicepeer("verify", tmp_path / "record", "--json").json
    assert (result["verdict"], "altered" in result["reason"]) == ("invalid", True)


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """Runs a dicepeer whose Knucklebones has changed its state, its notation and its scoring."""
    root = tmp_path_factory.mktemp("next")
    shutil.copytree(Path(package.__file__).parent, root / "src/dicepeer")
    shutil.copytree(ROOT / "resources", root / "resources")
    game = root / "src/dicepeer/games/knucklebones"
    subprocess.run([sys.executable, ROOT / "tools/keep_rules.py", game], check=True)
    for module in game.glob("*.py"):
        code = module.read_text(encoding="utf-8").replace("grids", "boards")
        code = code.replace('"place', '"drop').replace("count(face) ** 2", "count(face) ** 3")
        module.write_text(code, encoding="utf-8")

    def run(*arguments, **options):
        return dicepeer(*arguments, env=os.environ | {"PYTHONPATH": str(root / "src")}, **options)

    return run


def test_after_a_change_of_rules_an_old_record_is_judged_as_it_was(next_release):
    before, after = dicepeer("verify", OLD_RECORD), next_release("verify", OLD_RECORD)
    assert (after.status, after.out) == (0, before.out)


@pytest.mark.slow
def test_after_a_change_of_rules_an_old_record_replays_by_its_own(next_release):
    script = next_release("replay", OLD_RECORD).out
    command = script.splitlines()[0].split()[2:]
    assert command[:2] == ["referee", "knucklebones@1"]
    ended = next_release(*command, "--json", stdin=script).lines[-1]
    assert ended["scores"] == dicepeer("verify", OLD_RECORD, "--json").json["scores"]
    assert next_release("referee", "knucklebones", stdin=script).status == 2


@pytest.mark.slow
def test_after_a_change_of_rules_an_old_record_is_reviewed_as_it_was(next_release):
    assert next_release("review", OLD_RECORD).out == dicepeer("review", OLD_RECORD).out


@pytest.mark.slow
def test_after_a_change_of_rules_an_open_table_is_finished_by_its_own(next_release):
    dicepeer("host", "knucklebones", "--bots", 1, stdin="pause\n")
    assert "Your move: place 1" in next_release("resume", stdin="place 1\npause\n").out
    assert next_release("resume", "--auto", "normal").status == 0


@pytest.mark.slow
def test_after_a_change_of_rules_new_games_follow_the_new_ones(next_release, tmp_path):
    pair = "dice 4\n{0} 1\ndice 1\n{0} 2\ndice 4\n{0} 1\n"
    for rulebook, verb, score in (("knucklebones", "drop", 32), ("knucklebones@1", "place", 16)):
        ended = next_release("referee", rulebook, "--json", stdin=pair.format(verb)).lines[-1]
        assert ended["scores"][0] == score
    file = tmp_path / "new.dicepeer"
    played = next_release("host", "knucklebones", "--bots", 1, "--auto", "easy", "--record", file)
    assert played.status == next_release("verify", file).status == 0
    assert dicepeer("verify", file, "--json").json["verdict"] == "unsupported"


def test_a_match_is_kept_with_the_house_game_whose_rules_it_shares(tmp_path):
    for name in ("yacht", "yacht_match"):
        shutil.copytree(Path(package.__file__).with_name("games") / name, tmp_path / name)
    kept = keep_rules(tmp_path / "yacht")
    assert kept == [tmp_path / "yacht/v1", tmp_path / "yacht_match/v1"]
    code = "".join(path.read_text("utf-8") for folder in kept for path in folder.glob("*.py"))
    imported = set(re.findall(r"dicepeer\.games\.(\w+\.?\w*)", code))
    assert imported == {"yacht.v1", "yacht_match.v1"}
