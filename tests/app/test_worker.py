import asyncio
import multiprocessing
import os
import time

from dicepeer.app.worker import Worker


async def gone(pid):
    async with asyncio.timeout(30):
        while pid in [child.pid for child in multiprocessing.active_children()]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_work_that_is_cancelled_or_stopped_ends_at_once_and_more_can_follow():
    worker = Worker()
    for end in (asyncio.Task.cancel, lambda _: worker.stop()):
        pid = await worker.run(os.getpid)
        thinking = asyncio.ensure_future(worker.run(time.sleep, 3600))
        await asyncio.sleep(0)
        end(thinking)
        await gone(pid)
        await asyncio.gather(thinking, return_exceptions=True)
    assert await worker.run(abs, -1) == 1
    worker.stop()
