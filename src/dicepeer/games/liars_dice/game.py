"""Liar's Dice in words, its notation and its sentences, joined to its rules."""

import re
from collections.abc import Iterator, Sequence

from dicepeer.games.liars_dice import ABOUT, rules
from dicepeer.games.liars_dice.bids import Bid, bid_name, matching
from dicepeer.games.liars_dice.rules import CHALLENGE, Known, Move, Showdown, State, Voided
from dicepeer.rules.cups import Cup
from dicepeer.rules.events import Line, Moved, RolledInSecret, Told, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_face, read_number, write_faces
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.spotlight import Flourish, Spotlight
from dicepeer.rules.text import Name, Text, translate

VOID = translate("liars-dice", "The round is void, and no die is lost.")

_BID = re.compile(r"bid (?P<count>[^ x×]+)(?: ?[x×] ?| )(?P<face>\S+?)(?:['’]?s)?")
_FACE_NAMES = ("ones?|aces?", "twos?", "threes?", "fours?", "fives?", "six(es?)?")


def read(words: Sequence[str]) -> Move:
    """Reads a bid or a challenge.

    Three 4s are `bid 3 4`, and also `bid 3x4`, `bid 3 4s`, or `bid 3 fours` as in the log.
    """
    if [*words] == [CHALLENGE.value]:
        return CHALLENGE
    if not (typed := _BID.fullmatch(" ".join(words))):
        raise not_a_move(words, "bid 3 4", "challenge")
    named = (n for n, name in enumerate(_FACE_NAMES, 1) if re.fullmatch(name, typed["face"]))
    return Bid(read_number(typed["count"]), next(named, 0) or read_face(typed["face"]))


def write(move: Move) -> str:
    return f"bid {move.count} {move.face}" if isinstance(move, Bid) else move.value


def finding(result: Showdown) -> Text:
    if result.held:
        text = translate("liars-dice", "The bid of {bid} holds: the cups have {found}.")
    else:
        text = translate("liars-dice", "The bid of {bid} fails: the cups have {found}.")
    return text.fill(bid=bid_name(result.bid), found=result.found)


def penalty(result: Showdown) -> Text:
    if result.held:
        text = translate("liars-dice", "{name} challenged it, and lost a die.")
    else:
        text = translate("liars-dice", "{name} bid it, and lost a die.")
    return text.fill(name=Name(result.loser))


def _spotlight(result: Showdown) -> Spotlight:
    if result.held:
        return Spotlight(translate("liars-dice", "The bid holds!"), Flourish.SHOWDOWN)
    return Spotlight(translate("liars-dice", "A bluff, and it is called!"), Flourish.BLUFF)


def describe(what: object, before: State, sight: Known) -> Iterator[Line]:
    match what:
        case RolledInSecret(seat, count):
            if not before.rolled:
                yield Line(round_caption(before.round), tone=Tone.HEADING)
            text = translate("liars-dice", "{name} rolled %n dice under the cup.", None, count)
            yield Line.of(seat, text)
            if seat == sight.seat and sight.secret.dice:
                text = translate("liars-dice", "Only you can see {dice}.")
                yield Line(text.fill(dice=write_faces(sight.secret.dice)), seat)
        case Moved(seat, Bid() as bid):
            text = translate("liars-dice", "{name} bid {bid}.")
            yield Line.of(seat, text.fill(bid=bid_name(bid)), Tone.STRONG)
        case Moved(seat):
            yield Line.of(seat, translate("liars-dice", "{name} challenged!"), Tone.STRONG)
        case Told(seat) if before.bid:
            dice = sight.state.lifted[-1][1]
            counted = bid_name(Bid(matching(before.bid.face, dice), before.bid.face))
            text = translate("liars-dice", "{name} showed {dice}, worth {counted}.")
            yield Line.of(seat, text.fill(dice=write_faces(dice), counted=counted))
        case Showdown(loser=seat):
            yield Line(finding(what), what.bidder, Tone.STRONG, _spotlight(what))
            yield Line(penalty(what), seat, Tone.BAD)
            if not sight.state.dice[seat]:
                yield Line.of(seat, translate("liars-dice", "{name} is out."), Tone.STRONG)
        case Voided():
            yield Line(VOID)


GAME: Game[State, Cup, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, Cup(), read, write, describe
)
