"""Players who pass their messages by hand, with no event loop, disk or network."""

from random import Random

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.protocol.audit import audit
from dicepeer.protocol.crypto import Identity
from dicepeer.protocol.messages import Message, sign
from dicepeer.protocol.player import Player
from dicepeer.protocol.record import verify, write_record
from dicepeer.protocol.terms import TERMS_VERSION, AppTerms, SeatTerms, Terms


class Circle:
    """`apps` gives each app's number of seats. An app's seats after its first are bots."""

    rounds = 3
    """At a house table."""

    def __init__(self, game_id, apps=None, seed=0, options=None, level=Level.RANDOM, stake=0):
        self.game, self.level, self.random = games.rules(game_id), level, Random(seed)
        apps = apps or [1] * max(2, self.game.about.seats[0])
        self.identities = [Identity(self.random.randbytes(32)) for _ in apps]
        self.terms = Terms(
            TERMS_VERSION,
            game_id,
            self.game.about.rules_version,
            tuple(self.game.about.settle(options).items()),
            0,
            tuple(
                AppTerms(
                    identity.key,
                    self.random.randbytes(32),
                    tuple(
                        SeatTerms(f"P{app}{n}", "owl", "random" * bool(n), stake)
                        for n in range(seats)
                    ),
                )
                for app, (identity, seats) in enumerate(zip(self.identities, apps, strict=True))
            ),
        )
        self.seeds = [self.random.randbytes(32) for _ in apps]
        self.players = [
            Player(self.terms, self.game, identity, seed)
            for identity, seed in zip(self.identities, self.seeds, strict=True)
        ]
        self.silent = set()
        """Apps that listen but do not speak."""

    def act(self, player):
        """Makes one choice for each seat that is due, and gives what the app then signs."""
        player.throw()
        for seat in player.to_move:
            sight = player.log.playing.sight(seat)
            judge = games.judge(self.terms.game)
            player.choose(seat, [choose(self.level, judge, sight, self.random, self.rounds)])
        return player.respond()

    def deliver(self, messages, to=None):
        for player in self.players if to is None else to:
            for signed in messages:
                player.ledger.take(signed)

    def run(self, until=lambda: False):
        """Plays until a condition holds, which is asked before each app speaks, or nobody will."""
        quiet = 0
        while quiet < 2:
            quiet += 1
            for player in self.players:
                if until():
                    return True
                if player.app not in self.silent and (said := self.act(player)):
                    self.deliver(said)
                    quiet = 0
        return False

    def forge(self, app, body, log=None, **fields):
        """A message that this app really signs, for the open step."""
        log = log or self.players[app].log
        message = {"table": log.table, "step": log.number, "previous": log.head} | fields
        return sign(Message(app=app, body=body, **message), self.identities[app])

    def verdict(self, app=0):
        """An app's own verdict, which anyone must reach from its record too."""
        ledger = self.players[app].ledger
        live, read = audit(ledger), verify(write_record(ledger), games.rules)
        assert (read.finding, read.fault, read.places) == (live.finding, live.fault, live.places)
        return read
