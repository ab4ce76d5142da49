"""When apps compare how far they have come."""

import asyncio

from dicepeer.session.commands import Throw
from dicepeer.wire.match_frames import Messages, Status
from tests.app.stalls import waiting
from tests.app.virtual_time import in_virtual_time


def summaries_sent_by(*rooms):
    sent = []

    def note(send, onward):
        if isinstance(send.frame, Status):
            sent.append(send.frame)
        onward(send)

    for room in rooms:
        room.intercept(note)
    return sent


@in_virtual_time
async def test_a_few_seconds_of_thought_cost_no_summaries_and_a_long_one_costs_two(street):
    thrower, other = await waiting(street, 2, 0)
    await asyncio.sleep(30)
    sent = summaries_sent_by(thrower, other)
    await thrower.do(Throw())
    await asyncio.sleep(5)
    assert not sent
    await asyncio.sleep(600)
    assert len(sent) == 2


@in_virtual_time
async def test_a_lost_message_is_sent_again_though_play_seems_only_to_wait(street):
    thrower, other = await waiting(street, 2, 0)
    await asyncio.sleep(30)
    lost, step = [], other.match.log.number

    def lose_one(send, onward):
        (onward if lost or not isinstance(send.frame, Messages) else lost.append)(send)

    thrower.intercept(lose_one)
    await thrower.do(Throw())
    await asyncio.sleep(1)
    assert (len(lost), other.match.log.number) == (1, step)
    await asyncio.sleep(8)
    assert other.match.log.number == step + 1
