"""A house rule is declared once, and the rest follows from that."""

from itertools import product
from pathlib import Path

import pytest
import typer

import durak
from durak.cli import app
from durak.rules import SWITCHES, Rules
from tests.support.tables import random_game

PACKAGE = Path(durak.__file__).parent


def is_strings_or_generated(path):
    return "strings" in path.parts or "scripts.page_types" in path.read_text("utf-8")[:200]


def test_at_most_six_source_files_name_a_house_rule():
    sources = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".ts")]
    naming = [
        path.relative_to(PACKAGE).as_posix()
        for path in sources
        if "first_bout_no_transfer" in path.read_text("utf-8") and not is_strings_or_generated(path)
    ]
    assert "rules/options.py" in naming
    assert len(naming) <= 6, naming


def test_the_arena_has_a_described_flag_for_each_switch():
    options = {each.name: each for each in typer.main.get_command(app).commands["arena"].params}
    for name, switch in SWITCHES.items():
        flag = options[name]
        assert (flag.opts, flag.help) == ([f"--{name.replace('_', '-')}"], switch.description)


def games(**options):
    moments = (game for seed in range(8) for game in random_game(seed, Rules(**options)))
    return [(game.to_move, game.legal_moves(), game.state.limit) for game in moments]


@pytest.mark.parametrize("name", [name for name in SWITCHES if name != "teams"])
def test_a_switch_changes_the_game_at_just_the_tables_that_it_needs(name):
    for (seats, teams), transfer in product(
        [(2, False), (3, False), (4, False), (4, True)], (False, True)
    ):
        table = {"seats": seats, "teams": teams, "transfer": transfer, "pack": 24}
        matters = all(table[option] in values for option, values in SWITCHES[name].needs.items())
        changes = games(**table | {name: True}) != games(**table | {name: False})
        assert changes == matters, table
