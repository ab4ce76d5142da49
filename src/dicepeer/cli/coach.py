"""`dicepeer hint` and `dicepeer review`."""

import asyncio
from argparse import Namespace
from collections.abc import Sequence

from dicepeer.app.bot_pool import BotPool
from dicepeer.app.record_files import judge, read_record
from dicepeer.app.reviews import reviewing, whole_log
from dicepeer.cli import complain
from dicepeer.cli.output import print_json, print_table, progress
from dicepeer.cli.referee import follow, referee_for
from dicepeer.coach import hints, words
from dicepeer.coach.review import Review, Swing
from dicepeer.protocol.log import Log
from dicepeer.rules.errors import Problem
from dicepeer.rules.events import Moved, Rolled
from dicepeer.rules.notation import write_faces
from dicepeer.rules.text import render, translate

LISTED = 5
SHOWN_MOVES = 12


def hint(wanted: Namespace) -> int:
    referee = referee_for(wanted)
    follow(referee, wanted.file, lambda: None)
    if referee.runner.over:
        raise Problem(translate("cli", "The game is over, so there is no move to rank."))
    if referee.dice:
        raise Problem(translate("cli", "A roll is due, not a move. Add its “dice” line first."))
    found = hints.hint(wanted.game, referee.runner.sight(referee.seat))
    ranked, unit = [(referee.runner.game.write(m), v) for m, v in found.ranked], found.measure.unit
    if wanted.json:
        more = {"unit": unit, "exact": found.measure.exact}
        print_json([{"move": move, "value": value} | more for move, value in ranked])
    else:
        rows = [(move, words.worth(value, unit)) for move, value in ranked[:SHOWN_MOVES]]
        print_table((f"Seat {referee.seat}'s move", str(words.meaning(found.measure))), rows)
    return 0


def review(wanted: Namespace) -> int:
    verdict = judge(read_record(wanted.file))
    try:
        log = whole_log(verdict)
    except Problem as problem:
        complain(render(problem.reason, verdict.names))
        return 1
    found = asyncio.run(_review(log))
    winner = (verdict.places or (1,)).index(1)
    conclusion = render(words.conclusion(found, winner), verdict.names)
    if wanted.json:
        print_json(_facts(log, found) | {"names": verdict.names, "conclusion": conclusion})
    else:
        print(conclusion)
        _print(log, found, verdict.names)
    return 0


async def _review(log: Log) -> Review:
    with progress("Reviewing") as reach:
        async for so_far, share in reviewing(log, BotPool(apart=False)):
            reach(share)
            found = so_far
    return found


def _facts(log: Log, found: Review) -> dict[str, object]:
    def swing(each: Swing) -> dict[str, object]:
        return {"step": each.moment.step, "seat": each.seat}

    def rolls(swings: list[Swing]) -> list[object]:
        return [swing(each) | {"dice": _act(log, each), "luck": each.size} for each in swings]

    return {
        "game": log.terms.game,
        "unit": found.measure.unit,
        "exact": found.measure.exact,
        "seats": [
            {"expected": a.expected, "luck": a.luck, "mistakes": a.mistakes, "final": a.standing}
            | {"choices": a.choices}
            for a in found.accounts
        ],
        "luckiest": rolls(found.luckiest(LISTED)),
        "unluckiest": rolls(found.unluckiest(LISTED)),
        "mistakes": [
            swing(each)
            | {"move": _act(log, each), "better": log.game.write(each.better), "cost": each.size}
            for each in found.costliest(LISTED)
        ],
        "standings": [{"steps": steps, "values": values} for steps, values in found.graph],
    }


def _print(log: Log, found: Review, names: Sequence[str]) -> None:
    unit = found.measure.unit

    def row(each: Swing, *more: object) -> tuple[object, ...]:
        return each.moment.step, names[each.seat], _act(log, each), *more

    print(f"\n{words.meaning(found.measure)}:")
    accounts = [
        (
            name,
            words.worth(account.expected, unit),
            words.gain(account.luck, unit),
            words.gain(-account.mistakes, unit),
            words.worth(account.standing, unit),
        )
        for name, account in zip(names, found.accounts, strict=True)
    ]
    print_table(("Player", "At first", "Luck", "Mistakes", "At the end"), accounts)
    for title, rolls in (("Luckiest", found.luckiest), ("Unluckiest", found.unluckiest)):
        print(f"\n{title} rolls:")
        rows = [row(each, words.gain(each.size, unit)) for each in rolls(LISTED)]
        print_table(("Step", "Player", "Dice", "Luck"), rows)
    mistakes = [
        row(each, log.game.write(each.better), words.size(each.size, unit))
        for each in found.costliest(LISTED)
    ]
    print("\nCostliest mistakes:" if mistakes else "\nNobody made a mistake.")
    if mistakes:
        print_table(("Step", "Player", "Move", "Better", "Cost"), mistakes)


def _act(log: Log, swing: Swing) -> str:
    act = swing.moment.act
    assert isinstance(act, Rolled | Moved)
    return write_faces(act.faces) if isinstance(act, Rolled) else log.game.write(act.move)
