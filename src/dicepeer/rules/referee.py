"""Applies a game's rules to a script that gives every roll and move, hidden ones too."""

from collections.abc import Sequence
from typing import Generic

from dicepeer.rules.about import Options
from dicepeer.rules.dice import Die, Face
from dicepeer.rules.due import M, P, Roll, S, SecretRoll, is_automatic, movers
from dicepeer.rules.errors import Illegal, Malformed
from dicepeer.rules.events import Event
from dicepeer.rules.game import Game
from dicepeer.rules.notation import read_number, words_of
from dicepeer.rules.runner import Runner
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate

_OVER = translate("referee", "The game is over.")


def disclose_all(runner: Runner[S, P, M]) -> tuple[Runner[S, P, M], list[Event[S, P, M]]]:
    """Makes each tell that is due, with every secret held, and gives the events on the way."""
    happened = [*runner.events]
    while is_automatic(runner.position):
        runner = runner.disclose()
        happened += runner.events
    return runner, happened


class Referee(Generic[S, P, M]):
    def __init__(
        self, game: Game[S, P, M], seats: int, options: Options, stakes: Sequence[int] = ()
    ) -> None:
        self.runner, self.events = disclose_all(
            Runner.start(game, seats, options, range(seats), stakes)
        )
        self._seated = set(range(seats))

    @property
    def dice(self) -> Sequence[Die[Face]] | None:
        """Gives the dice to roll, if a roll is due."""
        position = self.runner.position
        return position.dice if isinstance(position, Roll | SecretRoll) else None

    @property
    def seat(self) -> Seat | None:
        """Says whose roll or move it is: the lowest seat, if several move at once."""
        position = self.runner.position
        if isinstance(position, Roll | SecretRoll):
            return position.seat
        return min(movers(position), default=None)

    @property
    def legal(self) -> list[str] | None:
        """Lists the legal moves in notation, if a move is due."""
        if not movers(self.runner.position):
            return None
        return [self.runner.game.write(move) for move in self.runner.sight(self.seat).legal()]

    def apply(self, line: str) -> bool:
        """Applies a line of a script, and says whether it held an event."""
        words = words_of(line)
        if words:
            first, *leaves = " ".join(words).split(" then leave ")
            runner, seated = self._after(first.split())
            happened: list[Event[S, P, M]] = []
            for leave in leaves:  # before an answer that the first event calls for
                happened += runner.events
                runner, seated = _leave(runner, seated, leave.split())
            (self.runner, later), self._seated = disclose_all(runner), seated
            self.events = happened + later
        return bool(words)

    def _after(self, words: list[str]) -> tuple[Runner[S, P, M], set[Seat]]:
        if self.runner.over:
            raise Illegal(_OVER)
        if words[0] == "dice":
            return self.runner.roll(self._faces(words[1:])), self._seated
        if words[0] == "leave":
            return _leave(self.runner, self._seated, words[1:])
        if movers(self.runner.position):
            move = self.runner.game.read_typed(words, self.runner.sight(self.seat))
        else:
            move = self.runner.game.read(words)
        return self.runner.move(self.seat or 0, move), self._seated

    def _faces(self, words: Sequence[str]) -> list[Face]:
        if self.dice is None:
            raise Illegal(translate("referee", "A move is due, not a roll."))
        return read_roll(self.dice, words)


def read_roll(dice: Sequence[Die[Face]], words: Sequence[str]) -> list[Face]:
    """Reads one face for each of the dice. Raises `Illegal`."""
    if len(words) != len(dice):
        reason = translate("referee", "This roll has %n dice, not {given}.", None, len(dice))
        raise Illegal(reason.fill(given=len(words)))
    return [_face(die, word) for die, word in zip(dice, words, strict=True)]


def _leave(
    runner: Runner[S, P, M], seated: set[Seat], words: list[str]
) -> tuple[Runner[S, P, M], set[Seat]]:
    """Obeys a `leave` line.

    `leave 1 2 bots 2` also says that seat 2 is a bot, and so ranks above seat 1.
    """
    listed, _, marked = " ".join(words).partition("bots")
    seats, bots = ({read_number(word) for word in part.split()} for part in (listed, marked))
    if runner.over:
        raise Illegal(_OVER)
    if not seats:
        raise Malformed(translate("referee", "Say which seats leave, like this: leave 1 2."))
    if absent := seats - seated:
        raise Illegal(
            translate("referee", "Seat {seat} is not at the table.").fill(seat=min(absent))
        )
    return runner.leave(seats, bots), seated - seats


def _face(die: Die[Face], word: str) -> Face:
    for face in die.faces:
        if str(face) == word:
            return face
    reason = translate("referee", "This die has no face “{word}”. It has {faces}.")
    raise Illegal(reason.fill(word=word, faces=die.faces))
