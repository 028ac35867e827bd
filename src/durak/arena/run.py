"""Running a match to its end, from where its journal left off."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ..workers import Pool
from .journal import append_rotation, resume_journal
from .match import Match, Rotation, play_rotations
from .report import rotation_score
from .stats import SequentialTest


def run_match(
    match: Match,
    deals: int,
    pool: Pool,
    test: SequentialTest | None = None,
    journal: Path | None = None,
) -> Iterator[Rotation]:
    """Yield the rotations in the deals' order, so that a test stops at the same one on any pool."""
    earlier = resume_journal(journal, match)[:deals] if journal else []
    scores: Counter[float] = Counter()
    fresh = play_rotations(match, range(len(earlier), deals), pool)
    for number, rotation in enumerate(chain(earlier, fresh)):
        if journal and number >= len(earlier):
            append_rotation(journal, rotation)
        yield rotation
        scores[rotation_score(rotation)] += 1
        if test and test.verdict(scores):
            return
