"""The rules of Farkle, in the order of play. A round is one turn."""

from dataclasses import replace
from typing import TypeAlias

from dicepeer.games.farkle.scoring import FarkleScoring
from dicepeer.rules.dice import Faces, d6
from dicepeer.rules.due import Choose, Roll
from dicepeer.rules.house import session
from dicepeer.rules.house.session import Session, check_in_round, pay
from dicepeer.rules.press.turn import Decision, Keep, Move, Turn

PAR = 600
FRESH = Turn(FarkleScoring())

State: TypeAlias = Session[Turn]
Next: TypeAlias = session.Next[Turn]


def payout(bet: int, points: int) -> int:
    return bet * points // PAR


def roll(s: State) -> Next:
    return Roll(s, s.seat, d6(s.play.dice_left), landed)


def landed(s: State, faces: Faces) -> Next:
    s = s.with_play(replace(s.play, roll=faces))
    return end_turn(s) if s.play.bust else Choose(s, s.seat, moves, keep_or_decide)


def moves(s: State) -> list[Move]:
    return s.play.moves()


def keep_or_decide(s: State, move: object) -> Next:
    check_in_round(move)
    s = s.with_play(s.play.after(move))
    if isinstance(move, Keep):
        return Choose(s, s.seat, moves, keep_or_decide)
    return roll(s) if move is Decision.ROLL else end_turn(s)


def end_turn(s: State) -> Next:
    return pay(s, 0 if s.play.bust else payout(s.bet, s.play.points))
