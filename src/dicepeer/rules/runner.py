"""Runs any game. A seat, a spectator, the referee and the audit differ only in the secrets held.

A runner is immutable: each input gives a new one, or raises `Illegal` and changes nothing. Its
position is never an `Announce`, since those are passed at once, so a leave cannot split one.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeAlias, cast

from dicepeer.rules import events
from dicepeer.rules.about import Options
from dicepeer.rules.dice import Face
from dicepeer.rules.due import (
    Announce,
    Choose,
    Due,
    Hide,
    M,
    Over,
    P,
    Roll,
    S,
    SecretChoose,
    SecretRoll,
    Sight,
    Tell,
    Together,
    Whisper,
    movers,
)
from dicepeer.rules.errors import Illegal
from dicepeer.rules.events import Event
from dicepeer.rules.game import Game
from dicepeer.rules.seats import Places, Seat, places_by
from dicepeer.rules.text import Name, translate


@dataclass(frozen=True, slots=True)
class Runner(Generic[S, P, M]):
    game: Game[S, P, M]
    position: Due[S, P, M]
    secrets: Mapping[Seat, P]
    """One entry for each seat whose secret is held."""
    leavers: tuple[frozenset[Seat], ...] = ()
    """The seats that left while in play, earliest first."""
    events: tuple[Event[S, P, M], ...] = ()
    """What the last input brought about."""

    @staticmethod
    def start(
        game: Game[S, P, M],
        seats: int,
        options: Options,
        holding: Collection[Seat],
        stakes: Sequence[int] = (),
    ) -> Runner[S, P, M]:
        """Starts a game.

        `stakes` are for a house table at which some seat brings less than the options say.
        """
        game.about.check_seats(seats)
        if not stakes:
            position = game.start(seats, game.about.settle(options))
        elif game.start_with and len(stakes) == seats:
            position = game.start_with(stakes)
        else:
            raise Illegal(translate("rules", "Stakes are for a house game, one for each seat."))
        secrets = dict.fromkeys(holding, game.no_secret)
        return Runner(game, position, secrets)._on_to(position, secrets, [])

    @property
    def over(self) -> bool:
        return isinstance(self.position, Over)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.game.scores(self.position.state))

    @property
    def in_play(self) -> frozenset[Seat]:
        return frozenset(self.game.in_play(self.position.state))

    @property
    def places(self) -> Places | None:
        """Gives the final places: leavers last, and later leavers above earlier ones."""
        if not isinstance(self.position, Over):
            return None
        merits = [(len(self.leavers), -place) for place in self.position.places]
        for order, seats in enumerate(self.leavers):
            for seat in seats:
                merits[seat] = (order, 0)
        return places_by(merits)

    def has_thrown(self, seat: Seat) -> bool:
        """Says whether the seat's own move has thrown the dice that are due."""
        match [event.what for event in self.events]:
            case [events.Moved(mover, move)]:
                return mover == seat and not isinstance(move, self.game.before_a_throw)
            case [events.MovedInSecret(mover)]:
                return mover == seat
        return False

    def sight(self, seat: Seat | None) -> Sight[S, P, M]:
        return self.game.sight(self.position, self.secrets, seat)

    def roll(self, faces: Sequence[Face] | None) -> Runner[S, P, M]:
        """Lands the roll that is due. A secret roll of a seat that is not held has no faces."""
        match self.position:
            case Roll(state, seat, _, then) if faces is not None:
                return self._after(events.Rolled(seat, tuple(faces)), then(state, tuple(faces)))
            case SecretRoll(state, seat, dice, keep, go_on):
                kept = {} if faces is None else {seat: keep(self.secrets[seat], tuple(faces))}
                return self._after(events.RolledInSecret(seat, len(dice)), go_on(state), kept)
        raise Illegal(translate("rules", "No roll is due."))

    def move(self, seat: Seat, move: M) -> Runner[S, P, M]:
        """Makes a move. Unless it is in the open, the seat's secret must be held."""
        match self.position:
            case Choose(state, mover, _, then) if seat == mover:
                return self._after(events.Moved(seat, move), then(state, move))
            case SecretChoose(state, mover, _, play, learn) if seat == mover:
                secret, fact = play(state, self.secrets[seat], move)
                what = events.MovedInSecret(seat, fact)
                return self._after(what, learn(state, fact), {seat: secret})
            case Hide(state, seats, _, hide) if seat in seats:
                return self._hidden(seat, {seat: hide(state, seat, move)})
            case Together(state, _, _, judge) if seat in movers(self.position):
                judge(state, seat, move)
                return self._hidden(seat, {seat: cast(P, move)})
            case Roll() | SecretRoll():
                raise Illegal(translate("rules", "A roll is due, not a move."))
        raise Illegal(translate("rules", "It is not the turn of {name}.").fill(name=Name(seat)))

    def hide(self, seat: Seat) -> Runner[S, P, M]:
        """Notes that a seat whose secret is not held has made its hidden move."""
        return self._hidden(seat, {})

    def open(self, moves: Mapping[Seat, M]) -> Runner[S, P, M]:
        """Shows the moves that were sealed at once: one for each seat, held or not."""
        position = self.position
        assert isinstance(position, Together)
        facts = {seat: position.play(position.state, seat, moves[seat]) for seat in position.seats}
        what = events.Opened(tuple(events.Moved(seat, moves[seat]) for seat in position.seats))
        after = cast(Due[S, P, M], position.then(position.state, facts))
        return self._after(what, after, dict.fromkeys(self.secrets, self.game.no_secret))

    def disclose(self) -> Runner[S, P, M]:
        """Makes the tell, the whisper or the opening that is due, with every secret held."""
        if isinstance(self.position, Together):
            return self.open(cast(Mapping[Seat, M], self.secrets))
        return self.tell() if isinstance(self.position, Tell) else self.whisper(self.truth())

    def hear(self, fact: object) -> Runner[S, P, M]:
        """Takes the word of a seat that is not held, for a tell or a secret move."""
        position = self.position
        assert isinstance(position, Tell | SecretChoose)
        kind = events.Told if isinstance(position, Tell) else events.MovedInSecret
        return self._after(kind(position.seat, fact), position.then(position.state, fact))

    def truth(self) -> object:
        """Gives the fact that a held seat has to tell or whisper now."""
        position = self.position
        assert isinstance(position, Tell | Whisper)
        return position.say(position.state, self.secrets[position.seat])[1]

    def tell(self) -> Runner[S, P, M]:
        """Makes the tell that is due from a seat whose secret is held."""
        position = self.position
        assert isinstance(position, Tell)
        secret, fact = position.say(position.state, self.secrets[position.seat])
        after = position.then(position.state, fact)
        return self._after(events.Told(position.seat, fact), after, {position.seat: secret})

    def whisper(self, heard: object) -> Runner[S, P, M]:
        """Passes the whisper that is due. `heard` counts only if the listener is held."""
        position = self.position
        assert isinstance(position, Whisper)
        seat, to, changed = position.seat, position.to, {}
        if seat in self.secrets:
            changed[seat] = position.say(position.state, self.secrets[seat])[0]
        if to in self.secrets:
            changed[to] = position.keep(self.secrets[to], heard)
        return self._after(events.Whispered(seat, to), position.then(position.state), changed)

    def leave(self, seats: Collection[Seat], bots: Collection[Seat] = ()) -> Runner[S, P, M]:
        """Removes seats together. They tie, except that the bots among them rank higher."""
        playing = self.in_play.intersection(seats)
        after = self.game.leave(self.position, playing) if playing else self.position
        groups = (playing.difference(bots), playing.intersection(bots))
        runner = replace(self, leavers=(*self.leavers, *filter(None, groups)))
        return runner._after(events.Left(tuple(sorted(seats))), after)

    def repeat(self, happened: Sequence[Event[S, P, M]]) -> Runner[S, P, M]:
        """Takes over what a roll or a move in the open has brought about in another runner."""
        own = tuple(Event(each.what, each.before, each.after, self.secrets) for each in happened)
        return Runner(self.game, own[-1].after, self.secrets, self.leavers, own)

    def forget(self, seats: Collection[Seat]) -> Runner[S, P, M]:
        """Stops holding these seats' secrets."""
        return replace(self, secrets={s: p for s, p in self.secrets.items() if s not in seats})

    def _hidden(self, seat: Seat, changed: Mapping[Seat, P]) -> Runner[S, P, M]:
        position = self.position
        if isinstance(position, Together):
            sealed = replace(position, sealed=position.sealed | {seat})
            return self._after(events.Hid(seat), cast(Due[S, P, M], sealed), changed)
        assert isinstance(position, Hide)
        rest = tuple(other for other in position.seats if other != seat)
        after = replace(position, seats=rest) if rest else position.then(position.state)
        return self._after(events.Hid(seat), after, changed)

    def _after(
        self, what: object, position: Due[S, P, M], changed: Mapping[Seat, P] | None = None
    ) -> Runner[S, P, M]:
        secrets = {**self.secrets, **changed} if changed else self.secrets
        return self._on_to(position, secrets, [Event(what, self.position.state, position, secrets)])

    def _on_to(
        self, position: Due[S, P, M], secrets: Mapping[Seat, P], happened: list[Event[S, P, M]]
    ) -> Runner[S, P, M]:
        while isinstance(position, Announce):
            after = position.then(position.state)
            happened.append(Event(position.event, position.state, after, secrets))
            position = after
        return Runner(self.game, position, secrets, self.leavers, tuple(happened))


AnyRunner: TypeAlias = Runner[Any, Any, Any]
