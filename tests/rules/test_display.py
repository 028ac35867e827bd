import re
from itertools import islice

import pytest

from durak import Game, Rules, situation
from tests.support.tables import LARGER_TABLES, play, random_game


def drawn(thing):
    return re.findall(r'title="(\w+)"', thing._repr_html_())


@pytest.mark.parametrize("rules", [Rules(), *LARGER_TABLES[5::2]])
def test_a_view_shows_its_hand_and_no_hidden_card_and_a_game_shows_all(rules):
    for game in islice(random_game(1, rules), 0, 200, 13):
        view = game.view(1)
        hand, hidden = set(map(str, view.hand)), set(map(str, view.unseen))
        for shown in set(re.findall(r"\w+", str(view))), set(drawn(view)):
            assert hand <= shown
            assert not hidden & shown
        assert hand | hidden <= set(str(game).split()) & set(drawn(game))
        assert str(view).count("?") == drawn(view).count("hidden")


def test_a_larger_table_shows_who_is_out_who_takes_and_its_rules():
    game = play(
        "9s 9d | Ac 10c | | Jc Qc | | h | 0", "9s take done", seats=4, pack=24, transfer=True
    )
    assert str(game.view(1)).splitlines() == [
        "Seat 0        attacks  ?",
        "Seat 1 (you)  takes    10c Ac",
        "Seat 2        out",
        "Seat 3        to move  ? ?",
        "Table         limit 2  9s",
        "Trumps        hearts",
        "Deck          empty",
        "Discard       18 cards",
        "Rules         24 cards, transfer",
    ]


def test_a_finished_game_shows_its_result():
    game = play("7s | 8c | | h | 0", "7s take done")
    assert str(game).endswith("Result   seat 1 is the fool")
    assert "Seat 1        game over  7s ?" in str(game.view(0))
    assert repr(game) == "<Game of 2 seats at ply 3: seat 1 is the fool>"
    assert repr(Game.new(1)) == "<Game of 2 seats at ply 0: seat 0 to move>"


def test_a_situation_counts_the_discards_that_were_forgotten():
    assert "Discard       12 cards" in str(situation("6s 7h 9d Kc Kh 8c", "d", 12))
