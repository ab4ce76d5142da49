"""What a game shows, and what can be tapped.

A move in the making is only the list of taps so far. A game's `view` draws the board as if they
were played, and lists what may be tapped next. Focus order, accessible names, the sheet of keys
and the test robot all come from those targets.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias

from dicepeer.rules.due import M, P, S, Sight
from dicepeer.rules.events import Event
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate


class Tap(NamedTuple):
    id: str
    number: int = 0
    typed: str | None = None
    """What the player has typed into the target, if it is a field."""


@dataclass(frozen=True, slots=True)
class Target:
    id: str
    label: Text
    preview: Text | None = None
    """What tapping would do, shown on hover and on focus."""
    refusal: Text | None = None
    """The rule that forbids this tap. A refused tap shows it, and is not kept."""
    key: str = ""
    """A shortcut: one capital letter or digit."""
    suggested: bool = False
    """Takes the keyboard's focus. Never suggest what an Enter pressed from habit must not do."""
    seeded: bool = False
    """The tap's number will be a fresh random seed, as for a shuffle."""
    hands_over: bool = False
    """Tapping it lets this app's own bot play the seat, until the player takes it back."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """The sentence in the header: whose turn it is, and then what to do."""

    lead: Text
    detail: Text | None = None


@dataclass(frozen=True, slots=True)
class View(Generic[M]):
    board: object
    """The game's own frozen dataclass, which its QML draws."""
    caption: Text
    """How far the game has come: "Turn 7"."""
    prompt: Prompt
    targets: tuple[Target, ...] = ()
    moves: tuple[M, ...] = ()
    """Once set, these are sent in order. One tap may decide two, such as keep and then bank."""
    early: bool = False
    """The taps answer a question not yet asked, and last for as long as they are accepted."""
    futile: bool = False
    """The throw that is due can change nothing, so it is made without asking."""
    finished: bool = False
    """This seat has chosen to stop, so bots that play on need not be watched."""


@dataclass(frozen=True, slots=True)
class Switch:
    """A player's own taste in how a game's board is drawn. It is off at first, and remembered."""

    key: str
    label: Text


@dataclass(frozen=True, slots=True)
class Sample:
    """A rank of hand, with dice that show it."""

    name: Text
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Example:
    """A row of a diagram: some dice, and what they come to."""

    faces: tuple[int, ...]
    caption: Text
    lit: bool = False


@dataclass(frozen=True, slots=True)
class Card:
    """One of the three cards of a walkthrough. It shows pictures, or up to three examples."""

    title: Text
    body: Text
    pictures: tuple[str, ...] = ()
    """Paths under `resources/art/`."""
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    """Something that the reveal proved, in a player's words."""

    title: Text
    detail: Text


@dataclass(frozen=True, slots=True)
class Ending:
    """A game's part of the result screen."""

    summary: Text
    """How the game was decided, in a sentence."""
    board: object
    """What the game's `Ending.qml` draws: the story of the game, with its secrets open."""
    checks: tuple[Check, ...] = ()
    """What a verified record proves about this game's secrets."""


@dataclass(frozen=True, slots=True)
class Chart:
    """The board of an ending that `ChartEnding.qml` draws."""

    tallies: tuple[object, ...]
    """Each has a `seat`, its `totals` from the start on, and the game's own figures."""
    goal: int = 0
    """The total that is ruled in brass."""


@dataclass(frozen=True, slots=True)
class Export(Generic[S, P, M]):
    """A file format in which other programs read this game."""

    suffix: str
    label: Text
    write: Callable[[Sequence[Event[S, P, M]], Sequence[str]], str]
    """From a game's events, which may stop short of its end, and the names of its seats."""
    opens: Callable[[bytes], object]
    """Says whether these are the first bytes of such a file, which an export may replace."""


_AT_THE_END = translate("rules", "Opened and checked at the end.")


@dataclass(frozen=True, slots=True)
class Looks(Generic[S, P, M]):
    """All that a game supplies to be played by a person."""

    view: Callable[[Sight[S, P, M], Sequence[Tap]], View[M]]

    ending: Callable[[Sequence[Event[S, P, M]], Seat | None], Ending]
    """From at least one event, for a seat. The events hold the secrets that passed their audit,
    which may be none, and the game may be unfinished."""

    sketch: Callable[[Sight[S, P, M]], str]
    """The position as plain text, for the terminal."""

    walkthrough: tuple[Card, Card, Card]
    phrases: tuple[Text, ...]
    """Quick phrases for the chat."""
    sealed: Text | None = None
    """In a game with secrets, what the table says of them: "Both fleets are sealed"."""
    opened: Text = _AT_THE_END
    """When those secrets come out."""
    switches: tuple[Switch, ...] = ()
    ranks: tuple[Sample, ...] = ()
    """The hands, best first, for the header's *i* button."""
    export: Export[S, P, M] | None = None
    holding: Callable[[Sight[S, P, M]], Text | None] | None = None
    """What a seat has as it moves, such as its hand, by which a review names the moment."""


AnyLooks: TypeAlias = Looks[Any, Any, Any]
