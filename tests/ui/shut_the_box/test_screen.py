async def test_the_dice_wait_for_the_players_throw_after_a_bet_and_after_shutting(robot):
    await robot.click("bots:shut-the-box")
    await robot.tap("bet")
    await robot.tap("throw")
    await robot.until(lambda: robot.due and robot.match.to_move)
    for tile in robot.match.runner.sight(robot.match.seat).legal()[0].tiles:
        await robot.tap(f"tile-{tile}")
    await robot.sees("tap:throw")
    assert robot.match.to_throw == robot.match.seat


async def test_a_rounds_score_and_payout_stay_in_view_until_the_next_bet(robot):
    await robot.click("bots:shut-the-box")
    await robot.play_as_bot(lambda: robot.view["board"]["paid"])
    plaque, shut = await robot.sees("boxScore"), robot.view["board"]["play"]["box"]["tiles"]
    score = sum(tile["number"] for tile in shut if not tile["open"])
    score += 10 if score == 45 else 0
    assert robot.texts(plaque)[1:] == [str(score), f"Paid {100 * score // 35} on a bet of 100"]
