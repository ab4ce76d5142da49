import pytest

from dicepeer import games
from dicepeer.protocol import audit, ledger, legality
from dicepeer.protocol import messages as m
from dicepeer.rules.errors import Illegal
from tests.cheats import cases
from tests.cheats.den import run_case

TAMPERINGS = [
    *(cases.altered_on_the_way, cases.withheld, cases.sent_early),
    *(cases.replayed_from_another_table, cases.sent_in_two_versions, cases.sent_for_another_app),
]
"""These do not depend on what a message says, and so need only one game with each kind."""
WITH_EVERY_KIND = ("waterdice", "royals-die", "fleets", "poker-dice", "routes", "craps")
WITH_SECRETS = [game_id for game_id in games.IDS if games.looks(game_id).sealed]
NEED_THREE = (m.Carry, m.Recommit, m.Vote)


def kinds_of(game_id):
    roomy = games.about(game_id).seats[-1] >= 3
    return [*cases.bodies(game_id), m.Note, m.Reveal, *(NEED_THREE if roomy else ())]


def crowd(game_id):
    return min(3, games.about(game_id).seats[-1])


def name(value):
    return getattr(value, "__name__", None)


def each_kind_of_message(game_id, case, subtests):
    for kind in kinds_of(game_id):
        if (case, kind) != (cases.altered_and_signed, m.Vote):  # any one vote is a legal one
            with subtests.test(kind.__name__):
                run_case(case, game_id, kind, apps=crowd(game_id))


def test_each_kind_of_message_is_altered_and_signed(game_id, subtests):
    each_kind_of_message(game_id, cases.altered_and_signed, subtests)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", WITH_EVERY_KIND)
@pytest.mark.parametrize("case", TAMPERINGS, ids=name)
def test_each_kind_of_message(game_id, case, subtests):
    each_kind_of_message(game_id, case, subtests)


@pytest.mark.slow
def test_no_game_has_a_kind_of_message_that_escapes_tampering(game_id):
    assert {*kinds_of(game_id)} <= {kind for each in WITH_EVERY_KIND for kind in kinds_of(each)}
    assert bool(cases.ABOUT_SECRETS.keys() & kinds_of(game_id)) == (game_id in WITH_SECRETS)


@pytest.mark.parametrize(
    ("game_id", "kind", "case"),
    [
        (game_id, kind, case)
        for game_id in WITH_SECRETS
        for kind in cases.bodies(game_id)
        for case in cases.ABOUT_SECRETS.get(kind, ())
    ],
    ids=name,
)
def test_each_kind_of_secret(game_id, kind, case):
    run_case(case, game_id, kind)


@pytest.mark.parametrize(
    "case",
    [
        *(
            cases.a_message_after_leaving,
            cases.a_note_that_denies_a_message,
            cases.a_reveal_in_play,
        ),
        *(cases.a_wrong_share_and_no_reveal, cases.all_others_frame_the_honest_app),
    ],
    ids=name,
)
def test_cheats_that_every_game_has(game_id, case):
    run_case(case, game_id, apps=crowd(game_id))


@pytest.mark.parametrize("game_id", [game for game in games.IDS if crowd(game) == 3])
def test_a_colluding_majority_can_drop_the_honest_app_but_not_blame_it(game_id):
    run_case(cases.all_others_drop_the_honest_app, game_id, apps=3)


def blind_to(kind):
    real = audit.lie
    return lambda log, message: None if isinstance(message.body, kind) else real(log, message)


def deaf_to(claim):
    real = ledger.Ledger._prove
    return lambda self, text, *signed: None if claim in str(text) else real(self, text, *signed)


def forgetting_bad_whispers(*arguments, real=audit._replay):
    replayed, faults = real(*arguments)
    return replayed, [fault for fault in faults if fault not in replayed.bad_whispers.values()]


REMOVALS = {
    "signatures": (
        m.Signed,
        "is_by",
        lambda *_: True,
        cases.sent_for_another_app,
        "waterdice",
        m.Play,
    ),
    "shares": (
        ledger.Ledger,
        "_prove",
        deaf_to("Its share"),
        cases.a_wrong_share_and_no_reveal,
        "waterdice",
    ),
    "legal moves": (
        ledger.Ledger,
        "_prove",
        deaf_to("not a whole"),
        cases.altered_and_signed,
        "waterdice",
        m.Play,
    ),
    "two versions": (
        ledger.Ledger,
        "_prove",
        deaf_to("two versions"),
        cases.sent_in_two_versions,
        "waterdice",
        m.Play,
    ),
    "notes": (
        ledger.Ledger,
        "_check_note",
        lambda *_: False,
        cases.a_note_that_denies_a_message,
        "waterdice",
    ),
    "early reveals": (
        ledger.Ledger,
        "_check_reveals",
        lambda _: None,
        cases.a_reveal_in_play,
        "waterdice",
    ),
    "carried notes": (
        legality,
        "_check_carry",
        lambda *_: None,
        cases.all_others_frame_the_honest_app,
        "waterdice",
    ),
    "seeds": (audit, "lie", blind_to(m.Opening), cases.altered_and_signed, "waterdice", m.Opening),
    "fresh shares": (
        audit,
        "lie",
        blind_to(m.Recommit),
        cases.altered_and_signed,
        "waterdice",
        m.Recommit,
    ),
    "sealed moves": (audit, "lie", blind_to(m.Seal), cases.altered_and_signed, "fleets", m.Seal),
    "hidden moves": (audit, "lie", blind_to(m.SecretPlay), cases.a_lie, "fleets", m.SecretPlay),
    "answers": (audit, "lie", blind_to(m.Say), cases.a_lie, "fleets", m.Say),
    "whispers": (audit, "lie", blind_to(m.SayToOne), cases.a_lie, "royals-die", m.SayToOne),
    "bad whispers": (
        audit,
        "_replay",
        forgetting_bad_whispers,
        cases.an_unreadable_tell,
        "royals-die",
        m.SayToOne,
    ),
    "owed reveals": (
        audit,
        "owed_reveals",
        lambda _: [],
        cases.a_liar_who_never_reveals,
        "fleets",
        m.Say,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("check", REMOVALS)
def test_with_any_one_check_removed_a_case_fails(monkeypatch, check):
    owner, attribute, without, case, game_id, *arguments = REMOVALS[check]
    run_case(case, game_id, *arguments, apps=crowd(game_id))
    monkeypatch.setattr(owner, attribute, without)
    with pytest.raises((AssertionError, Illegal)):  # a lie that is let through may break the rules
        run_case(case, game_id, *arguments, apps=crowd(game_id))
