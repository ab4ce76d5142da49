"""Describes what surrounds a board: the players, the options, the seals and the clock."""

from collections.abc import Sequence
from itertools import dropwhile

from dicepeer import games
from dicepeer.gui.board.players import players
from dicepeer.gui.board.scene import Scene, Shown
from dicepeer.gui.models.lobby_state import time_limit_words
from dicepeer.protocol.plaintext import fingerprint
from dicepeer.rules.due import Hide
from dicepeer.rules.events import Line, Tone
from dicepeer.rules.seats import Seat
from dicepeer.session.state import MatchState


def setting(match: Shown, scene: Scene, seat: Seat | None) -> dict[str, object]:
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


def deadline_facts(match: MatchState, now: float) -> object:
    deadline = match.deadline
    if not deadline.seconds:
        return 0
    return {
        "seconds": deadline.seconds,
        "left": deadline.left(now),
        "running": deadline.ends_at is not None,
    }


def spotlight_card(lines: Sequence[Line]) -> dict[str, object] | None:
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
