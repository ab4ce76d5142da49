import shlex

import pytest

from dicepeer import games
from dicepeer.protocol import messages as m
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.record import write_record
from dicepeer.records.evidence import exhibits
from dicepeer.records.report import Mark, report
from dicepeer.records.script import is_whole, script
from dicepeer.rules.referee import Referee
from dicepeer.rules.text import render
from tests.cli.commands import dicepeer
from tests.protocol.circle import Circle
from tests.protocol.liars import false_cup


def refereed(log):
    referee = Referee(log.game, len(log.chairs), dict(log.terms.options), log.stakes)
    for line in script(log):
        referee.apply(line)
    return referee.runner


def test_the_command_prints_a_script_that_the_referee_scores_the_same(game_id, tmp_path):
    circle = Circle(game_id)
    circle.run()
    (tmp_path / "record").write_bytes(write_record(circle.players[0].ledger))
    printed = dicepeer("replay", tmp_path / "record").out
    command = shlex.split(printed.splitlines()[0].removeprefix("# dicepeer"))
    scored, verified = (
        dicepeer(*command, "--json", stdin=printed),
        dicepeer("verify", "--json", tmp_path / "record"),
    )
    assert [scored.lines[-1][key] for key in ("scores", "places")] == [
        verified.json["scores"],
        verified.json["places"],
    ]


@pytest.mark.slow
@pytest.mark.parametrize("reveals", [True, False], ids=["revealing", "vanishing"])
def test_the_script_scores_the_same_whenever_an_app_leaves(game_id, reveals):
    most, whole = games.about(game_id).seats[-1], 0
    for turns in range(0 if reveals else 2, 70, 5):
        circle = Circle(game_id, [2, 1, 1] if most > 3 else None, seed=turns)
        counted = iter(range(turns + 1))
        circle.run(until=lambda: next(counted) == turns)  # noqa: B023
        leaver = circle.players[0]
        leaver.leave()
        if not reveals:
            circle.deliver(leaver.respond()[:1])
            circle.silent.add(0)
        circle.run(until=lambda: circle.players[1].log.number > turns + 15)  # noqa: B023
        circle.players[1].leave()
        circle.run()
        verdict = circle.verdict(1)
        runner = refereed(verdict.replay)
        assert is_whole(verdict.replay) or verdict.finding is Finding.INCOMPLETE
        if is_whole(verdict.replay):
            assert (runner.scores, runner.places) == (verdict.scores, verdict.places)
            whole += 1
    assert whole


def test_every_roll_and_every_secret_can_be_opened(game_id):
    circle = Circle(game_id)
    circle.run()
    verdict = circle.verdict()
    shown = exhibits(verdict.ledger)
    steps = [(step.number, type(step.messages[0].message.body)) for step in verdict.replay.steps]
    assert [e.step for e in shown if e.is_roll] == [
        number for number, kind in steps if kind is m.Share
    ]
    secret = [number for number, kind in steps if kind in (m.Seal, m.SecretPlay, m.Say, m.SayToOne)]
    assert sorted({e.step for e in shown if not e.is_roll}) == secret
    assert {exhibit.mark for exhibit in shown} == {Mark.PASSED}
    opening, share = (step.messages[0].message.body for step in verdict.replay.steps[:2])
    assert [row.value for row in shown[0].rows[:2]] == [opening.share.hex(), share.opened.hex()]


def test_each_move_that_an_app_seals_for_its_seats_is_counted_and_shown():
    circle = Circle("routes", [3, 1])
    circle.run()
    verdict = circle.verdict()
    details = [str(item.detail) for item in report(verdict, None).items]
    assert "28 moves were checked against the rules." in details
    secrets = [exhibit for exhibit in exhibits(verdict.ledger) if not exhibit.is_roll]
    rounds = [line for line in script(verdict.replay) if line.startswith("draw")]
    assert len(rounds) == 4 * 7
    by_seat = sorted(secrets, key=lambda exhibit: (exhibit.step, exhibit.seat))
    assert [exhibit.rows[-1].value for exhibit in by_seat] == rounds


def test_a_leave_after_a_move_that_was_never_opened_is_not_lost_in_its_comment():
    circle = Circle("routes")
    circle.run(until=lambda: circle.players[0].to_move)
    stayer, leaver = sorted(circle.players, key=lambda player: player.log.seats_of(player.app))
    for player in leaver, stayer:
        circle.deliver(circle.act(player))
    leaver.leave()
    circle.deliver(leaver.respond()[:1])
    circle.silent.add(leaver.app)
    circle.run()
    verdict = circle.verdict(stayer.app)
    assert sum(line.endswith("then leave 1 # never revealed") for line in script(verdict.replay))
    assert refereed(verdict.replay).scores == verdict.scores


@pytest.mark.parametrize("kind", [m.Say, m.SayToOne])
def test_a_lie_is_laid_beside_the_truth(kind):
    circle, step, true = false_cup(kind)
    verdict = circle.verdict(1)
    [lie] = [exhibit for exhibit in exhibits(verdict.ledger) if exhibit.mark is Mark.FAILED]
    rows = {str(row.label): render(row.value, verdict.names) for row in lie.rows}
    assert lie.step == step
    assert "6 6 6 6 6" in rows["Claimed"]
    assert " ".join(map(str, true)) in rows["True"]
