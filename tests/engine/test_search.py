from collections import Counter
from itertools import islice

import numpy as np
import pytest

from durak import Game, Rules, analyse
from durak.engine import open_scores
from durak.engine.beliefs import Beliefs
from durak.engine.encoding import encode_cards, encode_state
from durak.rules import parse_cards
from tests.support.tables import RULE_SETS, play, random_game

PUBLIC = [
    "table",
    "open",
    "known",
    "attacker",
    "room",
    "taking",
    "refill",
    "first_bout_no_transfer",
]
NO_EARLY_TRANSFER = Rules(transfer=True, first_bout_no_transfer=True)


def views(seed, rules):
    for game in islice(random_game(seed, rules), 0, None, 5):
        if game.outcome is None and len(game.state.deck) > 1:
            yield game, game.view(game.to_move)


def hands_of(worlds, seat):
    return np.where(worlds["attacker"] == seat, worlds["attackers"], worlds["defenders"])


def chance_held(view, cards):
    worlds, _ = Beliefs(view).sample(4000, np.random.default_rng(1))
    return np.mean(
        hands_of(worlds, 1 - view.seat) & encode_cards(parse_cards(cards), view.trump) != 0
    )


@pytest.mark.parametrize("rules", [*RULE_SETS, NO_EARLY_TRANSFER, Rules(pack=24)])
def test_every_sampled_world_gives_back_the_view(rules):
    for seed in range(5):
        for game, view in views(seed, rules):
            truth = encode_state(game.state)
            worlds, _ = Beliefs(view).sample(20, np.random.default_rng(seed))
            theirs = hands_of(worlds, 1 - view.seat)
            assert set(worlds[PUBLIC].tolist()) == {truth[PUBLIC].item()}
            assert set(hands_of(worlds, view.seat)) == {encode_cards(view.hand, view.trump)}
            assert set(np.bitwise_count(theirs)) == {view.hand_sizes[1 - view.seat]}
            assert set(theirs | worlds["deck"]) == {hands_of(truth, 1 - view.seat) | truth["deck"]}
            assert set(np.bitwise_count(worlds["deck"])) == {view.deck_size}
            assert set(worlds["deck_order"][:, 0]) == {truth["deck_order"][0]}


def test_a_player_who_takes_a_small_card_is_less_likely_to_hold_a_cheap_defence():
    position = "6s 7d 8c 9c Jc Qc | 6c 6d 8d 9d Jd Qd | 7s 8s 9s 7c Kc Ac Kd Ad 10c 10d 6h | h | 0"
    view = play(position, "6s take").view(0)
    # The size of the drop belongs to the weights. Sampling alone moves it by a point or two.
    assert chance_held(view, "7s 8s 9s") < chance_held(view, "7c Kc Ac") - 0.15


def test_whoever_leads_on_the_lowest_trump_holds_one_below_ours():
    game = Game.from_deal(
        "7h 7s 8s 9c 10c Jc 6h 8d 9d Qc Kc 7d 6c 6d 7c 8c 8h 9s 10d 10h 10s 6s Jd Jh Js Qd Qh Qs "
        "Kd Kh Ks Ac Ad Ah As 9h"
    )
    game.play("7d")
    assert chance_held(game.view(0), "6h") > 0.9


@pytest.mark.parametrize("rules", RULE_SETS[::3])
def test_every_legal_move_is_scored_best_first_and_a_seed_repeats(rules):
    for _, view in views(7, rules):
        entries = analyse(view, seed=4, budget=1000)
        assert entries == analyse(view, seed=4, budget=1000)
        assert Counter(entry.move for entry in entries) == Counter(view.legal_moves)
        scores = [entry.score for entry in entries]
        assert scores == sorted(scores, reverse=True)
        assert 0 <= scores[-1] <= scores[0] <= 1
        assert all(0 <= entry.error < 0.5 and not entry.proven for entry in entries)


def test_the_ace_of_trumps_is_not_thrown_to_a_player_who_is_taking():
    position = "As Ah 7d 8c 9c Jc | 6c 6d 8d 9d Jd Qd | 7s 8s 9s 7c Kc Ac Kd 7h 8h 6h | h | 0"
    best, worst = analyse(play(position, "As take").view(0), seed=1)
    assert (str(best.move), str(worst.move)) == ("done", "Ah")
    assert best.score - worst.score > 3 * worst.error


@pytest.mark.parametrize("transfer", [False, True])
@pytest.mark.parametrize("deck", ["7s 8s 9s 7c Kc Ac Kd 7h 8h 6h", ""])
def test_a_defence_that_cannot_be_finished_never_comes_before_take(deck, transfer):
    position = f"10c 10d 9c 9d Jc Jd | Qc Qs Ks 6d 7d 8d | {deck} | h | 0"
    view = play(position, "10c+10d", transfer=transfer).view(1)
    assert {str(analyse(view, seed, 3000)[0].move) for seed in range(20)} == {"take"}


def test_a_top_trump_is_not_shown_on_one_attack_only_to_take_both():
    deck = "6c 7c 8c 9c 10c Jc Qc 8d 9d 10d Jd Qd 7s 8s 9s 10s Js Qs 8h 9h Jh 6h"
    view = play(f"6d 6s Kd Ks As Ad | 7d 10h Kc Kh Ac Ah | {deck} | h | 0", "6d+6s").view(1)
    scores = {str(entry.move): entry.score for entry in analyse(view, seed=1)}
    assert scores["Ah/6d"] < scores["take"] - 0.02


def test_a_seat_that_is_not_to_move_has_nothing_to_analyse():
    assert analyse(play("7s | 8s | | h | 0").view(1)) == []


@pytest.mark.parametrize("budget", [0, -1, 1.5, "many"])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(ValueError, match="budget"):
        analyse(Game.new(1).view(0), budget=budget)


def test_open_scores_see_the_hands_but_not_the_order_of_the_deck():
    good, poor = "Ah Kh Qh Jh As Ac", "6c 7d 8s 9c 10d 7s"
    deck = "6d 6s 7c 8c 8d 9d 9s 10c 10s Jc"
    scores = open_scores(
        [
            play(f"{good} | {poor} | {deck} 6h | h | 0").state,
            play(f"{good} | {poor} | {' '.join(reversed(deck.split()))} 6h | h | 0").state,
            play(f"{poor} | {good} | {deck} 6h | h | 1").state,
        ]
    )
    assert scores[0] == scores[1] == pytest.approx(1 - scores[2])
    assert scores[0] > 0.8
