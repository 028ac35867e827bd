import signal
from pathlib import Path

import pytest
from hypothesis import settings

from durak.players import SEARCHING
from tests.support import games
from tests.support.api import Api
from tests.support.server import Server
from tests.support.site import build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Under nohup, the servers that tests start would ignore SIGHUP too. They do not inherit a handler.
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)

# A test is slow if it says so, lies in one of these places, uses one of these fixtures, or has a
# searching level among its parameters.
SLOW_PLACES = (
    "arena/test_command.py",
    "browser/",
    "cli/",
    "coach/test_grading.py",
    "coach/test_luck.py",
    "coach/test_puzzles.py",
    "coach/test_reviews.py",
    "engine/",
    "training/",
    "web/test_coaching.py",
    "web/test_pool.py",
    "web/test_schema.py",
)
SLOW_FIXTURES = {"engine_ready", "site", "start_server"}


def is_slow(item):
    place = item.path.relative_to(Path(__file__).parent).as_posix()
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return (
        place.startswith(SLOW_PLACES)
        or not SLOW_FIXTURES.isdisjoint(item.fixturenames)
        or any(isinstance(value, str) and value in SEARCHING for value in parameters)
    )


def pytest_itemcollected(item):
    if is_slow(item):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def engine_ready(server):
    """For tests that search: the first compile takes longer than a browser test waits."""
    with Api(server.url) as api:
        api.wait_for_engine()


@pytest.fixture
def start_server(tmp_path):
    """Starts servers that the test may stop or kill. They share one data folder."""
    started = []

    def start(**options):
        started.append(Server(tmp_path, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A built site's folder, which tests may read but not change."""
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def scored_game():
    return games.scored_game
