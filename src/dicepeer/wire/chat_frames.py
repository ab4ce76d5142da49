"""Defines a line of chat, and the frames that carry it. Any member may pass on another's line."""

from dataclasses import dataclass, replace

from dicepeer.protocol.crypto import Identity, is_signed
from dicepeer.rules.tags import tagged


@dataclass(frozen=True, slots=True)
class ChatLine:
    """Holds what somebody said. It is signed, so that whoever passes it on cannot change it."""

    speaker: bytes
    name: str
    clock: int
    """It orders the lines, and is higher than that of any line that the speaker had seen."""
    text: str
    signature: bytes = b""

    @property
    def id(self) -> bytes:
        return self.signature[:6]

    def signed(self, identity: Identity, room: bytes) -> "ChatLine":
        signature = identity.sign("chat", room, self.name, self.clock, self.text)
        return replace(self, signature=signature)

    def is_genuine(self, room: bytes) -> bool:
        said = room, self.name, self.clock, self.text
        return is_signed(self.speaker, self.signature, "chat", *said)


@tagged("chat")
@dataclass(frozen=True, slots=True)
class Chat:
    """Carries lines of chat, which need not be the sender's own."""

    lines: tuple[ChatLine, ...]
    unreached: tuple[bytes, ...] = ()
    """Those to whom the sender is not connected. Whoever is passes the lines on to them."""


@tagged("chat-held")
@dataclass(frozen=True, slots=True)
class ChatHeld:
    """Lists the lines that the sender holds, and asks for all the others."""

    ids: tuple[bytes, ...]
