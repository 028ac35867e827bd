import random

import psycopg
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


@pytest.fixture(scope="session")
def shared_database(postgres):
    """Emptying one is far quicker than making and deleting one for each test."""
    return postgres.new_database()


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def place(request, tmp_path):
    """An empty database, as a Store takes it."""
    if request.param == "sqlite":
        return tmp_path / "data" / "rooms.db"
    url = request.getfixturevalue("shared_database")
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return url


@pytest.fixture(scope="session")
def api(server):
    with Api(server.url) as client:
        yield client
