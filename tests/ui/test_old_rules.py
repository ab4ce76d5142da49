"""Once a game's rules have changed, the window shows an old record by the old ones."""

import shutil
from dataclasses import replace
from pathlib import Path

from dicepeer.games import knucklebones
from dicepeer.games.knucklebones import game, view
from tests.cli.test_versions import OLD_RECORD
from tools.keep_rules import keep_rules


async def test_an_old_record_is_shown_and_replayed(robot, tmp_path, monkeypatch):
    copy = shutil.copytree(Path(knucklebones.__file__).parent, tmp_path / "knucklebones")
    keep_rules(copy)
    monkeypatch.setattr(knucklebones, "__path__", [*knucklebones.__path__, str(copy)])
    monkeypatch.setattr(knucklebones, "ABOUT", replace(knucklebones.ABOUT, rules_version=2))
    monkeypatch.delattr(game, "GAME")  # so that any use of the new rules fails
    monkeypatch.delattr(view, "LOOKS")
    robot.window.screens.result.open_file(OLD_RECORD)
    await robot.sees_the_whole_verdict()
    await robot.click("inspect")
    await robot.sees("exhibits")
    robot.window.screens.replay.seek(10_000)
    await robot.until(
        lambda: tuple(robot.view["scores"]) == robot.window.screens.result.verdict.scores
    )
