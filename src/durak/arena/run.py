"""Running a match to its end, from where its journal left off."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from ..workers import Pool
from .journal import append_rotation, resume_journal
from .match import Match, Rotation, add_luck, play_rotations
from .report import corrected_score
from .stats import SequentialTest, Sums


def run_match(
    match: Match,
    deals: int,
    pool: Pool,
    test: SequentialTest | None = None,
    journal: Path | None = None,
    with_luck: bool = False,
) -> Iterator[Rotation]:
    """Yield the rotations in the deals' order, so that a test stops at the same one on any pool."""
    earlier = resume_journal(journal, match)[:deals] if journal else []
    if with_luck:
        lacking = [number for number, each in enumerate(earlier) if each[0].luck is None]
        for number, each in zip(
            lacking, pool.map(add_luck, [earlier[n] for n in lacking]), strict=True
        ):
            earlier[number] = each
    else:
        earlier = [tuple(replace(game, luck=None) for game in each) for each in earlier]
    scores = Sums()
    fresh = play_rotations(match, range(len(earlier), deals), pool, with_luck)
    for number, rotation in enumerate(chain(earlier, fresh)):
        if journal and number >= len(earlier):
            append_rotation(journal, rotation)
        yield rotation
        scores = scores.plus(corrected_score(rotation))
        if test and test.verdict(scores):
            return
