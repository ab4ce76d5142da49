"""The chain of steps, and the game that it spells out.

Invariants:

- Who is due, and whether a message is legal, depend on the log alone. So all who share a head
  agree on both, and an illegal message is a proof that anyone can check.
- A step is one message from each app that is due, in app order, so arrival order never matters.
- Insiders only add secrets to the runner. With or without them, the public state is the same.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from dicepeer.protocol import crypto, joint_dice
from dicepeer.protocol import messages as m
from dicepeer.protocol.codec import codec, fact_codec
from dicepeer.protocol.insider import Insider
from dicepeer.protocol.messages import Message, Signed
from dicepeer.protocol.terms import Terms
from dicepeer.rules import due
from dicepeer.rules.dice import Die, Face
from dicepeer.rules.errors import Illegal
from dicepeer.rules.events import Event, Moved, Rolled
from dicepeer.rules.game import AnyGame
from dicepeer.rules.runner import AnyRunner, Runner
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text, translate

_ANSWERS: dict[type, type] = {
    due.Roll: m.Share,
    due.SecretRoll: m.Share,
    due.Choose: m.Play,
    due.Hide: m.Seal,
    due.Together: m.Seal,
    due.SecretChoose: m.SecretPlay,
    due.Tell: m.Say,
    due.Whisper: m.SayToOne,
}


@dataclass(frozen=True, slots=True)
class Throw:
    seat: Seat | None
    dice: tuple[Die[Face], ...]
    secret: bool
    faces: tuple[Face, ...] | None
    """None for a secret roll of an app that is no insider."""


@dataclass(frozen=True, slots=True)
class Step:
    number: int
    messages: tuple[Signed, ...]
    events: tuple[Event[Any, Any, Any], ...]
    roll: Throw | None

    @property
    def dropped(self) -> tuple[int, ...]:
        """Gives the apps that this step drops.

        If the step is a drop, its messages are the votes that passed it.
        """
        body = self.messages[0].message.body
        return body.drop if isinstance(body, m.Vote) else ()

    @property
    def in_the_open(self) -> bool:
        """Says whether this step is a roll or a move that no secret had a part in."""
        return bool(self.events) and isinstance(self.events[0].what, Rolled | Moved)


@dataclass(frozen=True, slots=True)
class Fault:
    """Something that no honest app does."""

    app: int
    step: int
    claim: Text


class Log:
    def __init__(self, terms: Terms, game: AnyGame, insiders: Iterable[Insider] = ()) -> None:
        terms.check(game.about)
        self.terms = terms
        self.game = game
        self.table = terms.table
        self._listed = terms.chairs
        self.insiders = {insider.app: insider for insider in insiders}
        self._clear()

    def _clear(self) -> None:
        self.steps: list[Step] = []
        self.heads = [self.table]
        """`heads[n]` is what a message of step n names as previous."""
        self.states: list[Any] = [None]
        """`states[n]` is the game's state as step n opened, once the order is drawn."""
        self.chairs = [*self._listed]
        """By seat, once the order is drawn."""
        self.runner: AnyRunner | None = None
        """None until the order is drawn."""
        self.start: AnyRunner | None = None
        self.removed: dict[int, int] = {}
        """Each app that has left, with the step that removed it."""
        self.called_off = False
        """All who were left have voted to stop. The game stays as it stood, and has no places."""
        self.exchange_keys: dict[int, bytes] = {}
        self.commitments: dict[int, tuple[int, bytes]] = {}
        """Each app's commitment to its next share, with the step that made it."""
        self.seals: dict[Seat, bytes] = {}
        """Each seat's latest commitment to a hidden move."""
        self.sealed_at = 0
        """The latest step in which seats sealed moves at once."""
        self.bad_whispers: dict[int, Fault] = {}
        """By the insider that was sent one. Its secrets are unknown from there on."""
        self._heard: tuple[AnyRunner, object, AnyRunner] | None = None
        """The latest answer of `heard`, since a message is first checked and then played."""

    @property
    def number(self) -> int:
        """Gives the number of the step that is now open."""
        return len(self.steps)

    @property
    def head(self) -> bytes:
        return self.heads[-1]

    @property
    def over(self) -> bool:
        return self.called_off or (self.runner is not None and self.runner.over)

    @property
    def playing(self) -> AnyRunner:
        assert self.runner is not None, "the seat order has not been drawn"
        return self.runner

    @property
    def asks(self) -> type | None:
        """Gives the kind of message that this step takes."""
        if self.over:
            return None
        if self.runner is None and self.members(self.number) - self.exchange_keys.keys():
            return m.Opening  # in step 0, and again if that became a drop
        if self.number - 1 in self.removed.values():
            return m.Recommit
        if self.runner is None:
            return m.Share
        position = self.runner.position
        opening = isinstance(position, due.Together) and position.opening
        return m.Unseal if opening else _ANSWERS[type(position)]

    @property
    def due(self) -> frozenset[int]:
        if self.called_off:
            return frozenset()
        if self.runner is None:
            return self.members(self.number)
        everyone = self.asks in (m.Share, m.Recommit)
        seats = self.runner.in_play if everyone else due.awaited(self.runner.position)
        return frozenset(self.chairs[seat].app for seat in seats)

    @property
    def stakes(self) -> tuple[int, ...]:
        """Gives what each seat sits down with, if any brings less than the options say."""
        stakes = self.game.about.stakes
        amount = stakes.amount(dict(self.terms.options)) if stakes else 0
        brought = tuple(chair.stake or amount for chair in self.chairs)
        return brought if min(brought) < amount else ()

    def members(self, step: int) -> frozenset[int]:
        """Gives the apps that had not been removed before this step."""
        return frozenset(
            a for a in range(len(self.terms.apps)) if self.removed.get(a, step) >= step
        )

    def seats_of(self, *apps: int) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.app in apps]

    def people_of(self, app: int | None) -> list[Seat]:
        """Lists the seats of those who share an app's computer. Its owner's comes first."""
        listed = [chair for chair in self._listed if chair.app == app and not chair.bot]
        seats = (seat for seat, chair in enumerate(self.chairs) if chair in listed)
        return sorted(seats, key=lambda seat: listed.index(self.chairs[seat]))

    def movers_of(self, app: int) -> list[Seat]:
        """Lists an app's seats whose move is to be made or, once all are sealed, opened."""
        position = self.playing.position
        seats = due.awaited(position) if self.asks is m.Unseal else due.movers(position)
        return [seat for seat in self.seats_of(app) if seat in seats]

    def holds(self, step: int, previous: bytes) -> bool:
        """Says whether a message that names this step and hash was signed on this log."""
        return 0 <= step <= self.number and self.heads[step] == previous

    def latest_step(self, messages: Iterable[Message]) -> int:
        """Says how far along this log the signers of these messages have shown that they came."""
        steps = (each.step for each in messages if self.holds(each.step, each.previous))
        return max(steps, default=0)

    def may_carry(self, app: int) -> bool:
        """Says whether an app may send a `Carry` in place of its message.

        It never may where others open shares: that would be a way to see a roll and then refuse it.
        """
        return self.due == {app} or self.asks is m.Seal

    def forget(self, app: int) -> None:
        """Stops holding an app's secrets."""
        del self.insiders[app]
        if self.runner is not None:
            self.runner = self.runner.forget(self.seats_of(app))

    # What a message means

    def read_move(self, text: str) -> object:
        move = self.game.parse(text)
        if self.game.write(move) != text:
            raise Illegal(translate("protocol", "Its move was not in the standard notation."))
        return move

    def heard(self, body: m.Play | m.SecretPlay | m.Say) -> AnyRunner:
        """Gives the game after this message, as far as the public can tell. Raises `Illegal`."""
        runner, position = self.playing, self.playing.position
        assert isinstance(position, due.Choose | due.SecretChoose | due.Tell)
        if self._heard and self._heard[0] is runner and self._heard[1] is body:
            return self._heard[2]
        if isinstance(body, m.Play):
            after = runner.move(position.seat, self.read_move(body.move))
        else:
            after = runner.hear(fact_codec(position.then).decode(body.fact))
        self._heard = runner, body, after
        return after

    def opened(self, message: Message) -> dict[Seat, tuple[bytes, str]]:
        """Gives the salt and the move that a message opens, for each of its app's seats."""
        assert isinstance(message.body, m.Unseal)
        return dict(zip(self.movers_of(message.app), message.body.moves, strict=True))

    # Going on

    def append(self, signed: Sequence[Signed]) -> None:
        """Adds a whole step: legal messages and standing notes, or a drop."""
        messages = [each.message for each in signed]
        leavers = {each.app for each in messages if isinstance(each.body, m.Note)}
        leavers |= {each.body.app for each in messages if isinstance(each.body, m.Carry)}
        if isinstance(vote := messages[0].body, m.Vote):
            leavers, head = {*vote.drop}, crypto.digest("drop", self.number, self.head, vote.drop)
            self.called_off = leavers == self.members(self.number)
        else:
            head = crypto.digest("step", tuple(map(codec(Message).flatten, messages)))
        for message in messages:
            self._keep_commitments(message)
        roll = None if leavers else self._throw(messages)
        if roll or self.called_off:
            runners = [self.playing.roll(roll.faces)] if roll else []
        else:
            runners = self._remove(leavers) if leavers else self._play(messages)
        events = tuple(event for runner in runners for event in runner.events)
        self.runner = runners[-1] if runners else self.runner
        self._close(Step(self.number, tuple(signed), events, roll), head)

    def follow(self, played: "Log") -> None:
        """Adds the next step of a log of the same game, which may hold other secrets.

        A step in the open comes out the same for all, so it is not worked out or stored again.
        """
        step = played.steps[self.number]
        if not step.in_the_open:
            self.append(step.messages)
            return
        for signed in step.messages:
            self._keep_commitments(signed.message)
        self.runner = self.playing.repeat(step.events)
        own = Step(step.number, step.messages, self.runner.events, step.roll)
        self._close(own, played.heads[step.number + 1])

    def _close(self, step: Step, head: bytes) -> None:
        self.heads.append(head)
        self.states.append(self.runner and self.runner.position.state)
        self.steps.append(step)

    def replay(self, steps: Sequence[Step]) -> "Log":
        """Starts again with just these steps, as when a drop sends an app back."""
        self._clear()
        for step in steps:
            self.append(step.messages)
        return self

    def _keep_commitments(self, message: Message) -> None:
        match message.body:
            case m.Opening(share=share) | m.Share(next=share) | m.Recommit(share):
                self.commitments[message.app] = self.number, share
        if isinstance(message.body, m.Opening):
            self.exchange_keys[message.app] = message.body.key

    def _remove(self, apps: set[int]) -> list[AnyRunner]:
        """Takes these apps out of the game. A step with a note in it does nothing else."""
        self.removed |= dict.fromkeys(apps, self.number)
        if self.runner is not None:
            return [self._without(self.runner, apps)]
        nobody_can_draw_the_order = not self.members(self.number + 1)
        return self._begin() if nobody_can_draw_the_order else []

    def _without(self, runner: AnyRunner, apps: Iterable[int]) -> AnyRunner:
        bots = [seat for seat, chair in enumerate(self.chairs) if chair.bot]
        return runner.leave(self.seats_of(*apps), bots)

    def _begin(self) -> list[AnyRunner]:
        options, held = dict(self.terms.options), self.seats_of(*self.insiders)
        self.start = Runner.start(self.game, len(self.chairs), options, held, self.stakes)
        runners = [self.start]
        for step in sorted(set(self.removed.values())):
            if not runners[-1].over:
                apps = [app for app, removal in self.removed.items() if removal == step]
                runners.append(self._without(runners[-1], apps))
        return runners

    def _play(self, messages: Sequence[Message]) -> list[AnyRunner]:
        for message in messages:
            own = isinstance(message.body, m.Seal | m.SecretPlay) and self.insiders.get(message.app)
            if own and not all(own.has_sealed(self.number, s) for s in self.movers_of(own.app)):
                self.forget(message.app)  # its own message, from a copy of the profile that is lost
        body, insider = messages[0].body, self.insiders.get(messages[0].app)
        match body:
            case m.Share():
                shares = _shares(messages)
                self.chairs = joint_dice.drawn_order(self.chairs, self.table, self.number, shares)
                return self._begin()
            case m.Seal():
                return self._hide(messages)
            case m.Unseal():
                opened = (move for each in messages for move in self.opened(each).items())
                moves = {seat: self.read_move(text) for seat, (_, text) in opened}
                return [self.playing.open(moves)]
            case m.SayToOne(box):
                return [self._whisper(messages[0].app, box)]
            case m.SecretPlay() if insider:
                return [self.unseal(self.playing, insider, *self.movers_of(insider.app))]
            case m.Say() if insider:
                return [self.playing.tell()]
            case m.Play() | m.SecretPlay() | m.Say():
                return [self.heard(body)]
        return []

    def _throw(self, messages: Sequence[Message]) -> Throw | None:
        """Gives the game's roll that these messages make, if they make one."""
        if self.runner is None or self.asks is not m.Share:
            return None
        position, owner = self.runner.position, b""
        assert isinstance(position, due.Roll | due.SecretRoll)
        if isinstance(position, due.SecretRoll):
            insider = self.insiders.get(self.chairs[position.seat].app)
            if insider is None:
                return Throw(position.seat, position.dice, secret=True, faces=None)
            owner = insider.roll_key(self.number)
        faces = joint_dice.roll(position.dice, self.table, self.number, _shares(messages), owner)
        return Throw(position.seat, position.dice, bool(owner), faces)

    def unseal(self, runner: AnyRunner, insider: Insider, seat: Seat) -> AnyRunner:
        """Gives the game after the move that an insider has sealed for this step."""
        return runner.move(seat, self.read_move(insider.sealed_move(self.number, seat)))

    def _hide(self, messages: Sequence[Message]) -> list[AnyRunner]:
        for message in messages:
            assert isinstance(message.body, m.Seal)
            self.seals |= zip(self.movers_of(message.app), message.body.moves, strict=True)
        self.sealed_at = self.number
        runner, runners = self.playing, []
        for seat in due.movers(runner.position):
            insider = self.insiders.get(self.chairs[seat].app)
            runner = self.unseal(runner, insider, seat) if insider else runner.hide(seat)
            runners.append(runner)
        return runners

    def _whisper(self, teller: int, box: bytes) -> AnyRunner:
        position = self.playing.position
        assert isinstance(position, due.Whisper)
        if listener := self.insiders.get(self.chairs[position.to].app):
            key = listener.whisper_key(self.number, self.head, self.exchange_keys[teller])
            try:
                heard = fact_codec(position.keep).decode(crypto.unlock(key, box) or b"")
                return self.playing.whisper(heard)
            except Illegal:
                claim = translate(
                    "protocol", "What it passed on in secret was unreadable or illegal."
                )
                self.bad_whispers[listener.app] = Fault(teller, self.number, claim)
                self.forget(listener.app)
        return self.playing.whisper(None)


def _shares(messages: Sequence[Message]) -> list[bytes]:
    return [each.body.opened for each in messages if isinstance(each.body, m.Share)]
