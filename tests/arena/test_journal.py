from dataclasses import replace
from pathlib import Path

import pytest

from durak import Game, Rules
from durak.arena.journal import JournalError, read_journal
from durak.arena.match import Match
from durak.arena.run import run_match
from durak.workers import Pool

MATCH = Match("club", "random", Rules(transfer=True), seed=5)
LARGER_MATCH = Match("club", "random", Rules(seats=3, pack=24), seed=5)
DATA = Path(__file__).parents[1] / "data"


def play(deals, journal=None, match=MATCH):
    return list(run_match(match, deals, Pool(), journal=journal))


def test_a_match_cut_short_mid_line_resumes(tmp_path):
    path = tmp_path / "match.jsonl"
    before = play(3, path)
    path.write_bytes(path.read_bytes()[:-50])
    after = play(5, path)
    # Equal to the microsecond of CPU time, so read and not played again.
    assert after[:2] == before[:2]
    assert [rotation[0].record for rotation in after] == [
        rotation[0].record for rotation in play(5)
    ]
    assert read_journal(path) == (MATCH, after)


def test_asking_for_fewer_games_loses_none(tmp_path):
    path = tmp_path / "match.jsonl"
    rotations = play(3, path)
    assert play(1, path) == rotations[:1]
    assert read_journal(path)[1] == rotations


def test_another_matchs_journal_is_refused(tmp_path):
    play(1, tmp_path / "match.jsonl")
    with pytest.raises(JournalError, match="seed is 5, not 6"):
        play(1, tmp_path / "match.jsonl", replace(MATCH, seed=6))


@pytest.mark.parametrize("text", ["my notes", "my notes\nmore", "[]\n"])
def test_some_other_file_is_left_alone(tmp_path, text):
    path = tmp_path / "notes.txt"
    path.write_text(text)
    with pytest.raises(JournalError, match="not an arena journal"):
        play(1, path)
    assert path.read_text() == text


def test_a_damaged_line_is_named(tmp_path):
    path = tmp_path / "match.jsonl"
    play(1, path)
    path.write_text(path.read_text() + "[1, 2]\n")
    with pytest.raises(JournalError, match="line 3"):
        read_journal(path)


def test_version_1_still_reads():
    match, [(first, second)] = read_journal(DATA / "journal-v1.jsonl")
    assert match == MATCH
    assert (first.a_seat, second.a_seat) == (0, 1)
    assert Game.from_record(first.record).outcome.score(0) == first.score == 1


def test_a_match_that_version_1_can_hold_is_written_as_it_always_was(tmp_path):
    play(1, tmp_path / "match.jsonl")
    header = (tmp_path / "match.jsonl").read_text().splitlines()[0]
    assert header == (DATA / "journal-v1.jsonl").read_text().splitlines()[0]


@pytest.mark.parametrize(("sample", "match"), [("v1", MATCH), ("v2", LARGER_MATCH)])
def test_each_version_resumes(tmp_path, sample, match):
    path = tmp_path / "match.jsonl"
    path.write_bytes((DATA / f"journal-{sample}.jsonl").read_bytes())
    recorded, [first] = read_journal(path)
    assert (recorded, len(first)) == (match, match.rules.seats)
    rotations = play(2, path, match)
    assert rotations[0] == first
    assert read_journal(path) == (match, rotations)


def test_a_line_with_too_few_games_for_the_table_is_named(tmp_path):
    header = (DATA / "journal-v2.jsonl").read_text().splitlines()[0]
    two_games = (DATA / "journal-v1.jsonl").read_text().splitlines()[1]
    (tmp_path / "match.jsonl").write_text(f"{header}\n{two_games}\n")
    with pytest.raises(JournalError, match="line 2"):
        read_journal(tmp_path / "match.jsonl")
