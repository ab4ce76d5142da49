"""Lists what a player can ask of a room. A command that cannot be obeyed raises `Illegal`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from dicepeer.bots.levels import Level
from dicepeer.rules.errors import Illegal
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import translate
from dicepeer.wire.evening import Evening, Style
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.members import Intent, Stance


class NotNow(Illegal):
    """A command does not fit the state of the room."""

    def __init__(self) -> None:
        super().__init__(translate("table", "That cannot be done just now."))


# For the leader


@dataclass(frozen=True, slots=True)
class Arrange:
    """Changes the game, its options or its seats."""

    change: Callable[[Lobby], Lobby]


@dataclass(frozen=True, slots=True)
class FillSeat:
    """Puts a bot in a seat that no member has or, with no level, opens it."""

    index: int
    level: Level | None


@dataclass(frozen=True, slots=True)
class RemoveMember:
    key: bytes
    ban: bool
    """They may not come back, so the invite is replaced."""


@dataclass(frozen=True, slots=True)
class ChangeEvening:
    """Names the group, gives a walkover, or calls everyone to the podium. No seat changes."""

    change: Callable[[Evening], Evening]


@dataclass(frozen=True, slots=True)
class StartTournament:
    """Draws everyone who wants to play into pairs, for the lobby's game."""

    style: Style


class MakeInvite:
    """Goes online and makes an invite. Any earlier one stops working at once."""


@dataclass(frozen=True, slots=True)
class InviteFriend:
    """Holds a seat for a friend, who needs no code to take it."""

    key: bytes


@dataclass(frozen=True, slots=True)
class WithdrawInvitation:
    """Ends a friend's invitation, and frees the seat that it held."""

    key: bytes
    declined: bool = False
    """The friend has said no, which the leader is shown."""


class StartGame:
    """Starts with those who are seated, and leaves the open seats out."""


# For any member


@dataclass(frozen=True, slots=True)
class Decide:
    """Asks for a rematch, or for another game."""

    intent: Intent


@dataclass(frozen=True, slots=True)
class ChangeStance:
    """Sits out, takes a seat, votes, or says that the player is reading."""

    change: Callable[[Stance], Stance]


class Nudge:
    """Reminds whoever the table is waiting for."""


@dataclass(frozen=True, slots=True)
class SeatLocalPlayers:
    """Seats exactly these people at this computer, beside its owner."""

    names: Sequence[str]


@dataclass(frozen=True, slots=True)
class Say:
    """Sends a line of chat."""

    text: str


@dataclass(frozen=True, slots=True)
class DismissWatcher:
    """Sends a watcher away for good."""

    key: bytes


class Pause:
    """Closes the room, and keeps any seat in a game for resuming."""


class Leave:
    """Closes the room, and resigns a game with other people. One against bots is kept."""


class Close:
    """Does as `Leave`, unless the game has stalled: then it is filed as incomplete.

    A member of a group stays with it after that, and after a claim.
    """


class Claim:
    """Files the game as won by forfeit."""


# In a match


@dataclass(frozen=True, slots=True)
class Move:
    """Makes a seat's next moves. They are dropped if the position has changed meanwhile."""

    seat: Seat
    position: object
    moves: Sequence[object]


class Throw:
    """Throws the dice that the table is waiting for."""


class Resign:
    """Gives up the seat, and stays to see the end."""


@dataclass(frozen=True, slots=True)
class StepAway:
    """Lets this app's own bot play the seat, in sight of all, or takes the seat back."""

    away: bool


class AskForClock:
    """Asks for a time limit from here on."""


@dataclass(frozen=True, slots=True)
class OfferToCallOff:
    """Offers, until the next step, to end the game with no winner. All players must offer."""

    offered: bool = True


class DropOverdue:
    """Proposes to play on without whoever is overdue."""


@dataclass(frozen=True, slots=True)
class Attend:
    """Says whether the player can see the move that is due. Its deadline waits until then."""

    attending: bool
    steps_shown: int | None = None
    """How far a screen has come, if there is one. Against bots, a stand-in waits for it."""


LeaderCommand: TypeAlias = (
    Arrange
    | FillSeat
    | RemoveMember
    | ChangeEvening
    | MakeInvite
    | InviteFriend
    | WithdrawInvitation
    | StartGame
    | StartTournament
)
MemberCommand: TypeAlias = Decide | ChangeStance | Nudge | SeatLocalPlayers | Say | DismissWatcher
LeavingCommand: TypeAlias = Pause | Leave | Close | Claim
MatchCommand: TypeAlias = (
    Move | Throw | Resign | StepAway | AskForClock | OfferToCallOff | DropOverdue | Attend
)
Command: TypeAlias = LeaderCommand | MemberCommand | LeavingCommand | MatchCommand
