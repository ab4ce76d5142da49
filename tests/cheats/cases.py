"""Ways to cheat at any game. Each ends by saying what the honest app's record must show."""

import asyncio
from dataclasses import fields, replace
from functools import cache

from dicepeer.protocol import crypto
from dicepeer.protocol import messages as m
from dicepeer.protocol.codec import fact_codec
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.legality import check
from dicepeer.rules.errors import Illegal
from dicepeer.session.commands import Resign
from tests.cheats.den import CHEAT, NoChance
from tests.protocol.circle import Circle


@cache
def bodies(game_id):
    """Every turn of a few random games, by kind."""
    by_kind = {}
    for seed in range(2):
        circle = Circle(game_id, seed=seed)
        circle.run(until=lambda circle=circle: circle.players[0].log.number > 80)
        for signed in circle.players[0].ledger.journal:
            if signed.message.takes_a_turn:
                by_kind.setdefault(type(signed.message.body), []).append(signed.message.body)
    return by_kind


async def strike_at(den, kind):
    """The kinds that only a departure calls for are brought about by one."""
    if kind in (m.Note, m.Reveal):
        once_under_way(den, lambda: den.gang[CHEAT].tell(Resign()))
    elif kind in (m.Carry, m.Recommit):
        ponder(den.gang[CHEAT].app.bots)
        once_under_way(den, lambda: den.gang[1].tell(Resign()), when=about_to_carry)
    elif kind is m.Vote:
        player = den.gang[CHEAT].machine.room.match._player
        once_under_way(den, lambda: (player.propose_drop((1,)), den.gang[CHEAT].table.wake()))
    return await den.hold(lambda message: isinstance(message.body, kind))


def ponder(bots):
    """Long enough for a note to arrive before the move is made."""
    think = bots.think

    async def slowly(*question):
        await asyncio.sleep(1)
        return await think(*question)

    bots.think = slowly


def about_to_carry(log):
    """The cheat is due alone, or all are about to seal a move."""
    return log.due == {CHEAT} or log.asks is m.Seal


def once_under_way(den, act, when=lambda log: True):
    """Acts once, a few steps into the game."""
    cheat, done = den.gang[CHEAT], []

    def check():
        if not done and cheat.match.log.number > 3 and when(cheat.match.log):
            done.append(act())

    cheat.changed.connect(check)


def twisted(body):
    """The same kind of message, with its first field changed to something else of its type."""
    name = fields(body)[0].name
    return replace(body, **{name: _changed(getattr(body, name))})


def _changed(value):
    match value:
        case bytes():
            return bytes([value[0] ^ 1]) + value[1:]
        case tuple():
            return (_changed(value[0]), *value[1:])
        case str():
            return f"{value} {value}"
    return value - 2


async def finish_honestly(den, held):
    """After a refusal, the true message is still good, and the game can end verified."""
    await den.send(held)
    if isinstance(held.message.body, m.Reveal):
        await den.leave(lambda _: None)
    else:
        await den.leave()
    den.expect(Finding.VERIFIED)


async def refused(den, held, forgery):
    before = [*den.ledger.journal]
    await den.send(*before[:1], forgery)  # a frame goes to the match that its first message names
    assert den.ledger.journal == before
    await finish_honestly(den, held)


async def altered_on_the_way(den, kind):
    held = await strike_at(den, kind)
    await refused(
        den, held, replace(held, message=replace(held.message, body=twisted(held.message.body)))
    )


async def replayed_from_another_table(den, kind):
    held = await strike_at(den, kind)
    await refused(den, held, den.sign(held.message, table=bytes(32)))


async def sent_for_another_app(den, kind):
    held = await strike_at(den, kind)
    await refused(den, held, den.sign(held.message, by=CHEAT, app=len(den.gang)))


async def sent_early(den, kind):
    """For a later step, on a log that nobody has. It waits, and proves nothing."""
    held = await strike_at(den, kind)
    early = den.sign(held.message, step=held.message.step + 5, previous=bytes(32))
    if held.message.takes_a_turn:
        before = [*den.ledger.journal]
        await den.send(early)
        assert den.ledger.journal == before
        await den.send(held)
        assert den.ledger.last_spoken[CHEAT] == held
    else:
        await den.send(early)
    audited = kind is m.Reveal and den.log.over  # which takes a reveal whatever head it names
    den.expect(Finding.VERIFIED if audited else Finding.INCOMPLETE)
    assert not den.ledger.proofs


async def withheld(den, kind):
    held = await strike_at(den, kind)
    await den.send()
    if kind is not m.Reveal or not den.log.over:
        den.expect(Finding.INCOMPLETE)
    await finish_honestly(den, held)


async def sent_in_two_versions(den, kind):
    held = await strike_at(den, kind)
    other = m.Vote(held.message.body.ballot, ()) if kind is m.Vote else twisted(held.message.body)
    await den.send(held, den.sign(held.message, body=other))
    den.expect(Finding.CHEATED, held.message.step)


