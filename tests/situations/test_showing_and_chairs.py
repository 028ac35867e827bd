"""Situations with a trump that was shown, and with teams of three."""

import pytest

from durak import DurakError, Rules, parse_move, situation
from durak.play.analysis.moving import possible_moves, step
from durak.situations import read_situation, write_situation
from tests.support.tables import play

SHOWING = Rules(transfer=True, show_trump=True)


def test_a_hidden_hand_may_show_a_trump_once_and_it_is_then_known():
    view = situation("7c 9d Ks Qd Ad", "Kh", 12, table="7s", attacker=0, rules=SHOWING)
    assert parse_move("^7h") in possible_moves(view)
    view = step(step(view, parse_move("^7h")).view, parse_move(">7c")).view
    assert "with 7h\nTable: 7s 7c\nAttacker: me\nShown: yes\n" in write_situation(view)
    assert {str(move) for move in possible_moves(view)} & {"^7h", ">7h"} == {">7h"}


@pytest.mark.parametrize(
    "changes", [{"rules": Rules(transfer=True)}, {"known": None}, {"table": "8s"}, {"table": ""}]
)
def test_a_trump_that_cannot_have_been_shown_is_refused(changes):
    fields = {"known": ("", "7h"), "table": "7s", "rules": SHOWING, "trump_shown": True}
    assert situation("9d Ks", "Kh", 12, **fields).trump_shown
    with pytest.raises(DurakError) as caught:
        situation("9d Ks", "Kh", 12, **fields | changes)
    assert (caught.value.code, caught.value.details) == (
        "situation_shown",
        {"field": "trump_shown"},
    )


@pytest.mark.parametrize("chair", range(6))
def test_the_text_tells_chairs_apart_that_have_the_same_attacker_and_defender(chair):
    view = play(f"6s | 7s | 8s | 9s | | | | h | {chair}", seats=6, teams=True).view(0)
    assert read_situation(write_situation(view)).chair == chair
