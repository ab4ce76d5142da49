async def test_a_die_that_came_too_early_is_struck_and_says_why_on_a_tap(robot):
    await robot.click("setup:ship-captain-crew")
    await robot.until(lambda: robot.room)
    robot.window.screens.lobby.chooseOption("hands", "100")
    await robot.click("start")
    await robot.play_as_bot(until=lambda: any(d["tooEarly"] for d in robot.view["board"]["loose"]))
    await robot.click("strike")
    assert "came too early" in robot.texts(await robot.sees("reason"))[0]
