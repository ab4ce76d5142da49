import pytest

from dicepeer import games
from dicepeer.protocol import messages as m
from dicepeer.protocol.catch_up import lacking, progress
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Ledger
from dicepeer.protocol.log import Log
from dicepeer.protocol.takeover import own_part
from tests.protocol.circle import Circle


def waiting_on_a_move(apps=3):
    """A circle, the app that is due alone, and the others."""
    circle = Circle("waterdice", [1] * apps, options={"target": 1500})
    circle.run(until=lambda: any(player.to_move for player in circle.players))
    mover = next(player for player in circle.players if player.to_move)
    return circle, mover, [player for player in circle.players if player is not mover]


def votes(said):
    return [signed.message.body.drop for signed in said if isinstance(signed.message.body, m.Vote)]


def propose(circle, opener, silent, to):
    opener.propose_drop(silent)
    circle.deliver(opener.respond(silent), to=to)


def drop(circle, kept, silent):
    propose(circle, kept[0], silent, to=kept)
    for player in kept[1:]:
        circle.deliver(player.respond(silent), to=kept)


def catch_up(circle):
    for giver in circle.players:
        for taker in circle.players:
            circle.deliver(lacking(giver.ledger, progress(taker.ledger)), to=[taker])


def test_a_majority_drops_a_silent_app_and_the_game_verifies_without_it():
    circle, mover, kept = waiting_on_a_move()
    step = mover.log.number
    drop(circle, kept, (mover.app,))
    circle.players.remove(mover)
    circle.run()
    verdict = circle.verdict(0)
    assert (verdict.finding, verdict.replay.steps[step].dropped) == (Finding.VERIFIED, (mover.app,))
    assert verdict.places[verdict.replay.seats_of(mover.app)[0]] == 3


@pytest.mark.parametrize("turns", range(0, 45, 4))
@pytest.mark.parametrize("game_id", [about.id for about in games.catalogue() if 3 in about.seats])
def test_an_app_can_be_dropped_at_any_step_even_before_it_has_spoken(game_id, turns):
    circle = Circle(game_id, [1, 1, 1], seed=turns)
    counted = iter(range(turns + 1))
    circle.run(until=lambda: next(counted) == turns)
    circle.silent.add(0)
    circle.run()
    silent, *kept = circle.players
    drop(circle, kept, (0,))
    assert [*kept[0].log.removed] == [0]
    catch_up(circle)
    circle.silent.clear()
    circle.run()
    assert circle.verdict(1).finding is Finding.VERIFIED
    assert silent.log.head == kept[0].log.head


def test_half_of_the_apps_are_no_majority():
    circle, mover, others = waiting_on_a_move(4)
    drop(circle, others[:2], tuple(sorted((mover.app, others[2].app))))
    assert not others[0].log.removed


def test_an_app_that_sees_no_silence_votes_to_wait_which_frees_the_opener():
    circle, mover, (opener, other) = waiting_on_a_move()
    step = mover.log.number
    propose(circle, opener, (mover.app,), to=[other])
    circle.deliver(circle.act(mover))
    assert (opener.ledger.bound, opener.log.number, other.log.number) == (True, step, step + 1)
    answer = other.respond((mover.app,))
    assert votes(answer) == [()]
    circle.deliver(answer)
    assert opener.log.head == other.log.head


def test_a_bound_app_signs_only_wait():
    circle, mover, (one, two, three, four) = waiting_on_a_move(5)
    propose(circle, one, (mover.app,), to=[two, three, four])
    assert votes(two.respond((mover.app,))) == [(mover.app,)]
    wider = tuple(sorted((mover.app, one.app)))
    circle.deliver([circle.forge(three.app, m.Vote(1, wider))], to=[two])
    assert votes(two.respond(wider)) == [()]


def test_an_app_that_had_gone_past_the_step_goes_back_and_is_not_blamed():
    circle, mover, kept = waiting_on_a_move()
    step, late = mover.log.number, circle.act(mover) + circle.act(mover)
    assert mover.log.number > step
    drop(circle, kept, (mover.app,))
    circle.deliver(late)
    catch_up(circle)
    assert mover.log.removed == {mover.app: step}
    circle.run()
    assert {circle.verdict(app).finding for app in range(3)} == {Finding.VERIFIED}


def test_a_note_counts_as_wait_unless_it_lists_the_vote():
    circle, mover, (opener, other) = waiting_on_a_move()
    propose(circle, opener, (mover.app,), to=[])
    other.leave()
    circle.deliver(other.respond(), to=[opener])
    assert not opener.ledger.bound

    circle, mover, (opener, other) = waiting_on_a_move()
    propose(circle, opener, (mover.app,), to=[])
    propose(circle, other, (mover.app,), to=[])
    other.leave()
    circle.deliver(other.respond(), to=[opener])
    assert opener.ledger.bound


@pytest.mark.parametrize(
    ("second", "claim"), [(m.Vote(0, ()), "two versions"), (m.Note(99), "note denies")]
)
def test_a_vote_cannot_be_taken_back(second, claim):
    circle, mover, (cheat, honest) = waiting_on_a_move()
    circle.deliver(
        [circle.forge(cheat.app, body) for body in (m.Vote(0, (mover.app,)), second)], to=[honest]
    )
    verdict = circle.verdict(honest.app)
    assert (verdict.fault.app, claim in str(verdict.reason)) == (cheat.app, True)


def test_a_dropped_app_that_made_a_tell_is_owed_a_reveal_which_may_come_late():
    circle = Circle("royals-die", options={"tokens": 5})
    teller = circle.players[0]

    def has_told():
        said = (s.message for s in teller.ledger.journal)
        return any(isinstance(x.body, m.Say) and x.app == 0 for x in said)

    assert circle.run(until=has_told)
    circle.silent.add(0)
    circle.run()
    drop(circle, circle.players[1:], (0,))
    circle.run()
    assert circle.verdict(1).finding is Finding.INCOMPLETE
    catch_up(circle)
    circle.deliver(teller.respond())
    assert circle.verdict(1).finding is Finding.VERIFIED


def test_voters_who_went_on_to_agree_an_end_cannot_undo_it():
    circle, mover, others = waiting_on_a_move()
    backdated = [circle.forge(player.app, m.Vote(0, (mover.app,))) for player in others]
    circle.run()
    head = mover.log.head
    circle.deliver(backdated, to=[mover])
    assert (mover.log.head, circle.verdict(mover.app).finding) == (head, Finding.VERIFIED)


def test_a_leavers_own_part_reaches_its_leaving_past_a_ballot_that_it_lost():
    circle, mover, (leaver, other) = waiting_on_a_move()
    propose(circle, leaver, (mover.app,), to=circle.players)
    circle.deliver(other.respond())
    later = leaver.log.number + 5
    circle.run(until=lambda: leaver.log.number >= later)
    leaver.leave()
    circle.run(until=lambda: leaver.app in leaver.log.removed)
    ledger = Ledger(Log(circle.terms, circle.game), leaver.app)
    for signed in own_part(leaver.ledger):
        ledger.take_own(signed)
    assert ledger.log.removed == leaver.log.removed