async def altered_and_signed(den, kind):
    """Caught at once if the log shows it, and otherwise by the reveal."""
    held = await strike_at(den, kind)
    false = den.sign(held.message, body=twisted(held.message.body))
    if kind is m.Note:
        false, step = (
            den.sign(held.message, body=m.Note(-1)),
            den.ledger.last_spoken[CHEAT].message.step,
        )
    else:
        step = 0 if kind is m.Reveal else held.message.step
    await den.send(false)
    if not den.ledger.proofs:
        await den.leave(lambda true: None if kind is m.Reveal else true)
    den.expect(Finding.CHEATED, step)


async def lie_in(den, kind):
    """Sends a tell that the public state allows but the secret does not, and gives its step."""
    log = den.log
    held = await strike_at(den, kind)
    message, position = held.message, log.playing.position
    if kind is m.SayToOne:
        key = den.insider().whisper_key(
            log.number, log.head, log.exchange_keys[log.chairs[position.to].app]
        )
        facts = [body.fact for body in bodies(log.terms.game).get(m.Say, ())]
        lies = [
            m.SayToOne(crypto.lock(key, fact)) for fact in facts if acceptable(log, position, fact)
        ]
    else:
        lies = [replace(message.body, fact=body.fact) for body in bodies(log.terms.game)[kind]]
    for body in lies:
        try:
            check(log, replace(message, body=body))
        except Illegal:
            continue
        if body != message.body:
            await den.send(den.sign(message, body=body))
            assert not den.ledger.proofs
            return message.step
    raise NoChance


def acceptable(log, whisper, fact):
    try:
        whisper.keep(log.game.no_secret, fact_codec(whisper.keep).decode(fact))
    except Illegal:
        return False
    return True


async def a_lie(den, kind):
    step = await lie_in(den, kind)
    await den.leave()
    den.expect(Finding.CHEATED, step)


async def a_liar_who_never_reveals(den, kind):
    await lie_in(den, kind)
    await den.leave(lambda _: None)
    assert den.log.over
    den.expect(Finding.INCOMPLETE)


async def an_unreadable_tell(den, kind):
    """The cheat never reveals, so the proof must come from the log or from its listener."""
    held = await strike_at(den, kind)
    junk = (
        m.SayToOne(bytes(crypto.BOX_SIZE))
        if kind is m.SayToOne
        else replace(held.message.body, fact=b"\xc1")
    )
    await den.send(den.sign(held.message, body=junk))
    if not den.ledger.proofs:
        await den.leave(lambda _: None)
    den.expect(Finding.CHEATED, held.message.step)


async def a_reveal_without_its_moves(den, kind):
    held = await strike_at(den, kind)
    await den.send(held)
    await den.leave(
        lambda true: replace(true, moves=tuple(x for x in true.moves if x.step < held.message.step))
    )
    den.expect(Finding.CHEATED, held.message.step)


async def a_message_after_leaving(den):
    held = await strike_at(den, m.Share)
    await den.send(den.note(CHEAT), held)
    den.expect(Finding.CHEATED, held.message.step)


async def a_note_that_denies_a_message(den):
    held = await strike_at(den, m.Share)
    await den.send(held, den.say(m.Note(held.message.step - 1)))
    den.expect(Finding.CHEATED, held.message.step)


async def a_reveal_in_play(den):
    await strike_at(den, m.Share)
    step = den.log.number
    await den.send(den.say(den.insider().reveal()))
    den.expect(Finding.CHEATED, step)


async def a_wrong_share_and_no_reveal(den):
    held = await strike_at(den, m.Share)
    await den.send(den.sign(held.message, body=twisted(held.message.body)))
    den.expect(Finding.CHEATED, held.message.step)


async def all_others_drop_the_honest_app(den):
    """A majority can do that. It still cannot make it a cheat."""
    await den.hold(lambda message: message.step > 5)
    honest = len(den.gang)
    await den.send(*(den.say(m.Vote(0, (honest,)), app) for app in range(honest)))
    assert den.honest.match.dropped
    await den.leave()
    den.expect(Finding.VERIFIED)


async def all_others_frame_the_honest_app(den):
    """Together they forge its note, carry it, and all vouch for the log that follows."""
    moves = m.Play | m.SecretPlay | m.Seal
    held = await den.hold(lambda message: message.step > 3 and isinstance(message.body, moves))
    forged = den.sign(held.message, by=CHEAT, app=len(den.gang), body=m.Note(-1))
    await den.send(den.sign(held.message, body=m.carrying(forged)))
    await den.send(*(den.say(m.Recommit(bytes(32)), app) for app in range(1, len(den.gang))))
    assert not den.log.removed
    den.expect(Finding.CHEATED, held.message.step)


_TELLS = [a_lie, a_liar_who_never_reveals, an_unreadable_tell]
ABOUT_SECRETS = {
    m.Seal: [a_reveal_without_its_moves],
    m.SecretPlay: [*_TELLS, a_reveal_without_its_moves],
    m.Say: _TELLS,
    m.SayToOne: _TELLS,
}
