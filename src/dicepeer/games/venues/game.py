"""Venues in words, joined to its rules."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from dicepeer.games.venues import ABOUT, rules
from dicepeer.games.venues.rules import ROUNDS, Place, Settled, State
from dicepeer.games.venues.venue import NEUTRAL
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, Rolled, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_face
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.spotlight import Spotlight
from dicepeer.rules.text import Name, Text, translate


def read(words: Sequence[str]) -> Place:
    match words:
        case ["place", face]:
            return Place(read_face(face))
    raise not_a_move(words, "place 4")


def write(move: Place) -> str:
    return f"place {move.face}"


def caption(s: State) -> Text:
    return round_caption(s.round, of=ROUNDS)


def describe(what: object, before: State, sight: Sight[State, None, Place]) -> Iterator[Line]:
    match what:
        case Rolled(None) if (index := before.short) is not None:
            if not before.venues[0].notes:
                yield Line(caption(before), tone=Tone.HEADING)
            if sight.state.short != index:
                text = translate("venues", "Venue {number} holds {notes}.")
                yield Line(text.fill(number=index + 1, notes=sight.state.venues[index].notes))
        case Moved(seat, Place(face)):
            own, neutral = before.own.count(face), before.neutral.count(face)
            if neutral:
                text = translate(
                    "venues", "{name} put {own} own and {neutral} neutral on venue {face}."
                )
            else:
                text = translate("venues", "{name} put %n dice on venue {face}.", None, own)
            yield Line.of(seat, text.fill(own=own, neutral=neutral, face=face))
        case Settled(won):
            payday = Spotlight(translate("venues", "The venues pay out"))
            rule = translate("venues", "At each venue, the largest pile takes the best note.")
            yield Line(rule, spotlight=payday)
            yield from _ties(before)
            for seat in sorted(before.playing):
                text = translate("venues", "{name} took {won}, and has {money}.")
                text = text.fill(won=won[seat], money=sight.state.money[seat])
                yield Line.of(seat, text, Tone.GOOD if won[seat] else Tone.BAD)


def _ties(s: State) -> Iterator[Line]:
    """Tells of each tie that has cost its piles a note."""
    red = translate("venues", "the red dice")
    for number, venue in enumerate(s.venues, 1):
        notes_left = len(venue.notes)
        for dice, level in groupby(venue.claims(), lambda claim: claim.dice):
            owners = tuple(red if claim.owner == NEUTRAL else Name(claim.owner) for claim in level)
            if len(owners) == 1:
                notes_left -= 1
            elif notes_left > 0:
                text = translate(
                    "venues", "Venue {number}: a tie at {dice} each, so nothing for {owners}."
                )
                yield Line(text.fill(number=number, dice=dice, owners=owners), tone=Tone.STRONG)


GAME: Game[State, None, Place] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, None, read, write, describe
)
