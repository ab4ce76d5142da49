import gc
import os
from contextlib import AsyncExitStack
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from dicepeer import games
from tests.app.street import Street

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if windows := os.environ.get("WINDIR"):  # offscreen, Qt does not look for its fonts
    os.environ["QT_QPA_FONTDIR"] = rf"{windows}\Fonts"
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],  # a busy machine is no fault
    max_examples=150,
)
settings.load_profile("seeded")


MODELS, SCREEN_MODELS = ("royals-die", "waterdice"), ("waterdice",)
"""A test that runs once a game is slow for any other game, unless it is marked `every_game`."""


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too, and skip nothing")
    parser.addoption("--game", choices=games.IDS, help="run only this game's tests")


def pytest_collection_modifyitems(config, items):
    game = config.getoption("--game")

    def wanted(item):
        played = item.callspec.params.get("game_id") if hasattr(item, "callspec") else None
        if game:
            return played == game or item.path.parent.name == game.replace("-", "_")
        if item.path.parents[1].name == "ui":
            played = item.path.parent.name.replace("_", "-")
        models = SCREEN_MODELS if "ui" in (p.name for p in item.path.parents[:2]) else MODELS
        everyday = played in (None, *models) or item.get_closest_marker("every_game")
        return config.getoption("--all") or (everyday and not item.get_closest_marker("slow"))

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)
    gc.freeze()  # or each collection of garbage would go through all the tests again


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--all"):
        report.outcome = "failed"
    return report


@pytest.fixture(params=games.IDS)
def game_id(request):
    """A test that asks for this runs once for each game in the catalogue."""
    return request.param


@pytest.fixture(autouse=True)
def _no_real_profile(monkeypatch, tmp_path):
    monkeypatch.setenv("DICEPEER_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def _seeded(monkeypatch, request):
    """Keys, seeds and so dice repeat in each run of a test, except in the processes it starts."""
    monkeypatch.setattr("secrets.token_bytes", Random(request.node.nodeid).randbytes)
    monkeypatch.setattr("secrets.randbits", Random(request.node.name).getrandbits)


@pytest.fixture(autouse=True)
def _short_sittings(monkeypatch):
    """Bots finish up at a house table after two rounds, except in the processes a test starts."""
    monkeypatch.setattr("dicepeer.app.bot_pool.SITTING", 2)


@pytest.fixture
async def street(tmp_path):
    """Apps on an in-memory network."""
    async with AsyncExitStack() as stack:
        yield Street(tmp_path, stack)
