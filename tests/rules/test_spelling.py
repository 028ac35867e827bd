"""A card or a move reads the same in a move, a position, a deal and a record."""

import pytest

from durak import Game, NotationError, Rules
from durak.rules import PACK, format_cards
from tests.support.tables import play

SPELLINGS = {
    "10s": ["10S", "Ts", "10♠", "♠10", "10 ♠", "♠ 10", "♠️10", "10 s", "10п"],
    "Jh": ["Bh", "B♥", "Вч", "♡В", "в ч"],
    "Qd": ["Dd", "D♦", "♦D", "Дб"],
    "Ac": ["Тт", "Тк", "Ас", "♣Т"],
    "Kc": ["Кт", "Кк", "К ♧"],
}


@pytest.mark.parametrize(("card", "typed"), [(c, t) for c in SPELLINGS for t in SPELLINGS[c]])
def test_a_card_reads_the_same_everywhere(card, typed):
    position = "6d {} 7d | 8s 9c | | h | 0"
    expected = play(position.format(card), card)
    game = Game.from_position(position.format(typed))
    game.play(typed)
    record = Game.from_record(f"Durak record 1\nPosition: {position.format(typed)}\n1. {typed}")
    assert game.state == record.state == expected.state
    deal = format_cards(PACK)
    assert Game.from_deal(deal.replace(card, typed)).state == Game.from_deal(deal).state


@pytest.mark.parametrize("typed", ["Qs on 7s", "Q♠ ON 7♠", "♠Д на ♠7", "Д п / 7 п"])
def test_a_defence_reads_as_a_replay_words_it(typed):
    assert str(play("7s | Qs | | h | 0", "7s").play(typed)[0].move) == "Qs/7s"


def test_cards_may_be_listed_with_commas():
    assert play("7s, 8d | Qs; 9c | | ♥ | 0").state == play("7s 8d | Qs 9c | | h | 0").state


@pytest.mark.parametrize(
    "typed",
    ["6♠10♥K♣", "♠6♥10♣K", "6s10hKc", "6♠️10♥️K♣️", "6п10чКт", "[6♠, 10♥, K♣]", "('6s', '10h', 'Kc')"],
)
def test_cards_may_run_together_or_stand_in_brackets(typed):
    assert play(f"{typed} | Qs | | h | 0").state == play("6s 10h Kc | Qs | | h | 0").state


@pytest.mark.parametrize("typed", ["6♠7", "6♠7♥8", "6♠♥7♣", "67♠"])
def test_a_run_that_is_not_all_cards_is_quoted_whole(typed):
    with pytest.raises(NotationError, match=f"'{typed}' is not a card"):
        play(f"{typed} | Qs | | h | 0")


@pytest.mark.parametrize(("pack", "card"), [(36, "5s"), (24, "8s")])
def test_a_card_outside_the_pack_names_the_pack(pack, card):
    with pytest.raises(NotationError, match=f"{pack}-card pack"):
        Game.new(1, Rules(pack=pack)).play(card)
    with pytest.raises(NotationError, match=f"{pack}-card pack"):
        play(f"{card} | As | | h | 0", pack=pack)
