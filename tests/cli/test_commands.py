import os
import subprocess
import sys
from pathlib import Path

import pytest

from dicepeer import games
from dicepeer.protocol import messages
from dicepeer.protocol.codec import pack
from dicepeer.protocol.record import SIZE_LIMIT, write_record
from tests.cli.commands import dicepeer
from tests.protocol.circle import Circle

SAMPLE = Path(__file__).parents[1] / "fixtures/records/waterdice-format-1.dicepeer"


def test_games_lists_the_catalogue():
    listed = {game["id"]: game for game in dicepeer("games", "--json").json}
    assert [*listed] == [*games.IDS]
    assert listed["waterdice"] == {
        "id": "waterdice",
        "name": "Waterdice",
        "seats": [2, 8],
        "options": {"target": 2000, "high_run": 1750, "play_on": False},
    }


def test_listing_games_loads_no_rules_and_no_heavy_library():
    code = "import sys; from dicepeer.__main__ import main; main(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, "games"], text=True).split()
    heavy = {
        "PySide6",
        "cryptography",
        "iroh",
        "zeroconf",
        "asyncio",
        "dicepeer.games.fleets.rules",
    }
    assert heavy.isdisjoint(loaded)


def test_rules_prints_the_page():
    assert "Every die that you set aside must score." in dicepeer("rules", "waterdice").out


def test_a_seed_repeats_a_simulation_and_wins_follow_the_order_of_the_bots():
    command = (
        "simulate",
        "waterdice",
        "--bots",
        "random,normal",
        "--games",
        60,
        "--seed",
        1,
        "--json",
    )
    result = dicepeer(*command).json
    assert result == dicepeer(*command).json
    assert (result["games"], sum(result["wins"]), len(result["mean_scores"])) == (60, 60, 2)
    assert result["wins"][1] > 2 * result["wins"][0]


def test_a_table_of_bots_is_played_recorded_and_counted(tmp_path):
    record = tmp_path / "game.dicepeer"
    record.write_bytes(pack(["dicepeer-record", 1, "to be replaced"]))
    flags = "--bots", "easy,random", "--auto", "normal", "--relay", "none", "--json"
    played = dicepeer("host", "waterdice", *flags, "--record", record)
    started, *steps, over = played.lines
    assert (played.status, started["event"], over["verdict"]) == (0, "started", "verified")
    assert [step["number"] for step in steps] == list(range(len(steps)))
    checked = dicepeer("verify", record, "--json")
    assert (checked.status, checked.json["head"], len(over["places"])) == (0, over["head"], 3)
    profile = dicepeer("profile", "--json").json
    assert profile.keys() == {"name", "key", "coins", "xp", "games"}
    assert (profile["games"], dicepeer("profile", "--profile", "b", "--json").json["games"]) == (
        1,
        0,
    )


def test_a_typed_move_that_is_illegal_names_its_rule_and_costs_nothing():
    typed = "fleet a1h a2h a5h a7h e7h\nfleet a1h a3h a5h a7h e7h\nend\nshot c4\nresign\n"
    played = dicepeer("host", "fleets", "--bots", 1, "--name", "Ada\x1b[31m", stdin=typed)
    assert played.err.splitlines() == [
        "dicepeer: Ships may not touch when placed, even at a corner.",
        "dicepeer: You cannot end your turn before your free shot.",
    ]
    assert "Ada[31m left the game." in played.out
    assert (played.status, "\x1b" in played.out) == (0, False)


def test_input_that_ends_early_leaves_the_game_incomplete():
    played = dicepeer("host", "fleets", "--bots", 1)
    assert (played.status, "The input ended before the game did." in played.err) == (1, True)
    assert dicepeer("resume", "--auto", "random", "--json").lines[-1]["verdict"] == "verified"
    assert "no unfinished table" in dicepeer("resume").err


def test_verify_names_a_cheat_with_its_seats_and_step(tmp_path):
    circle = Circle("waterdice", [2, 1])
    circle.run(until=lambda: circle.players[0].to_move)
    log = circle.players[1].log
    circle.deliver([circle.forge(0, messages.Play("bank"))])
    (tmp_path / "r").write_bytes(write_record(circle.players[1].ledger))
    result = dicepeer("verify", "--json", tmp_path / "r")
    assert result.status == 1
    assert (result.json["verdict"], result.json["step"]) == ("cheated", log.number)
    assert [result.json["names"][seat][:2] for seat in result.json["culprit"]] == ["P0", "P0"]


def test_a_cut_record_is_invalid_and_blames_nobody(tmp_path):
    (tmp_path / "r").write_bytes(SAMPLE.read_bytes()[:-9])
    result = dicepeer("verify", "--json", tmp_path / "r")
    assert (result.status, result.json["verdict"], result.json["culprit"]) == (1, "invalid", None)


def test_a_record_over_the_limit_is_refused_by_name(tmp_path):
    with (tmp_path / "r").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    result = dicepeer("verify", tmp_path / "r")
    assert (result.status, "64 MiB" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rules chess", "no game called “chess”"),
        ("verify missing.dicepeer", "No such file"),
        ("verify .", "is a folder"),
        ("referee fleets --seats 3", "exactly 2 seats"),
        ("referee fleets missing.txt", "No such file"),
        ("referee waterdice --option target", "KEY=VALUE"),
        ("referee waterdice --option target=0", "from 1 to 1,000,000"),
        ("referee royals-die --option ending=soon", "last-standing, first-out"),
        ("simulate waterdice --bots clever", "not a bot's level"),
        ("simulate waterdice --games 0", "from 1 to"),
        ("host waterdice --bots 2 --seats 2", "needs 3 seats"),
        ("host waterdice --bots 1 --record missing/r", "folder that exists"),
        ("frobnicate", "invalid choice"),
    ],
)
def test_bad_input_gets_one_message_that_names_the_cause(command, cause):
    result = dicepeer(*command.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err.splitlines()[-1]


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have one")
def test_with_no_display_it_says_so_and_names_the_terminal_commands():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    result = dicepeer(env={key: value for key, value in os.environ.items() if key not in hidden})
    assert result.status == 2
    assert all(
        words in result.err for words in ("no display", "dicepeer host", "dicepeer join --lan")
    )
