"""An event loop on which time passes only when every task is waiting."""

import asyncio
import selectors
from contextlib import AsyncExitStack
from functools import wraps
from inspect import Signature, signature
from random import Random

from dicepeer.net.memory import MemoryNetwork
from tests.table.clubs import Street


class Crash(BaseException):
    """The process is gone. Nothing after this point happens in it."""


class VirtualLoop(asyncio.SelectorEventLoop):
    """Time jumps to the next timer, and work for a thread is done in place, a little later."""

    def __init__(self, random):
        loop, self.now, self._random = self, 0.0, random

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "every task is waiting for another"
                loop.now += timeout
                return []

        super().__init__(Selector())
        self._clock_resolution = 1e-9  # Windows' is 16 ms, and a seed would give another game

    def time(self):
        return self.now

    def run_in_executor(self, executor, function, *arguments):
        future = self.create_future()

        def run():
            try:
                if not future.cancelled():
                    future.set_result(function(*arguments))
            except Crash:
                pass
            except Exception as error:
                future.set_exception(error)

        self.call_later(self._random.uniform(0, 0.02), run)
        return future


class SharedKeysNetwork(MemoryNetwork):
    """Of several endpoints with one key, the latest that is still open gets the calls."""

    def __init__(self):
        super().__init__()
        self._open = []

    async def bind(self, identity, port=0, interface=""):
        endpoint = await super().bind(identity, port)
        self._open.append(endpoint)
        close = endpoint.close

        async def close_one():
            self._open.remove(endpoint)
            self.endpoints[identity.key] = endpoint
            await close()
            self.endpoints |= {each.address.key: each for each in self._open}

        endpoint.close = close_one
        return endpoint


def in_virtual_time(test):
    """The test is given a street, and then its own fixtures and parameters."""

    @wraps(test)
    def run(tmp_path, **others):
        async def body():
            async with AsyncExitStack() as stack:
                await test(Street(tmp_path, stack, SharedKeysNetwork()), **others)

        with asyncio.Runner(loop_factory=lambda: VirtualLoop(Random(0))) as runner:
            runner.run(body())

    street, *others = signature(test).parameters.values()
    run.__signature__ = Signature([street.replace(name="tmp_path"), *others])
    return run
