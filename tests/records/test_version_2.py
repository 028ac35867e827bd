"""Records of every table but head to head with 36 cards."""

import re
import textwrap
from pathlib import Path

import pytest

from durak import DurakError, Game, RecordError, Rules
from tests.support.tables import LARGER_TABLES, random_game

SAMPLES = Path(__file__).parent.parent / "data" / "records"
TEAMS = (SAMPLES / "v2-teams.txt").read_text(encoding="utf-8")
NAMES = ("Anna", "", "Борис", 'O\'Neil, "Jr."', "Léa", "Master")


@pytest.mark.parametrize(
    ("name", "rules", "fools"),
    [
        ("v2-teams", Rules(seats=4, pack=52, teams=True, transfer=True), (1, 3)),
        ("v2-position", Rules(seats=3), (2,)),
    ],
)
def test_version_2_still_reads_and_writes(name, rules, fools):
    text = (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")
    game = Game.from_record(text)
    assert (game.rules, game.outcome.fools, game.to_record()) == (
        rules,
        fools,
        text.replace("record 2", "record 3"),
    )


@pytest.mark.parametrize("rules", LARGER_TABLES)
@pytest.mark.parametrize("ending", ["played out", "resigned", "unfinished"])
def test_any_table_s_game_comes_back_the_same(rules, ending):
    *_, game = random_game(7, rules)
    if ending != "played out":
        game = game.at(game.ply * 3 // 4)
    if ending == "resigned":
        game.resign(game.to_move)
    text = game.to_record(NAMES[: rules.seats])
    copy = Game.from_record(text)
    assert (copy.start, copy.state, copy.movers) == (game.start, game.state, game.movers)
    assert (copy.players, copy.to_record()) == (NAMES[: rules.seats], text)
    assert text.startswith("Durak record 3\n")
    named = tuple(map(int, re.findall(r" (\d):\S", text)))
    assert named == (game.movers if rules.seats > 2 else ())


def test_head_to_head_is_written_in_version_2_too():
    assert Game.new(1).to_record().startswith("Durak record 3\n")


def test_two_seats_may_be_named_as_they_once_were():
    named = "Durak record 2\nRules: 52 cards\nPosition: 2s | 3s | | h | 0\n1. 0:2s 1:3s/2s 0:done"
    assert "\n1. 2s 3s/2s done\nResult: draw" in Game.from_record(named).to_record()


@pytest.mark.parametrize(
    "typed",
    [
        re.sub(r"\b\d:", "", TEAMS),
        re.sub(r"\b(\d):", r"\1: ", TEAMS),
        TEAMS.replace("4 seats, 52 cards", "4 players and 52 cards"),
        "\n".join(textwrap.fill(line, 32) for line in TEAMS.splitlines()),
    ],
    ids=["no seats", "a space after the seat", "players", "wrapped"],
)
def test_reading_forgives(typed):
    assert Game.from_record(typed).to_record() == TEAMS.replace("record 2", "record 3")


def test_a_move_given_to_the_wrong_seat_says_whose_turn_it_was():
    record = (SAMPLES / "v2-position.txt").read_text(encoding="utf-8")
    with pytest.raises(RecordError, match=r"Line 4: Cannot play As/6s\. It is seat 1's turn"):
        Game.from_record(record.replace("1:As", "2:As"))


def test_a_record_is_not_written_with_too_few_names():
    with pytest.raises(DurakError, match="each of 3 seats"):
        Game.new(1, Rules(seats=3)).to_record(("Anna", "Boris"))
