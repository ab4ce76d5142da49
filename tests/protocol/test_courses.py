"""When two versions of a message are a proof, though profiles have been copied."""

from contextlib import nullcontext

import pytest

from dicepeer.protocol import messages as m
from dicepeer.protocol.audit import audit
from dicepeer.protocol.copies import succeeding
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.ledger import Forged
from dicepeer.session.live_copy import LiveCopy
from dicepeer.session.saved import SavedMatch
from dicepeer.session.sync import MessageSync
from dicepeer.wire.match_frames import Messages
from tests.protocol.circle import Circle
from tests.protocol.test_dropping import drop


def waiting_on_a_move():
    """A circle, the player who has three columns to choose from, and the others."""
    circle = Circle("knucklebones", [1, 1, 1])
    circle.run(until=lambda: any(player.to_move for player in circle.players))
    mover = next(player for player in circle.players if player.to_move)
    return circle, mover, [player for player in circle.players if player is not mover]


def live_copy(circle, own, copied):
    """One player's side of a table at which the `copied` players have announced new copies."""
    copies = ()
    for player in copied:
        copies = succeeding(circle.terms, copies, circle.identities[player.app], bytes(8))
    saved = SavedMatch(circle.terms, circle.seeds[own.app], copies=copies)
    return LiveCopy(own.ledger, circle.identities[own.app], saved, bytes(8))


def hand_over(circle, receiver, sender, copied, *messages):
    copy = live_copy(circle, receiver, copied)
    copy.take(sender.app, Messages(messages, copy.copies))


def two_versions(circle, mover):
    """Plays one move, and gives another that the same app has signed for that step."""
    seat = mover.to_move[0]
    first, *_, last = mover.log.playing.sight(seat).legal()
    other = circle.forge(mover.app, m.Play(circle.game.write(last)))
    mover.choose(seat, [first])
    circle.deliver(mover.respond())
    return other


@pytest.mark.parametrize(
    "copied", [(), (0,), (0, 1), (0, 2), (1, 2)], ids=lambda copied: f"copied {copied}"
)
def test_two_versions_are_a_proof_while_any_player_was_never_copied(copied):
    circle, mover, others = waiting_on_a_move()
    players, other = [mover, *others], two_versions(circle, mover)
    hand_over(circle, others[0], others[1], [players[each] for each in copied], other)
    assert circle.verdict(others[0].app).fault.app == mover.app


def test_two_versions_are_refused_once_every_player_has_been_copied():
    circle, mover, others = waiting_on_a_move()
    other, head = two_versions(circle, mover), mover.log.head
    hand_over(circle, others[0], others[1], circle.players, other)
    assert (others[0].ledger.knows(other), others[0].log.head) == (False, head)
    circle.run()
    assert circle.verdict(others[0].app).finding is Finding.VERIFIED


def test_an_illegal_move_is_a_proof_though_every_player_has_been_copied():
    circle, mover, others = waiting_on_a_move()
    hand_over(circle, others[0], mover, circle.players, circle.forge(mover.app, m.Play("?")))
    assert circle.verdict(others[0].app).fault.app == mover.app


@pytest.mark.parametrize("second_vote", ["none", "forged", "genuine"])
def test_a_cheat_cannot_pretend_alone_that_the_uncopied_player_was_dropped(second_vote):
    circle, mover, (restored, uncopied) = waiting_on_a_move()
    own, second = (
        circle.forge(voter.app, m.Vote(0, (uncopied.app,)), previous=bytes(32))
        for voter in (mover, restored)
    )
    votes = {"none": [], "forged": [m.Signed(second.message, own.signature)], "genuine": [second]}
    other = two_versions(circle, mover)
    frame = own, other, *votes[second_vote]
    with pytest.raises(Forged) if second_vote == "forged" else nullcontext():
        hand_over(circle, uncopied, restored, [mover, restored], *frame)
    assert bool(uncopied.ledger.proofs) == (second_vote != "genuine")


@pytest.mark.parametrize("moves", ["those that it sealed", "those of another course"])
def test_a_dropped_apps_reveal_from_another_log_counts_only_if_it_fits_this_one(moves):
    circle = Circle("routes", [1, 1, 1])
    dropped, *kept = circle.players
    assert circle.run(until=lambda: kept[0].log.seals)
    circle.silent.add(dropped.app)
    circle.run()
    drop(circle, kept, (dropped.app,))
    circle.run()
    reveal, fits = dropped.insider.reveal(), moves == "those that it sealed"
    astray = circle.forge(0, reveal if fits else m.Reveal(reveal.seed, ()), previous=bytes(32))
    hand_over(circle, kept[0], kept[1], circle.players, astray)
    assert kept[0].ledger.knows(astray) == fits
    assert audit(kept[0].ledger).finding is Finding.VERIFIED


def ended_without_one():
    """A game that two have played out after they dropped the third, and the step of that drop."""
    circle, dropped, kept = waiting_on_a_move()
    circle.silent.add(dropped.app)
    drop(circle, kept, (dropped.app,))
    circle.run()
    return circle, dropped, kept, kept[0].log.steps[kept[0].log.removed[dropped.app]]


def test_an_earlier_drop_in_another_course_does_not_undo_an_end_that_a_voter_has_confirmed():
    circle, dropped, (own, other), _ = ended_without_one()
    head, before = own.log.head, {"step": 1, "previous": own.log.heads[1]}
    votes = (circle.forge(p.app, m.Vote(0, (own.app,)), **before) for p in (other, dropped))
    hand_over(circle, own, other, circle.players, *votes)
    assert (own.log.head, circle.verdict(own.app).finding) == (head, Finding.VERIFIED)


def test_the_votes_that_dropped_an_uncopied_player_travel_ahead_of_any_other_message():
    circle, dropped, kept, the_drop = ended_without_one()
    sync = MessageSync(live_copy(circle, kept[0], kept))
    reveal = kept[0].ledger.reveals[kept[0].app]
    sync.connect(circle.identities[dropped.app].key)
    [sent] = sync.spread([reveal])
    assert sent.frame.messages == (*the_drop.messages, reveal)
