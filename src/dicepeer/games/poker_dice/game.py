"""Poker Dice in words, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.poker_dice import ABOUT, rules
from dicepeer.games.poker_dice.betting import cost
from dicepeer.games.poker_dice.rules import Move, Won
from dicepeer.games.poker_dice.state import Action, State, Street
from dicepeer.rules.cups import Cup
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Sight
from dicepeer.rules.events import Line, Moved, MovedInSecret, RolledInSecret, Told, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.hands import hand_of, why_it_wins
from dicepeer.rules.notation import not_a_move, read_pick, write_faces, write_pick
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.spotlight import Flourish, Showing, Spotlight
from dicepeer.rules.text import Name, Text, translate

_DID = {
    Action.CHECK: translate("poker-dice", "{name} checked."),
    Action.BET: translate("poker-dice", "{name} bet {cost}."),
    Action.CALL: translate("poker-dice", "{name} called {cost}."),
    Action.RAISE: translate("poker-dice", "{name} raised to {total}."),
    Action.FOLD: translate("poker-dice", "{name} folded."),
}


def read(words: Sequence[str]) -> Move:
    match words:
        case ["check" | "bet" | "call" | "raise" | "fold" as word]:
            return Action(word)
        case ["reroll", *faces]:
            return Reroll(read_pick(faces))
    raise not_a_move(words, "check", "bet", "call", "raise", "fold", "reroll 2 6", "reroll none")


def write(move: Move) -> str:
    return f"reroll {write_pick(move.faces)}" if isinstance(move, Reroll) else move.value


def caption(s: State) -> Text:
    return translate("poker-dice", "Hand {hand} of {hands}").fill(hand=s.hand, hands=s.hands)


def describe(what: object, before: State, sight: Sight[State, Cup, Move]) -> Iterator[Line]:
    match what:
        case RolledInSecret(seat):
            if before.street is Street.DEAL and before.queue == before.order:
                yield Line(caption(before), tone=Tone.HEADING)
            if seat == sight.seat and sight.secret.dice:
                text = translate("poker-dice", "Only you can see {dice}. {hand}.")
                yield Line(_with_dice(text, sight.secret.dice), seat)
        case Moved(seat, Action() as action):
            paid = cost(before, action)
            yield Line.of(seat, _DID[action].fill(cost=paid, total=before.in_front(seat) + paid))
            if paid == before.chips(seat):
                yield Line.of(seat, translate("poker-dice", "{name} is all in."), Tone.STRONG)
        case MovedInSecret(seat, 0):
            yield Line.of(seat, translate("poker-dice", "{name} kept all five."))
        case MovedInSecret(seat, int(count)):
            yield Line.of(seat, translate("poker-dice", "{name} rerolled %n dice.", None, count))
        case Told(seat):
            text = translate("poker-dice", "{name} showed {dice}. {hand}.")
            yield Line.of(seat, _with_dice(text, dict(sight.state.shown)[seat]))
        case Won(winnings):
            yield _why_won(before, winnings)
            for seat, amount in enumerate(winnings):
                if amount:
                    text = translate("poker-dice", "{name} took {amount}.")
                    yield Line.of(seat, text.fill(amount=amount), Tone.GOOD)
            for seat in sorted(before.playing - sight.state.playing):
                yield Line.of(seat, translate("poker-dice", "{name} is out of chips."), Tone.BAD)


def _why_won(s: State, winnings: Sequence[int]) -> Line:
    takers = [seat for seat, amount in enumerate(winnings) if amount]
    headline = translate("poker-dice", "The pot is shared")
    if len(takers) == 1:
        headline = translate("poker-dice", "{name} wins the hand").fill(name=Name(takers[0]))
    shown = ((seat, hand_of(dice)) for seat, dice in s.shown if seat in s.live)
    hands = sorted(shown, key=lambda each: each[1], reverse=True)
    if len(hands) < 2:
        reason = translate("poker-dice", "Everyone else folded, so no hand is shown.")
        return Line(reason, spotlight=Spotlight(headline))
    (_, best), (_, second), *_ = hands
    if best == second:
        reason = translate("poker-dice", "Equal hands share the pot.")
    else:
        reason = why_it_wins(best, second)
    if any(hand < best for seat, hand in hands if winnings[seat]):
        side = translate("poker-dice", "{reason} A side pot goes to the best hand that paid in.")
        reason = side.fill(reason=reason)
    rows = tuple(Showing(seat, hand.dice, hand.name, hand == best) for seat, hand in hands)
    return Line(reason, spotlight=Spotlight(headline, Flourish.SHOWDOWN, rows))


def _with_dice(text: Text, dice: Faces) -> Text:
    return text.fill(dice=write_faces(hand_of(dice).dice), hand=hand_of(dice).name)


GAME: Game[State, Cup, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, Cup(), read, write, describe
)
