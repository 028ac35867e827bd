import pytest


@pytest.fixture
def short_searches(monkeypatch):
    """For tests of how a review is put together, and not of what it finds."""
    monkeypatch.setattr("durak.coach.grading.search.FIRST_BUDGET", 2000)
    monkeypatch.setattr("durak.coach.grading.search.ROUNDS", (2000, 4000))
