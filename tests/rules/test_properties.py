from itertools import combinations, islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Game
from durak.rules import (
    DONE,
    TAKE,
    Attack,
    Defend,
    Drew,
    Show,
    State,
    Transfer,
    parse_move,
    refusal,
    state_of,
    table_cards,
    team,
)
from durak.rules.live import LiveState
from tests.support.tables import RULE_SETS, every_table, random_game, reshuffled

TABLES = list(every_table())
games = given(
    seed=st.integers(0, 2**32), rules=st.sampled_from(RULE_SETS) | st.sampled_from(TABLES)
)


def everything(game):
    views = [game.view(seat) for seat in range(game.rules.seats)]
    return game.start, game.state, game.checkpoint, game._repetitions.times, views


@games
@settings(max_examples=40)
def test_all_cards_are_always_accounted_for(seed, rules):
    for game in random_game(seed, rules):
        state = game.state
        cards = sum(state.hands, state.deck) + state.discard + table_cards(state.table)
        assert sorted(cards) == list(rules.cards)
        assert all(set(k) <= set(hand) for k, hand in zip(state.known, state.hands, strict=True))


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_game_ends_and_the_turn_never_lands_on_a_seat_that_is_out(seats):
    # A third of the tables, since the kernel's differential test plays them all.
    for seed, rules in enumerate([table for table in TABLES if table.seats == seats][::3]):
        for game in islice(random_game(seed, rules), 5000):
            state = game.state
            if game.outcome is None:
                assert not {game.to_move, state.attacker, state.defender} & set(state.out)
                assert state.defender not in team(state.attacker, rules)
                assert len(state.table) <= state.limit <= 6
            assert not any(state.hands[seat] for seat in state.out)
        assert (game.outcome is not None, game.to_move, game.legal_moves()) == (True, None, ())
        holding = [seat for seat in range(seats) if state.hands[seat]]
        if game.outcome.reason == "cards":
            assert game.outcome.fool == min(holding, default=None)
            assert set(holding) <= set(game.outcome.fools)


@games
@settings(max_examples=20)
def test_a_game_resumed_from_its_checkpoint_is_the_same_game(seed, rules):
    for game in islice(random_game(seed, rules), 0, None, 5):
        resumed = Game.resume(game.start, game.checkpoint, game.history, game.movers)
        assert everything(resumed) == everything(game)


@games
@settings(max_examples=20)
def test_a_view_and_the_hidden_cards_give_back_the_state(seed, rules):
    for game in random_game(seed, rules):
        if game.outcome is None:
            view = game.view(seed % rules.seats)
            assert state_of(view, game.state.hands, game.state.deck) == game.state


@games
@settings(max_examples=12)
def test_a_view_does_not_change_when_hidden_cards_are_reshuffled(seed, rules):
    for game in islice(random_game(seed, rules), 0, None, 9):
        for seat in range(rules.seats):
            assert reshuffled(game, seat, seed).view(seat) == game.view(seat)


@games
@settings(max_examples=5)
def test_a_move_is_either_listed_or_refused_with_a_sentence(seed, rules):
    for game in islice(random_game(seed, rules), 0, None, 7):
        cards = sorted({*game.state.hands[game.to_move or 0][:8], *game.state.hands[1][:8]})
        sets = [*combinations(cards, 1), *combinations(cards, 2)]
        tried = [TAKE, DONE, *map(Attack, sets), *map(Transfer, sets), *map(Show, cards)]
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


def test_a_live_state_has_every_field_of_a_state():
    assert LiveState.__slots__ == State._fields
