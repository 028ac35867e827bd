import pytest

from durak import Game, Rules, player
from durak.coach import count_cards
from tests.coach.helpers import after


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
