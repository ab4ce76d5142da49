"""Describes a board and its events for QML, with the players, options, seals and clock."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Any

from dicepeer import games
from dicepeer.gui.board.players import players
from dicepeer.gui.board.scene import Scene, Shown
from dicepeer.gui.board.shown_game import THROW, ShownGame
from dicepeer.gui.models.lobby_state import time_limit_words
from dicepeer.protocol.plaintext import fingerprint
from dicepeer.rules.due import Hide
from dicepeer.rules.events import Event, Line, Tone
from dicepeer.rules.seats import Seat
from dicepeer.rules.view import View
from dicepeer.session.state import MatchState


def board_facts(game: ShownGame, scene: Scene, view: View[object], now: float) -> dict[str, object]:
    """Describes the board as it stands, and what can be done on it."""
    match, targets, idle = game.match, game.targets(view), not game.queue
    facts = _scene_facts(game, scene, replace(view, prompt=game.prompt(view, targets)))
    if ahead := game.trial or game.after_stored_move:
        facts["board"] = game.view(ahead).board
    facts |= {
        "targets": targets,
        "trial": game.trial is not None,
        "deciding": game.deciding is not None,
        "canUndo": game.can_undo and not game.trial,
        "rolling": game.awaits_own_roll and THROW not in targets,
        "idle": idle,
        "passing": game.successor is not None,
        "coveredFor": game.covered_for,
        "clock": _clock(match, now) if isinstance(match, MatchState) and idle else None,
        "finished": match.verdict is not None and idle,
    }
    return facts | _setting(match, scene, game.seat)


def event_facts(game: ShownGame, before: Scene, event: Event[Any, Any, Any]) -> dict[str, object]:
    """Describes an event, with the board that its animation leads to."""
    after = before.after(event)
    return {
        "what": event.what,
        "next": _scene_facts(game, after, game.view(after)),
        "spotlight": _spotlight_card(game.narrate(event)),
    }


def _scene_facts(game: ShownGame, scene: Scene, view: View[object]) -> dict[str, object]:
    ready = game.others_ready
    return {
        "board": view.board,
        "caption": view.caption,
        "prompt": view.prompt,
        "awaited": [seat for seat in scene.awaited if seat not in ready],
        "scores": game.match.log.game.scores(scene.position.state),
        "left": scene.left,
    }


def _setting(match: Shown, scene: Scene, seat: Seat | None) -> dict[str, object]:
    about, looks = match.log.game.about, games.looks(match.terms.rulebook)
    options = [(about.option(key), value) for key, value in match.terms.options]
    return {
        "scene": f"{match.log.table.hex()} seen by {seat}",
        "game": about.id,
        "gameName": about.name,
        "seat": seat or 0,  # whose side the board is drawn from
        "players": players(match.log, match.people),
        "options": [
            {
                "label": option.label,
                "value": option.show(value),
                "usual": value == option.default,
            }
            for option, value in options
        ],
        "timeLimit": match.terms.time_limit,
        "timeLimitWords": time_limit_words(match.terms.time_limit),
        "phrases": looks.phrases,
        "ranks": looks.ranks,
        "switches": looks.switches,
        "sealed": None if isinstance(scene.position, Hide) else looks.sealed,
        "opened": looks.opened,
        "seals": [{"seat": s, "hash": fingerprint(seal)} for s, seal in match.log.seals.items()],
    }


def _clock(match: MatchState, now: float) -> object:
    deadline = match.deadline
    if not deadline.seconds:
        return 0
    return {
        "seconds": deadline.seconds,
        "left": deadline.left(now),
        "running": deadline.ends_at is not None,
    }


def _spotlight_card(lines: Sequence[Line]) -> dict[str, object] | None:
    """Describes the card that explains an event, if one of its lines asks for one."""
    told = [*dropwhile(lambda line: line.spotlight is None, lines)]
    if not (told and (spotlight := told[0].spotlight)):
        return None
    return {
        "headline": spotlight.headline,
        "flourish": spotlight.flourish,
        "hands": spotlight.hands,
        "lines": [line.text for line in told if line.tone is not Tone.HEADING],
    }
