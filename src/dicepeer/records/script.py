"""Writes a record as a script for the referee, or as a file for another program."""

from collections.abc import Iterator

from dicepeer import games
from dicepeer.protocol import messages as m
from dicepeer.protocol.log import Log, Step
from dicepeer.rules import due, events
from dicepeer.rules.errors import Problem
from dicepeer.rules.notation import write_faces
from dicepeer.rules.runner import AnyRunner
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate


def script(log: Log) -> Iterator[str]:
    """Stops early, with a comment, at an answer whose secret is not known."""
    options = "".join(f" --option {key}={str(value).lower()}" for key, value in log.terms.options)
    if log.stakes:
        options += f" --stakes {','.join(map(str, log.stakes))}"
    current = log.terms.rules_version == games.about(log.terms.game).rules_version
    rulebook = log.terms.game if current else log.terms.rulebook
    yield f"# dicepeer referee {rulebook} --seats {len(log.chairs)}{options}"
    yield from (f"# seat {seat}: {chair.name}" for seat, chair in enumerate(log.chairs))
    lines: list[str] = []
    walker = Log(log.terms, log.game, log.insiders.values())
    for step in log.steps:
        before = walker.runner
        if _tells(step) and step.messages[0].message.app not in log.insiders:
            if not isinstance(step.messages[0].message.body, m.SecretPlay):
                del lines[-1:]  # the referee would answer that move by itself
            lines.append(f"# The secret behind step {step.number} is not known.")
            break
        walker.append(step.messages)
        for event in step.events:
            line = _line(log, step, event.what, before)
            answer_owed = before is not None and due.is_automatic(before.position)
            if line and answer_owed:
                event_line, mark, comment = lines[-1].partition(" #")
                lines[-1] = f"{event_line} then {line}{mark}{comment}"
            elif line:
                lines.append(line)
    yield from lines


def exported(log: Log) -> tuple[str, str]:
    """Gives the suffix and the text of a file that other programs for this game read."""
    if (export := games.looks(log.terms.rulebook).export) is None:
        reason = translate("table", "{game} has no such format. `dicepeer replay` prints a script.")
        raise Problem(reason.fill(game=log.game.about.name))
    happened = [event for step in log.steps for event in step.events]
    return export.suffix, export.write(happened, [chair.name for chair in log.chairs])


def is_whole(log: Log) -> bool:
    """Says whether every answer in a log has a known secret behind it."""
    return all(step.messages[0].message.app in log.insiders for step in log.steps if _tells(step))


def opened(log: Log, sealed: Step, seat: Seat) -> str | None:
    """Gives the move that a seat sealed in this step, if a later step went on to open it."""
    for later in log.steps[sealed.number + 1 :]:
        for event in later.events:
            if isinstance(event.what, events.Opened):
                moves = (each.move for each in event.what.moves if each.seat == seat)
                return next(map(log.game.write, moves), None)
    return None


def _tells(step: Step) -> bool:
    return isinstance(step.messages[0].message.body, m.Say | m.SayToOne | m.SecretPlay)


def _line(log: Log, step: Step, what: object, before: AnyRunner | None) -> str | None:
    """Writes an event as a line of a script.

    A secret that was neither revealed nor told changed nothing, so any other will do for it.
    """
    match what:
        case events.Left(seats):
            bots = [seat for seat in seats if log.chairs[seat].bot]
            return f"leave {write_faces(seats)}" + (f" bots {write_faces(bots)}" if bots else "")
        case events.Rolled() | events.RolledInSecret() if step.roll:
            faces = step.roll.faces or [die.faces[0] for die in step.roll.dice]
            return f"dice {write_faces(faces)}" + ("" if step.roll.faces else " # never revealed")
        case events.Moved(move=move):
            return log.game.write(move)
        case events.Hid(seat) | events.MovedInSecret(seat) if before:
            if insider := log.insiders.get(log.chairs[seat].app):
                return insider.sealed_move(step.number, seat)
            if isinstance(before.position, due.Together) and (shown := opened(log, step, seat)):
                return shown
            return f"{log.game.write(before.sight(seat).legal()[0])} # never revealed"
    return None
