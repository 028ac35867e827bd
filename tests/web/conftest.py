import pytest

from tests.support.api import Api


@pytest.fixture(scope="session")
def api(server):
    with Api(server.url) as client:
        yield client
