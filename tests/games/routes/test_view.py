from dicepeer.games.routes.board import Status
from dicepeer.games.routes.ending import ending
from dicepeer.games.routes.game import GAME
from dicepeer.games.routes.view import sketch, view
from dicepeer.rules.due import Sight
from dicepeer.rules.text import render
from dicepeer.rules.view import Tap
from tests.games.routes.sheets import ALL_BUT_ONE_EXIT_CLOSED, DICE, OTHER_ROUND, ROUND, table

TAPS = "square-b1 slot-2 square-b2 square-e1 right square-c2"
"""They draw the rule book's example."""
NAMES = ("Owl", "Heron", "Fox")


def after(script, taps="", seat=0):
    return view(script.sight(seat), [Tap(name) for name in taps.split()])


def target(shown, name):
    return next(target for target in shown.targets if target.id == name)


def ringed(shown):
    squares = (target for target in shown.targets if target.id.startswith("square-"))
    return {target.id.removeprefix("square-") for target in squares if not target.refusal}


def statuses(slots):
    return [slot.status for slot in slots]


def test_the_rings_follow_the_piece_and_its_rotation():
    script = table(DICE)
    assert ringed(after(script)) == {"b1", "e6"}
    assert ringed(after(script, "right")) == ringed(after(script, "slot-0")) == {"f2", "a5"}
    assert ringed(after(script, "slot-1")) == {"e1", "f5"}
    assert ringed(after(script, "slot-1 right")) == {"f5", "b6"}
    assert ringed(after(script, "slot-1 left")) == {"a2", "e1"}


def test_nothing_is_sent_until_the_round_is_sealed():
    script = table(DICE)
    assert "must be drawn" in str(target(after(script, "square-b1"), "seal").refusal)
    assert after(script, TAPS).moves == ()
    assert after(script, f"{TAPS} seal").moves == (GAME.parse(ROUND),)


def test_each_square_without_a_ring_names_its_rule():
    shown = after(table(DICE), "square-b1")
    assert "must meet an exit" in str(target(shown, "square-d4").refusal)
    assert "Road meets only road" in str(target(shown, "square-b2").refusal)
    assert "has a piece already" in str(target(shown, "piece-b1").refusal)


def test_a_ring_previews_the_score_and_warns_of_the_edge():
    shown = after(table("dice rr-- rr-- r-r- r-t-", drawn="b1:rrrr"), "left")
    assert str(target(shown, "square-c1").preview) == "Runs off the map, and makes 0"
    assert str(target(shown, "square-b2").preview) == "Makes 2"
    assert target(shown, "square-b2").suggested
    offer = next(offer for offer in shown.board.offers if offer.square == 2)
    assert (offer.tally.parts, offer.tally.strays) == ((0, 2, 0, -2), ((2, 0),))


def test_a_special_is_stamped_spent_and_the_others_next_round():
    script = table(DICE)
    shown = after(script, "slot-4 square-b1")
    assert statuses(shown.board.specials) == [Status.SPENT, Status.NEXT_ROUND, Status.NEXT_ROUND]
    assert "Only one special" in str(target(shown, "slot-5").refusal)
    shown = after(script.play(f"{ROUND} b3:rrrr; {DICE}"))
    assert statuses(shown.board.specials) == [Status.SPENT, Status.READY, Status.READY]


def test_a_die_that_fits_nowhere_is_passed_over_until_it_does():
    script = table("dice t-t- t-t- r-r- r-t-", drawn=ALL_BUT_ONE_EXIT_CLOSED)
    assert statuses(after(script).board.dice) == ["stuck", "stuck", "held", "ready"]
    assert statuses(after(script, "slot-3 square-b1").board.dice) == [
        "held", "ready", "stuck", "drawn"
    ]  # fmt: skip


def test_a_sealed_round_stays_on_its_own_map_with_nothing_to_tap():
    script = table(DICE, seats=3)
    not_yet_logged = Sight(script.runner.position, 0, GAME.parse(ROUND))
    assert not_yet_logged.to_move
    for shown in view(not_yet_logged, ()), after(script.play(ROUND)):
        assert (shown.targets, shown.moves, shown.board.sealed) == ((), (), True)
        assert shown.board.maps[0].tally.total == 4
        assert render(shown.prompt.detail, NAMES) == "Waiting for Heron, Fox."


def test_the_last_round_stays_marked_in_drawing_order_on_every_map():
    shown = after(table(f"{DICE}; {ROUND}; {OTHER_ROUND}; {DICE}", seats=2), seat=1)
    marks = {n: figure.order for n, figure in enumerate(shown.board.maps[0].figures) if figure}
    assert marks == {1: 1, 7: 2, 4: 3, 8: 4}


def test_the_ending_does_not_call_an_abandoned_game_won():
    script = table(f"{DICE}; {ROUND}; leave 0")
    assert str(ending(script.events, 0).summary) == "The maps were left unfinished in round 2."


def test_the_sketch_shows_the_routes_and_the_dice():
    lines = sketch(table(f"{DICE}; {ROUND}; {DICE}").sight(0)).splitlines()
    assert "2 --  .    #====X==  .    .    .  ==" in lines
    assert "Round 2 of 7. Dice: r-r- tt-- rrr- rtrt" in lines
