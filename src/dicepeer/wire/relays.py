"""Says which relays an app may use. A relay only forwards encrypted packets."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate

PUBLIC = (
    "https://aps1-1.relay.n0.iroh.link./",
    "https://euc1-1.relay.n0.iroh.link./",
    "https://use1-1.relay.n0.iroh.link./",
    "https://usw1-1.relay.n0.iroh.link./",
)
"""These are iroh's relays. An invite says only that it uses them, so the list may change."""

_LONGEST = 200


@dataclass(frozen=True, slots=True)
class Relays:
    urls: tuple[str, ...]

    @property
    def are_public(self) -> bool:
        return self.urls == PUBLIC

    @property
    def are_own(self) -> bool:
        """Says whether the player has set relays of their own."""
        return bool(self.urls) and not self.are_public


def is_relay(url: str) -> bool:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return (
        bool(sound)
        and len(url) <= _LONGEST
        and url.isascii()
        and url.isprintable()
        and " " not in url
    )


def read_relays(setting: str) -> Relays:
    """Reads `public`, `none`, or URLs separated by commas or spaces."""
    words = setting.replace(",", " ").split()
    match [word.lower() for word in words]:
        case ["public"]:
            return Relays(PUBLIC)
        case ["none"]:
            return Relays(())
    if not words or not all(map(is_relay, words)):
        reason = translate(
            "net",
            "A relay is public, none, or like https://relay.example.org, not “{setting}”.",
        )
        raise Problem(reason.fill(setting=setting))
    return Relays(tuple(dict.fromkeys(word.rstrip("/") + "/" for word in words)))
