"""Running a match to its end, from where its journal left off."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from .journal import append_pair, resume_journal
from .match import Match, Pair, play_pairs
from .pool import Pool
from .report import pair_score
from .stats import SequentialTest


def run_match(
    match: Match,
    deals: int,
    pool: Pool,
    test: SequentialTest | None = None,
    journal: Path | None = None,
) -> Iterator[Pair]:
    """Yield the pairs in the deals' order, so that a test stops at the same one on any pool."""
    earlier = resume_journal(journal, match)[:deals] if journal else []
    scores: Counter[float] = Counter()
    fresh = play_pairs(match, range(len(earlier), deals), pool)
    for number, pair in enumerate(chain(earlier, fresh)):
        if journal and number >= len(earlier):
            append_pair(journal, pair)
        yield pair
        scores[pair_score(pair)] += 1
        if test and test.verdict(scores):
            return
