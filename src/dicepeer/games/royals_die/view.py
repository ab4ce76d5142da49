"""Royal's Die as a player sees it: pick dice to reroll, call from the ladder, answer a call."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from dicepeer.games.royals_die import board, rules
from dicepeer.games.royals_die.board import Board, Question, own_dice, spare_dice
from dicepeer.games.royals_die.ending import ending
from dicepeer.games.royals_die.hands import best_hand, hand_name
from dicepeer.games.royals_die.ladder import Caller, rungs
from dicepeer.games.royals_die.rules import Answer, Move, State
from dicepeer.rules.cups import Cup
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Announce, Choose, Over, SecretChoose, Sight, Whisper
from dicepeer.rules.notation import write_faces
from dicepeer.rules.prompts import GAME_OVER, round_caption
from dicepeer.rules.reroll import Reroll, die_targets, faces_at, picked_by
from dicepeer.rules.seats import seat_after
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.view import Card, Example, Looks, Prompt, Tap, Target, View

Known: TypeAlias = Sight[State, Cup, Move]


def view(sight: Known, taps: Sequence[Tap]) -> View[Move]:
    s = sight.state
    if sight.to_move and isinstance(sight.position, SecretChoose):
        return _rerolling(sight, taps)
    if sight.to_move and sight.seat == s.holder:
        return _calling(sight, taps)
    if isinstance(sight.position, Choose) and rules.call_stands(s) and sight.seat in s.unasked:
        return _answering(sight, taps)
    return _table(sight, _watching(sight))


def _table(
    sight: Known,
    prompt: Prompt,
    *,
    picked: frozenset[int] = frozenset(),
    caller: Caller | None = None,
    question: Question | None = None,
) -> View[Move]:
    s = sight.state
    cup, verdict = board.cup(sight, picked), board.verdict(s, sight.seat)
    caption = round_caption(s.round)
    return View(
        Board(board.seats(s), cup, rungs(s, caller), verdict, question),
        caption if s.round else translate("royals-die", "Opening roll"),
        prompt,
    )


def _about_the_call(text: Text, s: State) -> Text:
    return text.fill(name=Name(s.calls[-1].seat), hand=hand_name(s.calls[-1].hand))


def _rerolling(sight: Known, taps: Sequence[Tap]) -> View[Move]:
    dice = own_dice(sight)
    picked = picked_by(taps, {"spare": spare_dice(dice)})
    detail = _about_the_call(
        translate("royals-die", "Tap dice to reroll. Beat {hand}."), sight.state
    )
    shown = _table(sight, Prompt(translate("royals-die", "Your cup."), detail), picked=picked)
    if taps and taps[-1].id == "reroll":
        return replace(shown, moves=(Reroll(faces_at(dice, picked)),))
    return replace(shown, targets=_reroll_targets(dice, picked))


def _reroll_targets(dice: Faces, picked: frozenset[int]) -> tuple[Target, ...]:
    targets = die_targets(dice, picked, translate("royals-die", "Pick the {face}"))
    spare = spare_dice(dice)
    if spare and spare != picked:
        label = translate("royals-die", "Pick spares")
        faces = write_faces([dice[index] for index in sorted(spare)])
        preview = translate("royals-die", "Picks {faces}").fill(faces=faces)
        targets.append(Target("spare", label, preview, key="A", suggested=not picked))
    label = translate("royals-die", "Reroll %n dice", None, len(picked))
    preview = translate("royals-die", "Others learn only how many")
    if not picked:
        label = translate("royals-die", "Reroll none")
        preview = translate("royals-die", "Leaves them as they lie")
    reroll = Target("reroll", label, preview, key="R", suggested=bool(picked) or not spare)
    return (*targets, reroll)


def _calling(sight: Known, taps: Sequence[Tap]) -> View[Move]:
    s = sight.state
    caller = Caller.after(taps, best_hand(own_dice(sight)), s.to_beat)
    detail = translate("royals-die", "Name any hand, true or not.")
    if s.calls:
        detail = _about_the_call(translate("royals-die", "Beat {hand}, true or not."), s)
    shown = _table(sight, Prompt(translate("royals-die", "Your call."), detail), caller=caller)
    if taps and taps[-1].id == "call":
        return replace(shown, moves=(caller.chosen,))
    return replace(shown, targets=caller.targets())


def _answering(sight: Known, taps: Sequence[Tap]) -> View[Move]:
    """Gives the view of a seat that may answer a call.

    A seat may answer before it is asked, and a second tap takes that answer back. The targets name
    the call, so that an answer never outlives it. They are listed even beside the move, since the
    taps so far are kept only while each is still a target.
    """
    s = sight.state
    ids = {answer: f"{answer.value}-{s.round}-{len(s.calls)}" for answer in Answer}
    preset = None
    for answer in (answer for tap in taps for answer in Answer if ids[answer] == tap.id):
        preset = None if answer is preset else answer
    if sight.to_move:
        lead = translate("royals-die", "Believe it?")
        prompt = Prompt(
            lead, _about_the_call(translate("royals-die", "{name} called at least {hand}."), s)
        )
    else:
        prompt = Prompt(_watching(sight).lead, _PRESET_PROMPTS[preset])
    question = Question(ids[Answer.PASS], ids[Answer.CHALLENGE], preset)
    return replace(
        _table(sight, prompt, question=question),
        targets=_answer_targets(sight, question),
        moves=(preset,) if preset and sight.to_move else (),
        early=not sight.to_move,
    )


_PRESET_PROMPTS = {
    None: translate("royals-die", "You can answer ahead."),
    Answer.PASS: translate("royals-die", "You will pass."),
    Answer.CHALLENGE: translate("royals-die", "You will challenge."),
}


def _answer_targets(sight: Known, question: Question) -> tuple[Target, Target]:
    """Gives the targets that answer a call.

    A challenge is never suggested, even when forced: an Enter from habit must not make one.
    """
    s = sight.state

    def preview(answer: Answer, when_asked: Text) -> Text:
        if sight.to_move:
            return when_asked
        if answer is question.preset:
            return translate("royals-die", "Set. Tap to clear")
        return translate("royals-die", "Once you are asked")

    passing = Target(question.passing, translate("royals-die", "Pass"), key="P")
    if sight.seat is not None and rules.must_challenge(s, sight.seat):
        refusal = translate(
            "royals-die", "Nothing beats five 6s: the last one asked must challenge."
        )
        passing = replace(passing, refusal=refusal)
    else:
        effect = translate("royals-die", "Lets the call stand")
        if sight.seat == seat_after(s.holder, s.living):
            effect = translate("royals-die", "Then you must beat it")
        passing = replace(passing, preview=preview(Answer.PASS, effect), suggested=sight.to_move)
    stake = preview(Answer.CHALLENGE, translate("royals-die", "Risks a token"))
    return passing, Target(
        question.challenging, translate("royals-die", "Challenge"), stake, key="X"
    )


def _watching(sight: Known) -> Prompt:
    s, seat = sight.state, sight.state.holder
    match sight.position:
        case Over():
            return GAME_OVER
        case Announce(event=rules.Tied()):
            return Prompt(translate("royals-die", "No winner yet. Roll again."))
        case Announce(event=rules.WonOpening()):
            lead = translate("royals-die", "{name} starts.")
        case Announce(event=rules.Voided()):
            return Prompt(translate("royals-die", "The round is void. No token is lost."))
        case _ if s.challenger is not None:
            lead, seat = translate("royals-die", "{name} challenged!"), s.challenger
        case Whisper():
            return Prompt(translate("royals-die", "Nobody challenged. The cup moves on."))
        case SecretChoose():
            lead = translate("royals-die", "{name} is looking under the cup.")
        case Choose(seat=seat) if seat != s.holder:
            lead = translate("royals-die", "{name} may challenge.")
        case Choose():
            lead = translate("royals-die", "{name} is making a call.")
        case _:
            lead = translate("royals-die", "{name} is rolling.")
    watching = translate("royals-die", "You are out, and watching.")
    return Prompt(lead.fill(name=Name(seat)), watching if sight.seat in s.out else None)


def holding(sight: Known) -> Text | None:
    if dice := own_dice(sight):
        return hand_name(best_hand(dice))
    called = translate("royals-die", "{name} called at least {hand}.")
    return _about_the_call(called, sight.state) if sight.state.calls else None


def sketch(sight: Known) -> str:
    s = sight.state
    rows = [f"Tokens: {' '.join(map(str, s.tokens))}"]
    if s.calls:
        calls = (f"{hand_name(c.hand)} ({board.reroll_note(c.rerolled)})" for c in s.calls)
        rows.append(f"Calls: {'; '.join(calls)}")
    if dice := own_dice(sight):
        rows.append(f"Under your cup: {write_faces(dice)}, {hand_name(best_hand(dice))}")
    return "\n".join(rows)


LOOKS = Looks(
    view,
    ending,
    sketch,
    walkthrough=(
        Card(
            translate("royals-die", "Peek, then call"),
            translate(
                "royals-die",
                "Only the holder sees the five dice under the cup. Call a hand from the ladder, "
                "whether you have it or not.",
            ),
            examples=(
                Example((4, 4, 6, 2, 1), translate("royals-die", "Under your cup")),
                Example((4, 4), translate("royals-die", "A true call"), lit=True),
                Example((4, 4, 4), translate("royals-die", "A bluff")),
            ),
        ),
        Card(
            translate("royals-die", "Always higher"),
            translate(
                "royals-die",
                "If nobody challenges, the next player takes the cup, rerolls any of the dice "
                "in secret, and must call a higher hand.",
            ),
            examples=(
                Example((4, 4), translate("royals-die", "The first call")),
                Example((4, 4, 2, 2), translate("royals-die", "The next is higher")),
                Example((4, 4, 4), translate("royals-die", "And higher again"), lit=True),
            ),
        ),
        Card(
            translate("royals-die", "Smell a lie?"),
            translate(
                "royals-die",
                "Challenge, and the cup is lifted. A lie costs the caller a token, and a true "
                "call costs you one. With no tokens, you are out.",
            ),
            examples=(
                Example((4, 4, 2, 2), translate("royals-die", "Called: at least this")),
                Example((4, 4, 4, 6, 1), translate("royals-die", "Better, so true"), lit=True),
                Example((4, 4, 5, 3, 1), translate("royals-die", "Worse, so a lie")),
            ),
        ),
    ),
    phrases=(
        translate("royals-die", "Liar!"),
        translate("royals-die", "Trust me"),
        translate("royals-die", "Bold"),
    ),
    sealed=translate("royals-die", "Every cup is sealed"),
    holding=holding,
)
