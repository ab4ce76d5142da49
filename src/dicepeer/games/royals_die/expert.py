"""Values Royal's Die moves by the chance to win, from who is likely to lose this round's token."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TypeAlias

import numpy as np

from dicepeer.bots import cups
from dicepeer.bots.beliefs import mixed
from dicepeer.bots.cups import CHOICES, KEEPS, LANDINGS
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.games.royals_die import belief as beliefs
from dicepeer.games.royals_die.belief import TOPPED, TRUE, challenges, public_belief
from dicepeer.games.royals_die.bot import RUNG
from dicepeer.games.royals_die.hands import LADDER, Hand
from dicepeer.games.royals_die.rules import Answer, Move, State, call_stands
from dicepeer.rules.cups import DICE, Cup
from dicepeer.rules.dice import without
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.seats import Seat, seat_after, seats_after

CAUGHT = 0.6
"""The share of forced bluffs that lose a token."""
HAZARD = 0.4
"""The chance that each later seat loses the round, if it gets that far."""
GIVE = 0.025
"""The share of a token that it will give up, to keep its rivals guessing."""

Known: TypeAlias = Sight[State, Cup, Move]


@cache
def _chance(own: int, others: tuple[int, ...], first_out: bool) -> float:
    """Between rounds, if each is as likely to be lost by one seat as by another."""
    if not own or not others:
        return float(own > 0)
    if not others[0]:
        if first_out:
            return (own >= others[-1]) / (1 + others.count(own))
        return _chance(own, others[1:], first_out)
    after = (sorted(n - (i == loser) for i, n in enumerate(others)) for loser in range(len(others)))
    chances = [_chance(own, tuple(tokens), first_out) for tokens in after]
    return (sum(chances) + _chance(own - 1, others, first_out)) / (len(others) + 1)


def _stakes(s: State) -> Array:
    """By who loses this round: each seat's chance to win."""
    stakes = np.zeros((len(s.tokens), len(s.tokens)))
    for loser in s.living:
        tokens = {seat: s.tokens[seat] - (seat == loser) for seat in s.living}
        for seat, own in tokens.items():
            others = sorted(n for other, n in tokens.items() if other != seat)
            stakes[loser, seat] = _chance(own, tuple(others), s.first_out)
    return stakes


def _held_by(s: State, holder: Seat, tops: Array, stakes: Array) -> Array:
    """The outcome when a holder has this chance of a hand that tops the call."""
    order = [*seats_after(holder, s.living), holder]
    losing = (1 - HAZARD) ** np.arange(len(order))
    later = losing @ stakes[order] / losing.sum()
    return np.asarray(later + CAUGHT * (1 - tops) * (stakes[holder] - later))


def _called(s: State, caller: Seat, doubts: dict[Seat, Array], stakes: Array, call: slice) -> Array:
    """One seat's chance, by the cup and the call. `doubts` are those of the seats to be asked."""
    outcome = _held_by(s, seat_after(caller, s.living), TOPPED[:, call], stakes)
    for seat, doubt in reversed(doubts.items()):
        lifted = stakes[caller] + TRUE[:, call] * (stakes[seat] - stakes[caller])
        outcome = outcome + doubt[call] * (lifted - outcome)
    return outcome


def _doubts(
    s: State, caller: Seat, to_beat: Hand | None, public: Array, informed: dict[Seat, Array]
) -> dict[Seat, Array]:
    """Each rival's chance of challenging each call. One that has held the cup knows more of it."""
    rivals = seats_after(caller, s.living)
    doubts = {
        seat: challenges(
            informed.get(seat, public), to_beat, len(rivals), is_next=seat == rivals[0]
        )
        for seat in rivals
    }
    doubts[rivals[-1]][-1] = 1  # nothing beats five 6s
    return doubts


def _calls(s: State, seat: Seat, count: int | None, known: Array) -> Array:
    """The seat's chance, by its cup and its call. The last caller supposes the cup is `known`."""
    public = beliefs.after_reroll(public_belief(s.calls), count, s.to_beat)
    informed = {call.seat: known for call in s.calls[-1:]}
    doubts = _doubts(s, seat, s.to_beat, public, informed)
    chances = _called(s, seat, doubts, _stakes(s)[:, seat], slice(None))
    chances[:, : RUNG[s.to_beat] + 1 if s.to_beat else 0] = 0
    return chances


def _keeps(s: State, seat: Seat, received: Array) -> Array:
    """By the number rerolled and what is kept: the seat's chance, with the best call to follow."""
    known = (beliefs.after_reroll(received, count, s.to_beat) for count in range(DICE + 1))
    best = [_calls(s, seat, count, each).max(axis=1) for count, each in enumerate(known)]
    return np.asarray(np.array(best) @ LANDINGS.T)


