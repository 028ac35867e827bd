"""Records as people note a real game: no passes, and cards thrown in whenever they fell."""

import random
import re

import pytest

from durak import DurakError, Game, RecordError, Rules
from durak.records import reader
from tests.support.tables import LARGER_TABLES, RULE_SETS, play, random_game

THREE = "10s 6c | Ks Jd 9c | 10d 7c | | h | 0"
FULL_BOUT = "10s Ks/10s done 10d Jd/10d done done"
FOUR = "7s 7c 6c | 9s 9c 9d 7h Ac | 7d 8c 8d | 9h 6d Kc Kd | | h | 0"
TWO = "7s 7c 6c | 9s 9c 7d | | h | 0"


def read(position, bouts, rules=""):
    table = f"{position.count('|') - 2} seats {rules}"
    return Game.from_record(f"Durak record 2\nRules: {table}\nPosition: {position}\n{bouts}")


def moves(game):
    return " ".join(map(str, game.history))


@pytest.mark.parametrize(
    ("position", "noted", "meant"),
    [
        (THREE, "1. 10s Ks/10s 10d Jd/10d done", FULL_BOUT),
        (THREE, "1. 10s 10d Ks/10s Jd/10d done", FULL_BOUT),
        (THREE, "10s 10d Jd/10d Ks/10s done", FULL_BOUT),
        (THREE, "1. 0:10s 2:10d 1:Ks/10s 1:Jd/10d 0:done", FULL_BOUT),
        (THREE, "1. 0:10s 1:Ks/10s 2:10d 1:Jd/10d 2:done", FULL_BOUT),
        (THREE, "10s Ks/10s done", "10s Ks/10s done done"),
        (THREE, "10s Ks/10s done\n9c", "10s Ks/10s done done 9c"),
        (THREE, "10s 10d take done", "10s take done 10d done"),
        (THREE, "10s take done\n10d take done", "10s take done done 10d take done"),
        (THREE, "10s take done\n7c", "10s take done done 7c"),
        (THREE, "1. 10s take done\n2. 10d", "10s take done done 10d"),
        (THREE, "1. 10s take done 10d", "10s take done 10d"),
        (THREE, "1. 0:10s 1:Ks/10s 0:done", "10s Ks/10s done"),
        (FOUR, "7s take 7d 7c done", "7s take 7c done 7d done done"),
        (FOUR, "0:7s 1:take 2:7d 0:done", "7s take done 7d done done"),
        (FOUR, "7s 7d 7c 9c/7c 9d/7d 9s/7s", "7c+7s 9c/7c 9s/7s done 7d 9d/7d"),
        (FOUR, "7s 9s/7s 7c 7d 9d/7d take", "7s 9s/7s done 7d 9d/7d 7c take"),
        (TWO, "7s 7c 9c/7c take done", "7c+7s 9c/7c take done"),
    ],
)
def test_a_bout_as_it_was_noted(position, noted, meant):
    assert moves(read(position, noted)) == meant


def test_cards_laid_one_by_one_can_be_transferred():
    assert moves(read("7s 7c 6c 6d 6s | 9s 7d | | h | 0", "7s 7c >7d", "transfer")) == "7c+7s >7d"


@pytest.mark.parametrize(
    ("position", "noted", "rules", "code", "move"),
    [
        (THREE, "10s take done\n10d", "", "record_ambiguous", "10d"),
        (THREE, "10s\n10d\nJd/10d take done", "", "record_no_order", "10d"),
        (THREE, "10s\n10d", "", "record_no_order", "10d"),
        (THREE, "10s Ks/10s\n7c Jd/7c done", "", "rank_not_on_table", "7c"),
        (FOUR, "7s\n9h 9s/7s take done", "", "rank_not_on_table", "9h"),
        (FOUR, "7s 9s/7s\n9h take done", "neighbours_only", "record_not_asked", "9h"),
        (FOUR, "7s 9s/7s\n9h take done", "teams", "record_not_asked", "9h"),
        (FOUR, "7s 9s/7s\n3:7d take done", "", "not_in_hand", "7d"),
        ("7s | 9s | 7d | | h | 0", "7s\n7d 9s/7s done", "", "limit_reached", "7d"),
    ],
)
def test_no_reading_or_several_names_the_line(position, noted, rules, code, move):
    with pytest.raises(RecordError, match=move) as caught:
        read(position, noted, rules)
    assert (caught.value.code, caught.value.line) == (code, 5)


@pytest.mark.parametrize("before", ["10s", "10s Ks/10s"])
def test_playing_stays_strict(before):
    with pytest.raises(DurakError):
        play(THREE, before, seats=3).play("10d")


def without_passes(record):
    return re.sub(r"(?:\d:)?done (?=\S)", "", record)


def thrown_early(record, rng):
    """Some cards come before the last defence, where an attack already showed their rank."""
    added = re.compile(r"(\S+/(\w+)[cdhs]) (\2[cdhs]\S*)")
    return added.sub(lambda m: f"{m[3]} {m[1]}" if rng.random() < 0.7 else m[0], record)


@pytest.mark.parametrize("rules", [*LARGER_TABLES, RULE_SETS[-1]])
def test_whole_games_read_the_same_however_they_are_noted(rules):
    for seed in range(4):
        *_, game = random_game(seed, rules)
        seated = without_passes(game.to_record())
        bare = re.sub(r"\b\d:", "", seated)
        for noted in (seated, bare, re.sub(r"(?m)^\d+\. ", "", bare)):
            assert Game.from_record(noted).history == game.history
        early = Game.from_record(thrown_early(bare, random.Random(seed)))
        assert (early.outcome, early.state.hands) == (game.outcome, game.state.hands)
        assert sorted(early.state.discard) == sorted(game.state.discard)


def test_a_record_that_stops_at_any_move_comes_back_the_same():
    for game in random_game(3, Rules(seats=4, pack=24, transfer=True)):
        assert Game.from_record(game.to_record()).history == game.history


@pytest.mark.parametrize("rules", LARGER_TABLES[::3])
def test_the_passes_may_stop_being_written_at_any_bout(rules):
    *_, game = random_game(1, rules)
    lines = game.to_record().splitlines(keepends=True)
    for cut in range(0, len(lines), 3):
        mixed = "".join(lines[:cut]) + without_passes("".join(lines[cut:]))
        assert Game.from_record(mixed).history == game.history


def test_a_noted_record_opens_only_if_it_will_open_again_with_its_passes(monkeypatch):
    *_, game = random_game(0, Rules(seats=5))
    whole = game.to_record()
    noted = without_passes(whole)
    monkeypatch.setattr(reader, "MAX_RECORD_BYTES", len(whole))
    assert Game.from_record(Game.from_record(noted).to_record()).history == game.history
    monkeypatch.setattr(reader, "MAX_RECORD_BYTES", len(whole) - 1)
    assert len(noted) < len(whole) - 1
    with pytest.raises(RecordError, match="passes included"):
        Game.from_record(noted)
