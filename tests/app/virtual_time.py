"""An event loop on which time passes only when every task is waiting."""

import asyncio
import selectors
from contextlib import AsyncExitStack
from functools import wraps
from inspect import Signature, signature
from itertools import count
from random import Random

from tests.app.street import Street
from tests.memory_network import MemoryNetwork


class Crash(BaseException):
    """The process is gone. Nothing after this point happens in it."""


class NumberedTask(asyncio.Task):
    """asyncio keeps tasks in sets, whose order would otherwise depend on memory addresses."""

    def __init__(self, number, *arguments, **options):
        self._number = number
        super().__init__(*arguments, **options)

    def __hash__(self):
        return self._number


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
        numbers = count()
        self.set_task_factory(
            lambda _, work, **options: NumberedTask(next(numbers), work, loop=self, **options)
        )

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


def in_virtual_time(test):
    """The test is given a street, and then its own fixtures and parameters."""

    @wraps(test)
    def run(tmp_path, **others):
        async def body():
            async with AsyncExitStack() as stack:
                await test(Street(tmp_path, stack, MemoryNetwork(copies=True)), **others)

        with asyncio.Runner(loop_factory=lambda: VirtualLoop(Random(0))) as runner:
            runner.run(body())

    street, *others = signature(test).parameters.values()
    run.__signature__ = Signature([street.replace(name="tmp_path"), *others])
    return run
