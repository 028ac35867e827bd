"""Running a contest to its end, from where its journal left off."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..workers import Pool
from .entrants import Conditions
from .journal import Journal
from .match import Contest, Match, Rotation
from .playing import Job, play_rotation
from .report import corrected_score
from .stats import Estimate, SequentialTest


class Played(NamedTuple):
    match: Match
    number: int
    rotation: Rotation


def run_contest(
    contest: Contest,
    deals: int,
    pool: Pool,
    conditions: Conditions,
    journal: Journal | None = None,
    test: SequentialTest | None = None,
) -> Iterator[Played]:
    """Yield deal after deal, so that a test stops at the same one on any pool."""
    earlier, matches = journal.earlier.rotations if journal else {}, contest.matches

    def jobs() -> Iterator[Job]:
        for number in range(deals):
            for match in matches:
                yield Job(match, number, conditions, earlier.get((match, number)))

    fresh, scores = pool.map(play_rotation, filter(_has_work, jobs())), Estimate()
    for job in jobs():
        rotation, sources = next(fresh) if _has_work(job) else (job.played, {})
        assert rotation
        if journal and not job.played:
            journal.append(job.match, job.number, rotation, sources)
        if not conditions.luck:
            rotation = tuple(replace(game, luck=None) for game in rotation)
        yield Played(job.match, job.number, rotation)
        scores = scores.plus(corrected_score(rotation))
        if test and test.verdict(scores):
            return


def _has_work(job: Job) -> bool:
    return not job.played or (job.conditions.luck and job.played[0].luck is None)
