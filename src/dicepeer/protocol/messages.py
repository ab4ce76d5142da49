"""Defines the messages that apps sign, and that a record holds."""

from dataclasses import dataclass
from typing import TypeAlias

from dicepeer.protocol.codec import codec
from dicepeer.protocol.crypto import Identity, digest, is_signed
from dicepeer.rules.tags import tagged


@tagged("Opening")
@dataclass(frozen=True, slots=True)
class Opening:
    """Step 0: commitments to a seed and to the first share, and an X25519 key."""

    seed: bytes
    share: bytes
    key: bytes


@tagged("Share")
@dataclass(frozen=True, slots=True)
class Share:
    """A part of a roll: the share last committed to, and a commitment to the next."""

    opened: bytes
    next: bytes


@tagged("Recommit")
@dataclass(frozen=True, slots=True)
class Recommit:
    """After an app has left: a commitment to a fresh share, since the last may have been seen."""

    share: bytes


@tagged("Play")
@dataclass(frozen=True, slots=True)
class Play:
    """A move in the open, in notation."""

    move: str


@tagged("Seal")
@dataclass(frozen=True, slots=True)
class Seal:
    """A commitment to a hidden move for each of the app's seats that is due, lowest first."""

    moves: tuple[bytes, ...]


@tagged("Unseal")
@dataclass(frozen=True, slots=True)
class Unseal:
    """The salt and the move behind each of those commitments, where the rules show the moves."""

    moves: tuple[tuple[bytes, str], ...]


@tagged("SecretPlay")
@dataclass(frozen=True, slots=True)
class SecretPlay:
    """A commitment to a move, and the fact that the rules make public."""

    move: bytes
    fact: bytes


@tagged("Say")
@dataclass(frozen=True, slots=True)
class Say:
    fact: bytes


@tagged("SayToOne")
@dataclass(frozen=True, slots=True)
class SayToOne:
    box: bytes


@tagged("Note")
@dataclass(frozen=True, slots=True)
class Note:
    """The app resigns or quits. After this it signs only its reveal."""

    last_spoken: int
    """The last step in which it spoke, or -1."""
    votes: tuple[bytes, ...] = ()
    """The hashes of its votes to drop a silent app."""


@tagged("Carry")
@dataclass(frozen=True, slots=True)
class Carry:
    """Another app's note, sent in place of a move so that it takes effect at once."""

    step: int
    previous: bytes
    app: int
    note: Note
    signature: bytes


@tagged("Vote")
@dataclass(frozen=True, slots=True)
class Vote:
    """In a numbered ballot on one step: to drop these apps or, if there are none, to wait."""

    ballot: int
    drop: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SealedMove:
    step: int
    seat: int
    move: str


@tagged("Reveal")
@dataclass(frozen=True, slots=True)
class Reveal:
    seed: bytes
    moves: tuple[SealedMove, ...]


Body: TypeAlias = (
    Opening
    | Share
    | Recommit
    | Play
    | Seal
    | Unseal
    | SecretPlay
    | Say
    | SayToOne
    | Carry
    | Note
    | Vote
    | Reveal
)


@dataclass(frozen=True, slots=True)
class Message:
    table: bytes
    step: int
    previous: bytes
    """The hash of the step before, or the table id in step 0. It names the log."""
    app: int
    body: Body

    @property
    def takes_a_turn(self) -> bool:
        return not isinstance(self.body, Note | Vote | Reveal)


@dataclass(frozen=True, slots=True)
class Signed:
    message: Message
    signature: bytes

    def is_by(self, key: bytes) -> bool:
        return is_signed(key, self.signature, "message", codec(Message).flatten(self.message))


def message_hash(message: Message) -> bytes:
    return digest("message-hash", codec(Message).flatten(message))


def move_commitments(message: Message) -> tuple[bytes, ...]:
    """Gives the commitments to hidden moves that a message makes."""
    if isinstance(message.body, Seal):
        return message.body.moves
    return (message.body.move,) if isinstance(message.body, SecretPlay) else ()


def sign(message: Message, identity: Identity) -> Signed:
    return Signed(message, identity.sign("message", codec(Message).flatten(message)))


def carrying(signed: Signed) -> Carry:
    note = signed.message
    assert isinstance(note.body, Note)
    return Carry(note.step, note.previous, note.app, note.body, signed.signature)


def carried(table: bytes, carry: Carry) -> Signed:
    return Signed(
        Message(table, carry.step, carry.previous, carry.app, carry.note), carry.signature
    )
