"""Describes a game's result and its certificate, as the result screen draws them."""

from dataclasses import dataclass

from dicepeer.career.coins import Account
from dicepeer.career.history import Unproven
from dicepeer.gui.board.players import players
from dicepeer.gui.words import to_json
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.plaintext import NAME_LENGTH, fingerprint, plain
from dicepeer.records.report import Point, report
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Name, Text, translate
from dicepeer.store.profile import Profile

_BY_FORFEIT = translate("gui", "You win by forfeit")
_CALLED_OFF = translate("gui", "Everyone agreed to stop. Nobody wins, and open stakes go back.")


@dataclass(frozen=True, slots=True)
class Standing:
    seat: int
    name: str
    emblem: str
    bot: bool
    here: bool
    you: bool
    app_key: str
    place: int | None
    score: str
    """Empty if the game has none."""
    owns_app: bool
    """They are no bot, and no guest at somebody else's computer."""
    left: bool


@dataclass(frozen=True, slots=True)
class Signer:
    name: str
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Result:
    # The certificate, which any file gets
    finding: Finding = Finding.INVALID
    title: Text | None = None
    lead: Text | None = None
    points: tuple[Point, ...] = ()
    signers: tuple[Signer, ...] = ()

    # The game, if the file holds one
    game: str = ""
    game_name: Text | None = None
    headline: Text | None = None
    summary: Text | None = None
    ending: str = ""
    """JSON for the game's own `Ending.qml`: its story and the players."""
    steps: int = 0
    replayable: bool = False
    standings: tuple[Standing, ...] = ()
    ranked: tuple[Standing, ...] = ()
    winner: Standing | None = None

    # What it meant for the player
    won: bool = False
    forfeit: bool = False
    staked: bool = False
    earned: Account | None = None


def describe_result(verdict: Verdict, profile: Profile) -> Result:
    if (log := verdict.replay) is None:
        checked = report(verdict, None)
        return Result(checked.finding, checked.title, checked.lead, checked.items)
    here = log.people_of(log.terms.app_of(profile.identity.key))
    viewer = here[0] if len(here) == 1 else None
    unknown: list[int | None] = [None] * len(log.chairs)
    places, scores = verdict.places or unknown, verdict.scores or unknown
    if _beaten_by_the_house(verdict):
        places = unknown
    entry = None if log.over or verdict.fault else profile.history.entry(log.table)
    forfeit = entry is not None and entry.unproven is Unproven.FORFEIT
    if forfeit:
        places = [1 if seat in here else len(here) + 1 for seat in range(len(log.chairs))]
    seated = players(log, here)
    owners = {seat for app in range(len(log.terms.apps)) for seat in log.people_of(app)[:1]}
    standings = tuple(
        Standing(
            p.seat,
            p.name,
            p.emblem,
            p.bot,
            p.here,
            p.you,
            p.key,
            place,
            _figure(score),
            p.seat in owners,
            log.chairs[p.seat].app in log.removed,
        )
        for p, place, score in zip(seated, places, scores, strict=True)
    )
    ranked = tuple(sorted(standings, key=lambda standing: standing.place or 0))
    checked = report(verdict, viewer)
    ending = checked.ending and {"story": checked.ending.board, "players": seated}
    summary = checked.ending.summary if checked.ending else None
    signers = (
        Signer(plain(app.seats[0].name, NAME_LENGTH), fingerprint(app.key))
        for app in log.terms.apps
    )
    return Result(
        finding=checked.finding,
        title=checked.title,
        lead=checked.lead,
        points=checked.items,
        signers=tuple(signers),
        game=log.terms.game,
        game_name=log.game.about.name,
        headline=_BY_FORFEIT if forfeit else _headline(verdict, viewer),
        summary=_CALLED_OFF if log.called_off else summary,
        ending=to_json(ending, verdict.names) if ending else "",
        steps=log.number,
        replayable=log.start is not None,
        standings=standings,
        ranked=ranked,
        winner=next((standing for standing in ranked if standing.place == 1), None),
        won=any(places[seat] == 1 for seat in here),
        forfeit=forfeit,
        staked=bool(here and log.chairs[here[0]].stake),
        earned=profile.wallet.account(log.table) if here else None,
    )


def _figure(score: int | None) -> str:
    return "" if score is None else str(score)


def _beaten_by_the_house(verdict: Verdict) -> bool:
    """Says whether a seat that played the dealer alone has failed to come out ahead."""
    alone = verdict.replay and verdict.replay.game.about.house and verdict.places == (1,)
    return bool(alone and verdict.scores and verdict.scores[0] <= 0)


def _headline(verdict: Verdict, viewer: Seat | None) -> Text:
    if _beaten_by_the_house(verdict):
        even = verdict.scores == (0,)
        return translate("gui", "All square") if even else translate("gui", "The house wins")
    winners = [seat for seat, place in enumerate(verdict.places or ()) if place == 1]
    if verdict.replay and verdict.replay.called_off:
        return translate("gui", "Called off")
    if not winners:
        return translate("gui", "No winner")
    if len(winners) > 1:
        return translate("gui", "A tie")
    if winners == [viewer]:
        return translate("gui", "You win")
    return translate("gui", "{name} wins").fill(name=Name(winners[0]))
