import json
from dataclasses import replace
from pathlib import Path

import pytest

from durak import Game, Rules
from durak.arena.journal import JournalError, open_journal, read_journal
from durak.arena.match import Contest, Match
from tests.arena import matches

MATCH = Match("club", "random", Rules(transfer=True), seed=5)
LARGER_MATCH = Match("club", "random", Rules(seats=3, pack=24), seed=5)
DATA = Path(__file__).parents[1] / "data"


def play(deals, journal=None, match=MATCH):
    return matches.play(match, deals, journal=journal)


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
    with pytest.raises(JournalError, match="seed: 5, not 6"):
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


def test_version_4_reads_with_its_sources(tmp_path):
    match, [rotation] = read_journal(DATA / "journal-v4.jsonl")
    assert (match, len(rotation)) == (MATCH, 2)
    (path := tmp_path / "match.jsonl").write_bytes((DATA / "journal-v4.jsonl").read_bytes())
    contest, changed = Contest((MATCH.a, MATCH.b), MATCH.rules, 5), {"durak/players/club.py": "0"}
    with pytest.raises(JournalError, match=r"club\.py has changed"):
        open_journal(path, contest, changed).__enter__()


def test_a_journal_in_use_is_refused_by_any_name_and_left_alone(tmp_path):
    path = tmp_path / "match.jsonl"
    play(1, path)
    (tmp_path / "other.jsonl").hardlink_to(path)
    before = path.read_bytes()
    with (
        open_journal(path, Contest((MATCH.a, MATCH.b), MATCH.rules, MATCH.seed), {}),
        pytest.raises(JournalError, match="in use by another run"),
    ):
        play(2, tmp_path / "other.jsonl")
    assert path.read_bytes() == before
    assert len(play(2, path)) == 2


@pytest.mark.parametrize("sample", ["v1", "v3"])
def test_repeated_deals_count_once_and_missing_ones_are_played(tmp_path, sample):
    path = tmp_path / "match.jsonl"
    path.write_bytes((DATA / f"journal-{sample}.jsonl").read_bytes())
    whole = play(4, path)
    header, first, second, _, fourth = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([header, first, first, second, first, fourth, second]))
    mended = play(4, path)
    assert matches.records(mended) == matches.records(whole)
    assert (mended[:2], mended[3]) == (whole[:2], whole[3])
    assert read_journal(path) == (MATCH, mended)


def test_new_lines_are_of_the_newest_version_and_old_ones_are_left_as_they_are(tmp_path):
    new, old = tmp_path / "new.jsonl", tmp_path / "old.jsonl"
    old.write_bytes(released := (DATA / "journal-v1.jsonl").read_bytes())
    play(2, new), play(2, old)
    header, *lines = map(json.loads, new.read_text().splitlines())
    assert (header["version"], [line["deal"] for line in lines]) == (4, [0, 1])
    assert json.loads(old.read_bytes().removeprefix(released))["deal"] == 1


@pytest.mark.parametrize(("sample", "match"), [("v1", MATCH), ("v2", LARGER_MATCH), ("v3", MATCH)])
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
