import pytest

from durak import Game, Rules, player
from durak.coach import count_cards
from tests.coach.helpers import after
from tests.support.tables import LARGER_TABLES, random_game


def test_it_remembers_what_was_picked_up_and_which_trumps_are_out():
    game = after("7s 7h 9d | 6c 8h | Kh 6d 7d 8d 10d Jd Qd Kd Ad 9c Ah 6h | h | 0", "7s take done")
    count = count_cards(game.view(0)).to_dict()
    # Seat 0 drew the king, and the six lies face up.
    assert count["unseen_trumps"] == ["8h", "Ah"]
    assert count["known"] == ["7s"]
    assert count["opponent_hand"] is None
    assert len(count["discard"]) == 19


def test_with_no_deck_the_other_hand_is_deduced():
    count = count_cards(after("7s 9d | 8s Ah | | h | 0", "7s").view(0))
    assert count.to_dict()["opponent_hand"] == ["8s", "Ah"]


@pytest.mark.parametrize("seed", range(10))
def test_it_is_never_wrong(seed):
    game, chance = Game.new(seed, Rules(transfer=bool(seed % 2))), player("random", seed)
    while game.to_move is not None:
        count, hand = count_cards(game.view(0)), game.state.hands[1]
        assert set(count.known) <= set(hand)
        assert count.opponent_hand == hand or (count.opponent_hand is None and game.state.deck)
        hidden = (set(hand) - set(count.known)) | set(game.state.deck[:-1])
        assert set(count.unseen_trumps) == {c for c in hidden if c.suit is game.state.trump}
        game.play(chance.choose(game.view(game.to_move)))


@pytest.mark.parametrize("rules", LARGER_TABLES, ids=str)
def test_it_is_never_wrong_at_a_larger_table(rules):
    for game in random_game(1, rules):
        count, (_, *hands) = count_cards(game.view(0)), game.state.hands
        for certain, hand in zip(count.known_by_seat[1:], hands, strict=True):
            assert set(certain) <= set(hand)
        assert set(count.known) == {card for known in game.state.known[1:] for card in known}
        if count.opponent_hand is not None:
            assert set(count.opponent_hand) == {card for hand in hands for card in hand}


def test_a_hand_is_deduced_once_no_other_has_an_unknown_card():
    three = Rules(seats=3)
    before = count_cards(after("7s 9d | 8s Ah | 6c | | h | 0", rules=three).view(0)).to_dict()
    assert (before["known_by_seat"], before["opponent_hand"]) == ([[], [], []], None)
    count = count_cards(after("7s 9d | 8s Ah | 6c | | h | 2", "6c", three).view(0)).to_dict()
    assert count["known_by_seat"] == [[], ["8s", "Ah"], []]
    assert (count["known"], count["opponent_hand"]) == ([], ["8s", "Ah"])
