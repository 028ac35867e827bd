import pytest
from hypothesis import settings

from tests.support import games
from tests.support.api import Api
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
def scored_game():
    return games.scored_game
