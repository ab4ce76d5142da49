from PySide6.QtCore import QRectF, Qt

from dicepeer.games.royals_die.game import GAME
from tests.ui.royals_die.friends import sit_down

LAST_ASKED, FIRST_ASKED = 1, -1
"""Where the caller sits, counted from the player, for the player to be asked so."""


def dice_in_sight(robot):
    names = (item.objectName() for item in robot.items())
    return sum(name.startswith("tap:die-") for name in names)


async def handed_the_cup(table):
    await table.until_call_of(FIRST_ASKED)
    await table.play("call three 3", "pass", "pass")
    await table.robot.reads("Tap dice to reroll")


async def last_call(table):
    await table.robot.until(lambda: table.state.calls[-1].seat == table.me)
    return GAME.write(table.state.to_beat)


async def test_a_reroll_and_a_call_of_two_faces_are_made_by_mouse(tmp_path):
    async with sit_down(tmp_path) as table:
        robot = table.robot
        await handed_the_cup(table)
        for target in ("die-0", "die-3", "reroll"):
            await robot.tap(target)
        await robot.tap("rung-pair")
        await robot.reads("You must call a higher hand than three 3s.")
        for target in ("rung-full-house", "first-5", "second-2"):
            await robot.click(f"tap:{target}")
        await robot.reads("Call a full house, 5s over 2s")
        await robot.tap("call")
        assert await last_call(table) == "call full-house 5 2"
        assert table.state.calls[-1].rerolled == 2
        await robot.reads("Rerolled 2")


async def test_a_reroll_and_a_call_of_two_faces_are_made_by_shortcuts(tmp_path):
    async with sit_down(tmp_path) as table:
        robot = table.robot
        await handed_the_cup(table)
        await robot.type("135r")
        await robot.sees("tap:call")
        await robot.type("j4yc")
        assert await last_call(table) == "call full-house 4 6"
        assert table.state.calls[-1].rerolled == 3


async def test_the_dice_are_in_sight_only_while_the_player_holds_the_cup(tmp_path):
    async with sit_down(tmp_path) as table:
        robot = table.robot
        await table.until_call_of(0)
        await robot.sees("tap:call")
        assert dice_in_sight(robot) == 5
        await table.play("call three 3", "pass", "pass")
        await robot.reads("is looking under the cup")
        assert dice_in_sight(robot) == 0


async def test_an_early_challenge_is_made_when_the_player_is_asked(tmp_path):
    async with sit_down(tmp_path) as table:
        await table.until_call_of(LAST_ASKED)
        await table.play("call three 3")
        await table.robot.tap(await table.answer("passing"))
        await table.robot.tap(await table.answer("challenging"))
        await table.robot.reads("You will challenge.")
        assert table.state.challenger is None
        await table.play("pass")
        await table.robot.reads("Owl challenged!")


async def test_an_early_answer_that_was_cleared_is_not_made(tmp_path):
    async with sit_down(tmp_path) as table:
        await table.until_call_of(LAST_ASKED)
        await table.play("call three 3")
        await table.answer("challenging")
        await table.robot.type("xx")
        assert len(table.robot.tapped) == 2
        await table.play("pass")
        await table.asked()
        await table.robot.type("p")
        await table.robot.reads("is looking under the cup")
        assert table.state.tokens == (3, 3, 3)


async def test_an_early_challenge_ends_with_its_call(tmp_path):
    async with sit_down(tmp_path) as table:
        await table.until_call_of(LAST_ASKED)
        await table.play("call three 3")
        await table.robot.tap(await table.answer("challenging"))
        await table.play("challenge", "throw", "call three 3")
        await table.robot.reads("Round 2")
        await table.asked()
        assert table.board["question"]["preset"] is None
        assert table.state.challenger is None


async def test_enter_does_not_make_a_forced_challenge(tmp_path):
    async with sit_down(tmp_path) as table:
        robot = table.robot
        await table.until_call_of(LAST_ASKED)
        await table.play("call five 6", "pass")
        await table.asked()
        await robot.press(Qt.Key_Return, Qt.Key_Space)
        assert robot.tapped == []
        await robot.type("x")
        await robot.reads("Owl challenged!")


async def test_enter_does_not_repeat_the_challenge_of_the_round_before(tmp_path):
    async with sit_down(tmp_path, ("heron", "otter", "badger", "fox")) as table:
        robot = table.robot
        await table.until_call_of(LAST_ASKED)
        await table.play("call three 3", "pass", "pass", "pass")
        await table.asked()
        await robot.tap(await table.answer("challenging"))
        await robot.reads("Round 2")
        await table.play("throw", "call three 3")
        await table.answer("challenging")
        await robot.frame()
        await table.play("pass")
        await robot.until(lambda: robot.targets and "Passed" in robot.texts())
        robot.tapped.clear()
        await robot.press(Qt.Key_Return)
        assert robot.tapped == []


async def test_a_challenge_shows_the_cup_and_the_verdict_before_the_next_round(tmp_path):
    async with sit_down(tmp_path) as table:
        robot = table.robot
        await table.until_call_of(FIRST_ASKED)
        await table.play("call three 3")
        challenge = await table.answer("challenging")
        robot.window.settings.choose("pace", "fast")
        await robot.tap(challenge)
        verdict = await robot.sees("challengeVerdict")
        assert dice_in_sight(robot) == 5
        assert robot.view["caption"] == "Round 1"
        assert any("a token" in text for text in robot.texts(verdict))


async def test_the_result_lists_every_call_of_a_game_that_was_left(tmp_path):
    async with sit_down(tmp_path) as table:
        robot = table.robot
        await table.until_call_of(0)
        await table.play("call five 5", "pass", "pass", "reroll none", "call five 6")
        await robot.until(lambda: GAME.write(table.state.to_beat) == "call five 6")
        calls = len(table.state.calls)
        for seat, match in table.matches.items():
            if seat != table.me:
                match.resign()
        texts = robot.texts(await robot.sees("cups"))
        assert texts.count("Opened") + texts.count("Kept all") == calls
        assert "Lie" in texts


async def test_six_seats_with_a_million_tokens_fit_the_smallest_felt(tmp_path):
    friends, options = ("heron", "otter", "badger", "fox", "hare"), [("tokens", "1000000")]
    async with sit_down(tmp_path, friends, options, size=(1180, 640)) as table:
        robot = table.robot
        await table.until_call_of(0)
        await robot.sees("tap:call")
        await robot.frame()
        felt = robot.find("felt")
        words = [item for item in robot.items(felt) if item.inherits("QQuickText")]
        tokens = [item for item in words if item.property("text") == "1000000"]
        assert [item.property("truncated") for item in tokens] == [False] * 6
        bounds = QRectF(0, 0, felt.width(), felt.height())
        assert all(bounds.contains(item.mapRectToItem(felt, item.boundingRect())) for item in words)
