import random

import pytest

from tests.support.api import Api
from tests.support.postgres import Postgres


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Those that are dealt in this process."""
    rng = random.Random(1)
    monkeypatch.setattr("durak.game.random.SystemRandom", lambda: rng)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def place(request, tmp_path):
    """An empty database, as a Store takes it."""
    if request.param == "sqlite":
        return tmp_path / "data" / "rooms.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def api(server):
    with Api(server.url) as client:
        yield client
