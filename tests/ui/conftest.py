import gc
from contextlib import AsyncExitStack

import pytest

from dicepeer.gui.loop import qt_loop
from tests.app.street import Street
from tests.ui.robot import open_robot


def pytest_asyncio_loop_factories(config, item):
    return {"qt": qt_loop}


@pytest.fixture(autouse=True, scope="session")
def _only_the_loop_runs_events():
    """Between a test and its teardown pytest-qt would run asyncio's callbacks with no loop."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("pytestqt.plugin._process_events", lambda: None)
        yield


@pytest.fixture
async def robot(tmp_path):
    """At the home screen of a window on an in-memory network."""
    async with open_robot(tmp_path / "me") as robot:
        yield robot


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Frees each test's event loop here: a Qt object must not be collected on another thread."""
    result = yield
    if "ui" in item.path.parts:
        gc.collect()
    return result


@pytest.fixture
async def street(robot, tmp_path):
    """Other apps on the robot's network."""
    async with AsyncExitStack() as stack:
        yield Street(tmp_path, stack, robot.window.app.network)
