"""The house table as a player sees it: the scoreboard and the bets, around a game's own play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from dicepeer.rules.due import Over, Roll, Sight
from dicepeer.rules.errors import Illegal
from dicepeer.rules.house.bank import USUAL_BET, Bank, Finish, Purse
from dicepeer.rules.house.session import Bet, Paid, Session
from dicepeer.rules.house.summary import ending
from dicepeer.rules.notation import read_amount, signed, words_of
from dicepeer.rules.prompts import round_caption, whose_turn
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.rules.turns import Drawn, T
from dicepeer.rules.view import Card, Looks, Prompt, Tap, Target, View

CHIPS = (10, 50, 100, 500)


@dataclass(frozen=True, slots=True)
class Hand(Generic[T]):
    """The play that is on the felt: one in progress or, between rounds, the last."""

    play: T
    bet: int
    """What rides or rode on it. Before a first round, the bet that is being chosen."""
    live: bool
    """It has not been paid yet."""
    to_move: bool
    """Whoever is looking has a move to make in it."""


@dataclass(frozen=True, slots=True)
class Standing:
    chips: int
    riding: int
    score: int
    finished: bool


@dataclass(frozen=True, slots=True)
class Board:
    standings: tuple[Standing, ...]
    seat: Seat
    """Whose hand is on the felt."""
    betting: bool
    field: str
    """The bet that is being chosen, as it was typed."""
    paid: Paid | None
    """How the hand ended, once it has."""
    paying: Paid | None
    """The payout that is about to be made."""
    to_roll: bool
    play: object


def house_looks(
    draw: Callable[[Hand[T], Sequence[Tap]], Drawn],
    sketch: Callable[[T, int], str],
    walkthrough: tuple[Card, Card, Card],
    phrases: tuple[Text, ...],
    holding: Callable[[T], Text | None] = lambda _: None,
) -> Looks[Session[T], None, Any]:
    """Makes the looks of a house game. `sketch` is given a play in progress and its bet."""

    def sketch_any(sight: Sight[Session[T], None, Any]) -> str:
        s = sight.state
        purse = f"Round {s.bank.round}. You have {s.purse.chips} ({signed(s.purse.score)})"
        return purse if s.betting else f"{purse} and bet {s.bet}\n{sketch(s.play, s.bet)}"

    return Looks(
        lambda sight, taps: _view(draw, sight, taps),
        ending,
        sketch_any,
        walkthrough,
        phrases,
        holding=lambda sight: None if sight.state.betting else holding(sight.state.play),
    )


def standings(bank: Bank) -> tuple[Standing, ...]:
    return tuple(
        Standing(purse.chips, purse.riding, purse.score, seat not in bank.playing)
        for seat, purse in enumerate(bank.purses)
    )


def wager(purse: Purse, words: str) -> tuple[int, Text | None]:
    """Gives the amount that was typed or, if it cannot be bet, 0 and the reason."""
    try:
        amount = read_amount(words_of(words))
        purse.betting(amount)
    except Illegal as illegal:
        return 0, illegal.reason
    return amount, None


def finish_target(purse: Purse) -> Target:
    preview = translate("house", "Leave with {chips}").fill(chips=purse.chips + purse.riding)
    return Target("finish", translate("house", "Finish up"), preview, key="F")


def has_finished(bank: Bank, seat: Seat | None) -> bool:
    return seat is not None and seat not in bank.playing


def _view(
    draw: Callable[[Hand[T], Sequence[Tap]], Drawn],
    sight: Sight[Session[T], None, Any],
    taps: Sequence[Tap],
) -> View[Any]:
    s, choosing = sight.state, sight.state.betting and sight.to_move
    own = s.betting and sight.seat is not None and sight.seat < len(s.plays)
    seat = sight.seat if own and sight.seat is not None else s.seat
    riding, last = s.bank.purses[seat].riding, s.results[seat]
    words = _chosen(s.bank.purses[seat], last, taps if choosing else ())
    bet = wager(s.bank.purses[seat], words)[0] or USUAL_BET
    hand = Hand(
        s.plays[seat],
        riding or (last.bet if last else bet),
        live=bool(riding),
        to_move=sight.to_move and not s.betting,
    )
    drawn = draw(hand, taps if hand.to_move else ())
    paid = None if riding else last
    paying = last if riding and isinstance(sight.announced, Paid) else None
    to_roll = isinstance(sight.position, Roll)
    board = Board(standings(s.bank), seat, s.betting, words, paid, paying, to_roll, drawn.board)
    caption = round_caption(s.bank.round)
    shown: View[Any] = View(board, caption, _prompt(sight, drawn))
    if not sight.to_move:
        return replace(shown, finished=has_finished(s.bank, sight.seat))
    if moves := _bet_moves(bet, taps) if choosing else drawn.moves:
        return replace(shown, moves=moves)
    return replace(shown, targets=_bet_targets(s.purse, words, last) if choosing else drawn.targets)


def _chosen(purse: Purse, last: Paid | None, taps: Sequence[Tap]) -> str:
    """Gives what is in the bet field: at first the same bet again, or as much of it as is left."""
    words = str(min(last.bet if last else USUAL_BET, purse.chips))
    for tap in taps:
        if tap.id.startswith("chip-"):
            words = tap.id.removeprefix("chip-")
        elif tap.id == "all":
            words = str(purse.chips)
        elif tap.typed is not None:
            words = tap.typed
    return words


def _bet_moves(bet: int, taps: Sequence[Tap]) -> tuple[Bet | Finish, ...]:
    last = taps[-1].id if taps else ""
    return (Bet(bet),) if last == "bet" else (Finish(),) if last == "finish" else ()


def _bet_targets(purse: Purse, words: str, last: Paid | None) -> tuple[Target, ...]:
    make, (bet, refusal) = translate("house", "Make it {amount}"), wager(purse, words)
    chips = (
        Target(f"chip-{n}", make.fill(amount=n), None, wager(purse, str(n))[1], str(key))
        for key, n in enumerate(CHIPS, 1)
    )
    place = translate("house", "Bet {amount}").fill(amount=bet or "")
    again = translate("house", "The same again") if last and last.bet == bet else None
    return (
        *chips,
        Target("all", translate("house", "All in"), key="A"),
        Target("amount", translate("house", "Type a bet"), key="N"),
        Target("bet", place, again, refusal, "B", suggested=not refusal),
        finish_target(purse),
    )


def _prompt(sight: Sight[Session[T], None, Any], drawn: Drawn) -> Prompt:
    s = sight.state
    if isinstance(sight.position, Over):
        return Prompt(translate("house", "The session is over."))
    if not s.betting:
        return whose_turn(sight, s.seat, drawn.advice)
    if sight.seat != s.seat:
        return Prompt(translate("house", "{name} is betting.").fill(name=Name(s.seat)))
    return Prompt(translate("house", "Your bet."), translate("house", "Bet, or finish up."))
