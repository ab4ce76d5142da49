from random import Random

from tests.ui.test_sharing import share


async def test_pointing_at_the_stack_shows_where_a_piece_lands_and_a_tap_puts_it_there(robot):
    await robot.click("bots:ur")
    await robot.play_as_bot(lambda: robot.match.to_move)
    stack = f"piece-{robot.view['seat']}-0"
    square = robot.view["board"]["steps"][stack]["to"]
    await robot.hover(f"tap:{stack}")
    foreseen = robot.centre(await robot.sees("landing"))
    await robot.tap(stack)
    piece = await robot.sees(f"tap:piece-{robot.view['seat']}-{square}")
    assert robot.centre(piece) == foreseen


async def test_a_tap_on_a_piece_that_cannot_move_names_the_rule_and_changes_nothing(robot):
    await robot.click("bots:ur")
    await robot.play_as_bot(lambda: len(robot.view["targets"]) > len(robot.targets))
    before = robot.view
    target = next(target for target in before["targets"] if target["refusal"])
    await robot.tap(target["id"])
    assert robot.texts(await robot.sees("refusal")) == [target["refusal"]]
    assert robot.view == before


async def test_a_switch_numbers_the_squares(robot):
    await robot.click("bots:ur")
    await robot.until(lambda: robot.targets)
    assert "13" not in robot.texts(robot.find("felt"))
    robot.window.settings.choose("switches", "ur/numbers")
    await robot.until(lambda: "13" in robot.texts(robot.find("felt")))


async def test_two_people_in_one_window_each_keep_a_side_of_the_board(robot):
    await share(robot, "ur")
    zero_is_left = {}

    def both_have_played():
        if robot.targets:
            zero, one = (robot.centre(robot.find(f"tap:piece-{s}-0")).x() for s in (0, 1))
            zero_is_left[robot.view["seat"]] = zero < one
        return len(zero_is_left) == 2

    await robot.play_by_clicks(Random(1), until=both_have_played)
    assert zero_is_left == {0: True, 1: True}


async def test_a_dragged_piece_moves_only_if_it_is_dropped_where_it_lands(robot):
    await robot.click("bots:ur")
    await robot.play_as_bot(lambda: robot.match.to_move)
    stack, before = f"piece-{robot.view['seat']}-0", robot.view
    await robot.drag(f"tap:{stack}", "carried")
    assert robot.view == before
    await robot.drag(f"tap:{stack}", "landing")
    await robot.sees(f"tap:piece-{before['seat']}-{before['board']['steps'][stack]['to']}")
    assert not robot.find("carried")
