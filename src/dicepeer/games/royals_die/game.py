"""Royal's Die in words, its notation and its sentences, joined to its rules."""

from collections.abc import Iterator, Sequence

from dicepeer.games.royals_die import ABOUT, rules
from dicepeer.games.royals_die.hands import GROUPS, LADDER, Category, Hand, best_hand, hand_name
from dicepeer.games.royals_die.rules import Answer, Move, State
from dicepeer.rules import events
from dicepeer.rules.cups import Cup
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Sight
from dicepeer.rules.errors import Illegal
from dicepeer.rules.events import Line, Tone
from dicepeer.rules.game import Game
from dicepeer.rules.notation import not_a_move, read_face, read_pick, write_faces, write_pick
from dicepeer.rules.prompts import round_caption
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.spotlight import Flourish, Showing, Spotlight
from dicepeer.rules.text import Name, Text, translate

_WORDS = {category: category.name.lower().replace("_", "-") for category in Category}
_CATEGORIES = {word: category for category, word in _WORDS.items()}


def read(words: Sequence[str]) -> Move:
    match words:
        case ["pass" | "challenge" as word]:
            return Answer(word)
        case ["reroll", *faces] if faces:
            return Reroll(read_pick(faces))
        case ["call", word, *faces] if word in _CATEGORIES:
            return _hand(_CATEGORIES[word], tuple(map(read_face, faces)))
    raise not_a_move(
        words, "call pair 4", "call two-pairs 5 2", "pass", "challenge", "reroll 2 6", "reroll none"
    )


def _hand(category: Category, faces: Faces) -> Hand:
    named = len(GROUPS[category])
    if len(faces) != named:
        reason = translate("royals-die", "A call of {word} names %n faces.", None, named)
        raise Illegal(reason.fill(word=_WORDS[category]))
    if category is Category.TWO_PAIRS:
        faces = tuple(sorted(faces, reverse=True))
    if Hand(category, faces) in LADDER:
        return Hand(category, faces)
    if category is Category.RAT:
        raise Illegal(translate("royals-die", "A rat always holds a 6, so the only call is rat 6."))
    raise Illegal(translate("royals-die", "The two faces of this call must differ."))


def write(move: Move) -> str:
    match move:
        case Hand(category, faces):
            return f"call {_WORDS[category]} {write_faces(faces)}".rstrip()
        case Reroll(faces):
            return f"reroll {write_pick(faces)}"
    return move.value


def describe(what: object, before: State, sight: Sight[State, Cup, Move]) -> Iterator[Line]:
    if before.round:
        yield from _describe_cup(what, before, sight)
        yield from _describe_challenge(what, before, sight)
    else:
        yield from _describe_opening(what, before, sight.state)


def _with_dice(text: Text, dice: Faces) -> Text:
    return text.fill(dice=write_faces(sorted(dice)), hand=hand_name(best_hand(dice)))


def _describe_opening(what: object, before: State, after: State) -> Iterator[Line]:
    match what:
        case events.Rolled():
            if not before.openings:
                yield Line(translate("royals-die", "Who starts?"), tone=Tone.HEADING)
            seat, dice = after.openings[-1]
            text = translate("royals-die", "{name} rolled {dice}: {hand}.")
            yield Line.of(seat, _with_dice(text, dice))
        case rules.Tied(seats):
            text = translate("royals-die", "No winner yet. Rolling again: {names}.")
            yield Line(text.fill(names=tuple(map(Name, seats))), tone=Tone.STRONG)
        case rules.WonOpening(seat):
            yield Line.of(seat, translate("royals-die", "{name} starts."), Tone.STRONG)


def _describe_cup(what: object, before: State, sight: Sight[State, Cup, Move]) -> Iterator[Line]:
    match what:
        case events.RolledInSecret(seat) if not before.calls:
            heading = round_caption(before.round)
            yield Line(heading, tone=Tone.HEADING)
            yield Line.of(seat, translate("royals-die", "{name} rolled five dice under the cup."))
        case events.Whispered(to=to):
            yield Line.of(to, translate("royals-die", "Nobody challenged. {name} has the cup."))
        case events.MovedInSecret(seat, 0):
            yield Line.of(seat, translate("royals-die", "{name} left the dice as they lie."))
        case events.MovedInSecret(seat, int(count)):
            yield Line.of(seat, translate("royals-die", "{name} rerolled %n dice.", None, count))
        case events.Moved(seat, Hand() as hand):
            text = translate("royals-die", "{name} called at least {hand}.").fill(
                hand=hand_name(hand)
            )
            yield Line.of(seat, text, Tone.STRONG)
    looked = isinstance(what, events.RolledInSecret | events.Whispered)
    if looked and sight.seat == sight.state.holder and sight.secret.dice:
        text = translate("royals-die", "Only you can see {dice}: {hand}.")
        yield Line(_with_dice(text, sight.secret.dice), sight.seat)


def _describe_challenge(
    what: object, before: State, sight: Sight[State, Cup, Move]
) -> Iterator[Line]:
    match what:
        case events.Moved(seat, Answer.PASS):
            yield Line.of(seat, translate("royals-die", "{name} passed."))
        case events.Moved(seat, Answer.CHALLENGE):
            yield Line.of(seat, translate("royals-die", "{name} challenged!"), Tone.STRONG)
        case events.Told(seat):
            text = translate("royals-die", "The cup held {dice}: {hand}.")
            yield Line(_with_dice(text, sight.state.lifted), seat)
        case rules.LostToken(seat, lied):
            yield _call_against_cup(before, lied=lied)
            if lied:
                text = translate("royals-die", "A lie. {name} lost a token.")
            else:
                text = translate("royals-die", "The call was true. {name} lost a token.")
            yield Line.of(seat, text, Tone.BAD)
            if not sight.state.tokens[seat]:
                yield Line.of(seat, translate("royals-die", "{name} is out."), Tone.STRONG)
        case rules.Voided():
            yield Line(translate("royals-die", "The round is void. No token is lost."))


def _call_against_cup(s: State, *, lied: bool) -> Line:
    call, held = s.calls[-1].hand, best_hand(s.lifted)
    if lied:
        headline = translate("royals-die", "A bluff, and it is called!")
        reason = translate("royals-die", "The cup falls short of the call.")
    else:
        headline = translate("royals-die", "No bluff!")
        reason = translate("royals-die", "A call means “at least”, and the cup is good enough.")
    called = translate("royals-die", "Called: {hand}").fill(hand=hand_name(call))
    found = translate("royals-die", "In the cup: {hand}").fill(hand=hand_name(held))
    rows = Showing(s.holder, call.dice, called, lied), Showing(s.holder, held.dice, found, not lied)
    flourish = Flourish.BLUFF if lied else Flourish.SHOWDOWN
    return Line(reason, spotlight=Spotlight(headline, flourish, rows))


GAME: Game[State, Cup, Move] = Game(
    ABOUT, rules.start, rules.leave, rules.in_play, rules.scores, Cup(), read, write, describe
)
