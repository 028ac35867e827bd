from itertools import combinations, islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak.rules import (
    DONE,
    PACK,
    TAKE,
    Attack,
    Defend,
    Drew,
    Transfer,
    parse_move,
    refusal,
    table_cards,
)
from tests.support.tables import RULE_SETS, random_game, reshuffled

games = given(seed=st.integers(0, 2**32), rules=st.sampled_from(RULE_SETS))


@games
def test_36_cards_are_always_accounted_for(seed, rules):
    for game in random_game(seed, rules):
        state = game.state
        cards = sum(state.hands, state.deck) + state.discard + table_cards(state.table)
        assert sorted(cards) == list(PACK)
        assert all(set(k) <= set(hand) for k, hand in zip(state.known, state.hands, strict=True))


@games
def test_every_game_ends(seed, rules):
    *_, game = islice(random_game(seed, rules), 5000)
    assert game.outcome is not None
    assert game.to_move is None
    assert not game.legal_moves()


@games
@settings(max_examples=20)
def test_a_view_does_not_change_when_hidden_cards_are_reshuffled(seed, rules):
    for game in islice(random_game(seed, rules), 0, None, 9):
        for seat in (0, 1):
            assert reshuffled(game, seat, seed).view(seat) == game.view(seat)


@games
@settings(max_examples=5)
def test_a_move_is_either_listed_or_refused_with_a_sentence(seed, rules):
    for game in islice(random_game(seed, rules), 0, None, 7):
        cards = sorted(game.state.hands[0][:8] + game.state.hands[1][:8])
        sets = [*combinations(cards, 1), *combinations(cards, 2)]
        tried = [TAKE, DONE, *map(Attack, sets), *map(Transfer, sets)]
        tried += [Defend(*pair) for pair in product(cards, table_cards(game.state.table))]
        legal = game.legal_moves()
        for move in (*tried, *legal):
            refused = refusal(game.state, move)
            assert (refused is None) == (move in legal)
            assert refused is None or refused.sentence.endswith(".")
            assert parse_move(str(move)) == move


@pytest.mark.parametrize("seed", range(5))
def test_only_the_face_up_card_is_drawn_in_the_open(seed):
    replay = next(random_game(seed, RULE_SETS[0]))
    face_up = replay.view(0).face_up
    *_, finished = random_game(seed, RULE_SETS[0])
    events = [event for move in finished.history for event in replay.play(move)]
    assert [card for e in events if isinstance(e, Drew) for card in e.shown] == [face_up]
