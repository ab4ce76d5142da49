from dataclasses import replace
from random import Random

import pytest

from dicepeer.protocol import messages as m
from dicepeer.protocol.audit import audit, insiders
from dicepeer.protocol.catch_up import lacking, progress
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import EARLY_LIMIT, Forged, Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.player import Player
from dicepeer.protocol.record import write_record
from dicepeer.rules.errors import Illegal
from tests.protocol.circle import Circle


def onlooker(circle):
    return Ledger(Log(circle.terms, circle.game))


@pytest.fixture
def finished():
    circle = Circle("waterdice", [1, 1, 1], options={"target": 300})
    circle.run()
    return circle


def test_arrival_order_and_repeats_make_no_difference(finished):
    ledger, journal = onlooker(finished), finished.players[0].ledger.journal * 2
    Random(0).shuffle(journal)
    for signed in journal:
        ledger.take(signed)
    assert write_record(ledger) == write_record(finished.players[1].ledger)


@pytest.mark.parametrize("held", [0, 1, 4, 9, -1])
def test_an_app_is_sent_all_that_it_lacks_and_then_nothing(finished, held):
    ledger, whole = onlooker(finished), finished.players[0].ledger
    for signed in whole.journal[:held]:
        ledger.take(signed)
    missing = lacking(whole, progress(ledger))
    assert set(missing) == set(whole.journal[held:])
    for signed in missing:
        ledger.take(signed)
    assert lacking(whole, progress(ledger)) == []


def test_a_message_that_is_not_signed_for_this_table_is_refused_and_blames_nobody(finished):
    ledger, real = onlooker(finished), finished.players[0].ledger.journal[0]
    elsewhere = Circle("waterdice", [1, 1, 1], options={"target": 350})
    assert elsewhere.terms.apps == finished.terms.apps
    forgeries = [
        replace(real, signature=b""),
        replace(real, signature=bytes(64)),
        *(replace(real, message=replace(real.message, app=app)) for app in (1, 3, -3)),
        elsewhere.players[0].respond()[0],
    ]
    for forgery in forgeries:
        with pytest.raises(Forged):
            ledger.take(forgery)
    assert not ledger.journal


def test_a_message_on_an_unknown_log_proves_nothing_alone():
    circle = Circle("waterdice")
    circle.deliver(
        [circle.forge(0, m.Play("nonsense"), previous=bytes(32), step=n) for n in (0, 3)]
    )
    circle.run()
    assert circle.verdict(1).finding is Finding.VERIFIED


def test_a_flood_of_early_messages_is_bounded_and_costs_nobody_else():
    circle = Circle("waterdice")
    flood = [circle.forge(0, m.Play(""), step=10**6 + n) for n in range(EARLY_LIMIT + 50)]
    circle.deliver(flood, to=circle.players[1:])
    assert sum(map(len, circle.players[1].ledger._early.values())) == EARLY_LIMIT
    circle.run()
    assert circle.verdict(1).finding is Finding.VERIFIED


def test_an_app_that_resumes_from_its_journal_never_speaks_twice(game_id):
    circle = Circle(game_id, seed=5)
    for _ in range(12):
        target = circle.players[0].log.number + 2
        circle.run(until=lambda: circle.players[0].log.number >= target)  # noqa: B023
        old = circle.players[0]
        new = Player(
            circle.terms, circle.game, circle.identities[0], circle.seeds[0], old.insider.sealed
        )
        for signed in old.ledger.journal:
            new.ledger.take_own(signed)
        assert new.log.playing == old.log.playing
        circle.players[0] = new
    circle.run()
    assert circle.verdict(1).finding is Finding.VERIFIED


def test_an_illegal_move_of_ones_own_is_refused_before_it_is_signed():
    circle = Circle("waterdice")
    circle.run(until=lambda: any(player.to_move for player in circle.players))
    mover = next(player for player in circle.players if player.to_move)
    with pytest.raises(Illegal, match="at least one scoring die"):
        mover.choose(mover.to_move[0], [circle.game.parse("bank")])
    assert mover.respond() == []


@pytest.mark.parametrize(
    "change",
    [
        lambda terms: replace(terms, apps=(terms.apps[0], terms.apps[0])),
        lambda terms: replace(terms, apps=terms.apps[:1]),
        lambda terms: replace(
            terms, apps=(*terms.apps, replace(terms.apps[0], key=bytes(32), seats=()))
        ),
        lambda terms: replace(terms, options=terms.options[1:]),
        lambda terms: replace(terms, rules_version=99),
        lambda terms: replace(terms, protocol=99),
    ],
    ids=["one key twice", "too few seats", "no seats", "an option left out", "rules", "protocol"],
)
def test_unsound_terms_are_refused(change):
    circle = Circle("waterdice")
    with pytest.raises(Illegal):
        Log(change(circle.terms), circle.game)


def test_an_audits_replay_is_the_game_as_worked_out_afresh_with_every_secret(game_id):
    circle = Circle(game_id, seed=2)
    circle.run()
    ledger = circle.players[0].ledger
    replay = audit(ledger).replay
    afresh = Log(circle.terms, circle.game, insiders(ledger, ledger.reveals))
    afresh.replay(ledger.log.steps)
    for part in ("steps", "heads", "states", "runner", "commitments"):
        assert getattr(replay, part) == getattr(afresh, part)


def test_an_audit_holds_no_second_copy_of_what_happened_in_the_open(finished):
    ledger = finished.players[0].ledger
    assert audit(ledger).replay.states[-1] is ledger.log.states[-1]