def _belief(sight: Known) -> Array:
    """The cup at the last call. A seat that held it in this round starts from what it saw."""
    calls = sight.state.calls
    for at, call in reversed([*enumerate(calls)]):
        if call.seat == sight.seat:
            return beliefs.after_calls(cups.rolled(sight.secret.dice), calls[at + 1 :], call.hand)
    return public_belief(calls)


def _standing_doubts(s: State) -> dict[Seat, Array]:
    """Those of the seats that have yet to answer the call."""
    *earlier, call = s.calls
    to_beat = earlier[-1].hand if earlier else None
    public = beliefs.after_reroll(public_belief(tuple(earlier)), call.rerolled, to_beat)
    doubts = _doubts(s, s.holder, to_beat, public, {})
    return {seat: doubts[seat] for seat in s.unasked}


def _answers(sight: Known) -> dict[Move, float]:
    s, belief = sight.state, _belief(sight)
    me, rung = s.unasked[0], RUNG[s.calls[-1].hand]
    stakes, true = _stakes(s)[:, me], belief @ TRUE[:, rung]
    taker = seat_after(s.holder, s.living)
    if taker == me and s.to_beat != LADDER[-1]:
        keeps = _keeps(s, me, belief)
        passing = belief @ np.max([keeps[n][CHOICES[n]] for n in range(DICE + 1)], axis=(0, 2))
    else:
        passing = _held_by(s, taker, belief @ TOPPED[:, rung], stakes)
    for seat, doubt in reversed([*_standing_doubts(s).items()][1:]):
        passing += doubt[rung] * (true * stakes[seat] + (1 - true) * stakes[s.holder] - passing)
    challenging = true * stakes[me] + (1 - true) * stakes[s.holder]
    return {Answer.PASS: float(passing), Answer.CHALLENGE: float(challenging)}


def values(sight: Known, moves: Sequence[Move], _: Work) -> list[float]:
    s, cup = sight.state, sight.secret
    if call_stands(s):
        return [*map(_answers(sight).__getitem__, moves)]
    if s.calls and s.rerolled is None:
        keeps = _keeps(s, s.holder, cups.rolled(cup.dice))
        picked = (move.faces for move in moves if isinstance(move, Reroll))
        return [keeps[len(faces), KEEPS[without(cup.dice, faces)]] for faces in picked]
    chances = _calls(s, s.holder, s.rerolled, cups.rolled(cup.kept))[cups.CUP[cup.dice]]
    return [chances[RUNG[move]] for move in moves if isinstance(move, Hand)]


def _holder_tops(sight: Known, called: Hand) -> Array:
    s, rung = sight.state, RUNG[called]
    own = sight.seat == s.holder
    belief = cups.rolled(sight.secret.dice) if own else _belief(sight)
    if s.rerolled is None:
        return np.asarray(belief @ TOPPED[:, rung])
    if not own:
        belief = beliefs.after_reroll(belief, s.rerolled, called)
    return np.asarray(belief @ TRUE[:, rung + 1])


def _by_habit(sight: Known) -> list[float]:
    """Each seat's chance, if all go on as seats usually do."""
    s = sight.state
    if isinstance(sight.position, Over):
        return shares_of_the_win(sight.position.places, s.living)
    stakes = _stakes(s)
    if not s.round or not s.to_beat:
        return [*stakes[[*s.living]].mean(axis=0)]
    if s.challenger is None and not call_stands(s):
        return [*_held_by(s, s.holder, _holder_tops(sight, s.to_beat), stakes)]
    belief, rung = cups.rolled(s.lifted) if s.lifted else _belief(sight), RUNG[s.to_beat]
    if s.challenger is not None:
        true = belief @ TRUE[:, rung]
        voided = stakes[[*s.living]].mean(axis=0)
        wrong = stakes[s.challenger] if s.challenger in s.living else voided
        return [*true * wrong + (1 - true) * stakes[s.holder]]
    return [*belief @ _called(s, s.holder, _standing_doubts(s), stakes, slice(rung, rung + 1))]


def standings(sight: Known) -> list[float]:
    """A seat that is to move knows better what it can make of its position."""
    chances, me = _by_habit(sight), sight.seat
    if me is None or not sight.to_move or chances[me] >= 1:
        return chances
    own = max(values(sight, sight.legal(), Work(Random(0))))
    rest = (1 - own) / (1 - chances[me])
    return [own if seat == me else chance * rest for seat, chance in enumerate(chances)]


def mix(sight: Known, ranked: Sequence[tuple[Move, float]], random: Random) -> Move:
    assert sight.seat is not None
    chances = _stakes(sight.state)[:, sight.seat]
    return mixed(ranked, GIVE * (chances.max() - chances[sight.seat]) + 1e-9, random)


EXPERT = Expert(Measure(Unit.CHANCE), values, standings, mix=mix)
