"""Hints at the table, the review, and the form on the profile."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from dicepeer.bots import tables
from dicepeer.rules.events import Moved
from tests.app.street import comes

RECORDS = Path(__file__).parents[1] / "fixtures/records"


async def to_a_choice(robot):
    await robot.play_as_bot(lambda: robot.match.to_move and robot.match.log.number > 3)


async def test_a_hint_is_shown_on_the_board_and_put_away_unplayed(robot, game_id):
    await robot.click(f"bots:{game_id}")
    await to_a_choice(robot)
    board, steps = robot.view["board"], robot.match.log.number
    await robot.click("hint")
    await robot.sees("trial")
    for _ in range(3):  # a choice to roll on leaves the board as it is
        if robot.view["board"] == board:
            await robot.press(Qt.Key_Down)
    assert robot.view["board"] != board
    assert not robot.targets
    assert any(text.endswith(("exact", "estimated")) for text in robot.texts(robot.find("hints")))
    await robot.press(Qt.Key_Down, Qt.Key_Escape)
    await robot.until(lambda: robot.targets)
    assert (robot.view["board"], robot.match.log.number) == (board, steps)


async def test_a_hint_that_needs_a_missing_file_names_it(robot, monkeypatch, tmp_path):
    await robot.click("bots:poker-dice")
    await to_a_choice(robot)
    monkeypatch.setattr(tables, "table_path", lambda _: tmp_path / "gone.npz")
    tables.stored_tables.cache_clear()
    await robot.click("hint")
    await robot.reads("gone.npz is missing or damaged")
    assert not robot.find("hints")


async def test_a_hint_is_played_by_keyboard(robot):
    await robot.click("bots:knucklebones")
    await to_a_choice(robot)
    steps = robot.match.log.number
    await robot.press(Qt.Key_F2)
    await robot.sees("hint:1")
    second = robot.window.screens.hints.state.moves[1].move
    await robot.press(Qt.Key_Down, Qt.Key_Return)
    await robot.until(lambda: robot.match.log.number > steps and not robot.find("hints"))
    played = robot.match.log.steps[steps].events[0].what
    assert played == Moved(robot.match.seat, robot.match.log.game.parse(second))


@pytest.mark.slow
async def test_hints_are_off_between_people_until_the_host_allows_them_for_all(robot, street):
    await robot.click("host:knucklebones")
    host = await robot.until(lambda: robot.room)
    await robot.until(lambda: host.listening)
    guest = await street.guest(host)
    assert not guest.lobby.hints_allowed
    await robot.click("choice:true", await robot.sees("hints"))
    await comes(guest, lambda: guest.lobby.hints_allowed)
    await robot.click("choice:false", robot.find("hints"))
    await robot.until(lambda: not host.why_cannot_start and not guest.lobby.hints_allowed)
    await robot.click("start")
    await to_a_choice(robot)
    await robot.press(Qt.Key_F2)
    assert not robot.find("hint")
    assert not robot.window.screens.hints.state.open


async def test_a_click_on_a_mistake_shows_it_and_the_better_move_on_the_board(robot):
    robot.window.screens.result.open_file(RECORDS / "knucklebones-format-1.dicepeer")
    await robot.click("review")
    await robot.reads("of this result was luck")
    await robot.click("mistake:0")
    await robot.reads("The move that was played")
    played = robot.view["board"]
    await robot.click("better:0")
    await robot.reads("The better move")
    assert robot.view["board"] != played
    await robot.click("graph")
    assert not robot.view["trial"]


@pytest.mark.slow
async def test_a_review_that_is_cancelled_keeps_what_it_has_found(robot):
    robot.window.screens.result.open_file(RECORDS / "backgammon-format-1.dicepeer")
    await robot.click("review")
    await robot.sees("account:0")
    await robot.click("cancelReview")
    await robot.reads("Stopped. This covers the first")
    await robot.window.screens.review.job.close()
    assert 0 < robot.window.screens.review.state.progress < 1


@pytest.mark.slow
async def test_the_profile_shows_the_cost_of_mistakes_once_games_are_reviewed(robot):
    for reviewed in (True, False):
        await robot.click("bots:shut-the-box")
        await robot.play_as_bot(lambda: False)
        if reviewed:
            await robot.click("review")
            await robot.reads("result was luck")
            await robot.click("back")
            await robot.sees("review")
        await robot.click("back")
    await robot.click("page:profile")
    await robot.reads("Your mistakes cost 0.00 points a move.")
    await robot.click("grade")
    await robot.reads("a move lately, and 0.00 points before.")


async def test_backgammon_is_exported_for_other_programs(robot, tmp_path):
    robot.window.screens.result.open_file(RECORDS / "backgammon-format-1.dicepeer")
    await robot.sees("verdict:verified")
    await robot.click("export")
    await robot.pick_file(tmp_path / "game.dicepeer", kind=1)
    assert "1 point match" in (tmp_path / "game.mat").read_text()
