"""`dicepeer verify`, `replay` and `export`."""

from argparse import Namespace

from dicepeer.app.record_files import judge, read_record
from dicepeer.cli import complain
from dicepeer.cli.output import print_json, print_standings
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.plaintext import plain
from dicepeer.records.report import Mark, report
from dicepeer.records.script import exported, is_whole, script
from dicepeer.rules.text import Text, render

_MARKS = {Mark.PASSED: "ok", Mark.FAILED: "FAILED", Mark.OPEN: "open"}
_LONGEST_SENTENCE = 1000


def verify(wanted: Namespace) -> int:
    verdict = judge(read_record(wanted.file))
    if wanted.json:
        print_json(verdict_facts(verdict))
    else:
        print_verdict(verdict)
    return 0 if verdict.finding is Finding.VERIFIED else 1


def verdict_facts(verdict: Verdict) -> dict[str, object]:
    log = verdict.replay
    return {
        "verdict": verdict.finding,
        "game": log and log.terms.game,
        "head": log and log.head.hex(),
        "scores": verdict.scores,
        "places": verdict.places,
        "culprit": verdict.culprit,
        "step": verdict.fault and verdict.fault.step,
        "reason": _safe(verdict.reason, verdict),
        "names": verdict.names,
    }


def print_verdict(verdict: Verdict) -> None:
    told = report(verdict, None)
    print(f"{verdict.finding}: {_safe(told.title, verdict)}. {_safe(told.lead, verdict)}")
    for item in told.items:
        print(
            f"  {_MARKS[item.mark]:6}  {_safe(item.title, verdict)}. {_safe(item.detail, verdict)}"
        )
    if verdict.scores is not None:
        print()
        print_standings(verdict.names, verdict.scores, verdict.places)


def _safe(text: Text, verdict: Verdict) -> str:
    """Renders a text so that it cannot drive the terminal, since it may quote what a cheat sent."""
    return plain(render(text, verdict.names), _LONGEST_SENTENCE)


def replay(wanted: Namespace) -> int:
    verdict = judge(read_record(wanted.file))
    if (log := verdict.replay) is None:
        complain(verdict.reason)
        return 1
    lines = list(script(log))
    if wanted.json:
        table = {
            "game": log.terms.game,
            "rules_version": log.terms.rules_version,
            "seats": len(log.chairs),
            "options": dict(log.terms.options),
            "stakes": log.stakes or None,
        }
        print_json(table | {"script": lines})
    else:
        print(*lines, sep="\n")
    if not is_whole(log):
        complain("The script stops early, at a secret that was never revealed or failed its audit.")
    return 0 if is_whole(log) else 1


def export(wanted: Namespace) -> int:
    verdict = judge(read_record(wanted.file))
    if (log := verdict.replay) is None:
        complain(verdict.reason)
        return 1
    suffix, text = exported(log)
    print_json({"suffix": suffix, "text": text}) if wanted.json else print(text, end="")
    return 0
