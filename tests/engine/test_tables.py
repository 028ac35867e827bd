"""The analysis at tables other than head to head with 36 cards."""

import subprocess
import sys
from collections import Counter
from itertools import islice

import numpy as np
import pytest

from durak import Game, Rules, analyse, player, situation
from durak.engine import evidence, needs_general_kernel, open_scores
from durak.engine.dominance import dominating_moves
from durak.engine.encoding import ALL_RANKS, encode_cards, encode_state
from durak.engine.general import weights
from durak.engine.general.beliefs import Beliefs
from durak.engine.kernel.rules.position import POSITION
from durak.rules import FULL_PACK, Suit, format_cards, parse_cards
from tests.support.tables import LARGER_TABLES, play, random_game, reshuffled

GENERAL = [rules for rules in LARGER_TABLES if needs_general_kernel(rules)]
THREE_HANDS = "6s 7d 8c 9c Jc Qc | 6c 6d 8d 9d Jd Qd | 10c 10d 10s Js Qs Ks"
DECK = "7s 8s 9s 7c Kc Ac Kd Ad 7h 8h 6h"


def turns(seed, rules, step):
    for game in islice(random_game(seed, rules), 0, None, step):
        if game.outcome is None:
            yield game, game.view(game.to_move)


def beliefs(view, seed=1, budget=60_000):
    return Beliefs(view, weights.shipped(), np.array([seed]), budget)


def chance_held(view, seat, cards):
    hands = beliefs(view).sample(20_000)["hands"][:, seat]
    return np.mean(hands & encode_cards(parse_cards(cards), view.trump, ALL_RANKS) != 0)


@pytest.mark.parametrize("rules", GENERAL, ids=repr)
def test_every_sampled_world_gives_back_the_view(rules):
    public = [name for name in POSITION.names if name not in ("hands", "deck", "deck_order")]
    for game, view in (turn for seed in range(3) for turn in turns(seed, rules, 7)):
        truth = encode_state(game.state, ALL_RANKS)
        hidden = encode_cards(view.unseen, view.trump, ALL_RANKS)
        for world in beliefs(view, view.ply, 1000).sample(3):
            assert world[public].item() == truth[public].item()
            assert (world["hands"] & ~hidden).tolist() == (truth["hands"] & ~hidden).tolist()
            assert tuple(np.bitwise_count(world["hands"][: rules.seats])) == view.hand_sizes
            face_down = world["deck_order"][1 : view.deck_size].tolist()
            assert sum(world["hands"] & hidden) + sum(1 << card for card in face_down) == hidden
            assert world["deck_order"][0] == truth["deck_order"][0]


@pytest.mark.parametrize("trump", ["Kd", "d"])
def test_forgotten_discards_and_an_unnamed_face_up_card_are_dealt_afresh(trump):
    view = situation(
        hand="6s 7h 9d", trump=trump, deck_size=3, hand_sizes=(3, 6, 7), rules=Rules(seats=3)
    )
    worlds = beliefs(view).sample(4000)
    face_up = worlds["deck_order"][:, 0].astype(np.int64)
    dealt = worlds["hands"].sum(1) + (1 << worlds["deck_order"][:, :3].astype(np.int64)).sum(1)
    assert (dealt == worlds["hands"].sum(1) + worlds["deck"]).all()
    assert set(np.bitwise_count(dealt)) == {19}
    assert (worlds["known"] == 1 << face_up).all()
    trumps = "Kd" if view.face_up else "6d 7d 8d 10d Jd Qd Kd Ad"
    assert sum(1 << np.unique(face_up)) == encode_cards(parse_cards(trumps), view.trump, ALL_RANKS)
    ace = encode_cards(parse_cards("As"), view.trump, ALL_RANKS)
    assert np.mean(dealt & ace == 0) == pytest.approx(17 / 32, abs=0.03)


@pytest.mark.parametrize(("trump", "deck_size"), [("d", 0), ("d", 1), ("Kd", 1)])
def test_the_last_two_are_searched_when_forgotten_discards_hide_the_other_hand(trump, deck_size):
    sizes = (3, 6) if deck_size else (3, 2)
    view = situation(
        hand="6s 7h 9d", trump=trump, deck_size=deck_size, hand_sizes=sizes, rules=Rules(pack=52)
    )
    entries = analyse(view, seed=0, budget=500)
    assert Counter(entry.move for entry in entries) == Counter(view.legal_moves)
    assert all(0 < entry.score < 1 and entry.error and not entry.proven for entry in entries)


def test_with_no_evidence_every_unseen_card_is_as_likely_to_be_held():
    view = play(f"{THREE_HANDS} | {DECK} | h | 0", seats=3).view(0)
    for seat in (1, 2):
        chances = [chance_held(view, seat, str(card)) for card in view.unseen]
        assert chances == pytest.approx([6 / len(chances)] * len(chances), abs=0.02)


def test_a_seat_that_takes_is_less_likely_than_another_to_hold_a_defence():
    view = play(f"{THREE_HANDS} | {DECK} | h | 0", "6s take", seats=3).view(0)
    spades = encode_cards(parse_cards("7s 8s 9s 10s Js Qs Ks"), view.trump, ALL_RANKS)
    hands = np.concatenate([beliefs(view, seed).sample(1000)["hands"] for seed in range(20)])
    held = np.bitwise_count(hands & spades).mean(0)
    assert held[1] < 0.7 * held[2]


def test_a_dear_lead_tells_of_the_cards_held_then_but_not_of_one_drawn_since():
    hands = "6c 7d 8c 9c Jc Qc | Kc Kd Ks Ah Kh Qh | Ac 6s Js Qs 9d As"
    game = play(f"{hands} | 7s 8s 9s 7c 6d 8d Ad 10d 10s 7h 8h 6h | h | 1", "Kc Ac/Kc", seats=3)
    before = chance_held(game.view(0), 1, "6d")
    assert before < 0.8 * 5 / len(game.view(0).unseen)
    game.play("done")
    game.play("done")
    drawn = chance_held(game.view(0), 1, "6d") - before
    assert drawn > 0.8 / len(game.view(0).unseen)


def test_the_first_lead_shows_where_the_lowest_trump_is():
    deal = "7h 7s 8s 9c 10c Jc 8h 8d 9d Qc Kc 7d {} 6d 7c 8c 6c 9s 10d 10h 10s 6s Jd Jh Js Qd Qh "
    deal += "Qs Kd Kh Ks Ac Ad Ah {} 9h"
    led_by_another = Game.from_deal(deal.format("6h", "As"), Rules(seats=3))
    assert chance_held(led_by_another.view(0), 2, "6h") > 0.95
    led_by_us = Game.from_deal(deal.format("As", "6h"), Rules(seats=3))
    assert chance_held(led_by_us.view(0), 2, "6h") < 0.01


@pytest.mark.parametrize("rules", LARGER_TABLES, ids=repr)
def test_every_legal_move_is_scored_best_first_whatever_the_hidden_cards(rules):
    for game, view in turns(7, rules, 9):
        entries = analyse(view, seed=4, budget=300)
        assert entries == analyse(reshuffled(game, view.seat, 1).view(view.seat), 4, 300)
        assert Counter(entry.move for entry in entries) == Counter(view.legal_moves)
        scores = [entry.score for entry in entries]
        assert scores == sorted(scores, reverse=True)
        assert 0 <= scores[-1] <= scores[0] <= 1
        assert all(0 <= entry.error < 0.5 for entry in entries)
        assert all(entry.proven or 0.01 <= entry.score <= 0.99 for entry in entries)
        if view.deck_size > 1:
            assert not any(entry.proven for entry in entries)


@pytest.mark.parametrize("rules", LARGER_TABLES, ids=repr)
def test_experts_finish_a_game(rules):
    game = Game.new(3, rules)
    experts = [player("expert", seat) for seat in range(rules.seats)]
    while (seat := game.to_move) is not None:
        game.play(experts[seat].choose(game.view(seat)), seat=seat)
    assert game.outcome.reason == "cards"


def test_the_ace_of_trumps_is_not_thrown_to_a_player_who_is_taking():
    hands = THREE_HANDS.replace("6s 7d", "As Ah")
    best, worst = analyse(play(f"{hands} | {DECK} | h | 0", "As take", seats=3).view(0), seed=1)
    assert (str(best.move), str(worst.move)) == ("done", "Ah")
    assert best.score - worst.score > 3 * worst.error


def test_a_player_who_is_out_of_cards_still_has_the_partners_chances():
    position = "7s | 8s 6h | {} | {} | | h | 0"
    scores = [
        analyse(play(position.format(*hands), "7s 8s/7s", seats=4, teams=True).view(0), 0)[0].score
        for hands in [("Ah Kh", "6c 9d Jd"), ("6c 9d Jd", "Ah Kh")]
    ]
    # The other hands are hidden, and only their sizes differ.
    assert 1 >= scores[0] > scores[1] >= 0


def test_a_set_gains_only_in_anothers_attack_or_as_a_lead_that_may_be_transferred():
    def is_dominated(moves, seat, **rules):
        hands = "7s 7c 7d 9c | 8s 8c 9d 6h | 8d 8h Kc Ac"
        game = play(f"{hands} | Js Qs Jh | h | 0", moves, seats=3, **rules)
        assert game.to_move == seat
        largest = max(game.legal_moves(), key=lambda move: len(move.cards))
        return bool(dominating_moves(largest, game.state))

    assert is_dominated("", 0)
    assert not is_dominated("", 0, transfer=True)
    assert is_dominated("7s 8s/7s", 0)
    assert not is_dominated("7s 8s/7s done", 2)


@pytest.mark.parametrize("seats", [2, 3])
def test_a_history_past_the_limit_is_not_read(seats, monkeypatch):
    monkeypatch.setattr(evidence, "LONGEST_HISTORY", 10)
    game = next(islice(random_game(0, Rules(seats=seats)), 11, None))
    view = game.view(game.to_move)
    assert analyse(view, 0, 100)
    with pytest.raises(AttributeError):
        object.__getattribute__(view, "history")


@pytest.mark.parametrize("rules", LARGER_TABLES, ids=repr)
def test_open_scores_share_out_one_fool_and_ignore_the_order_of_the_deck(rules):
    states = [Game.new(seed, rules).state for seed in range(20)]
    rows = np.array(open_scores(states))
    assert rows.mean() == pytest.approx(0.5 if rules.teams else 1 - 1 / rules.seats, abs=0.04)
    assert rows.std(0).min() > 0.02
    turned = [state._replace(deck=state.deck[-2::-1] + state.deck[-1:]) for state in states]
    assert open_scores(turned) == rows.tolist()


def test_a_seat_is_known_by_its_play_and_a_partner_is_trusted():
    def styles(level, rules):
        found = []
        for seed in range(30):
            game = Game.new(seed, rules)
            while game.state.deck:
                mover = player("master" if game.to_move == 1 else level, 0)
                mover.budget = 300
                game.play(mover.choose(game.view(game.to_move)))
            found.append(beliefs(game.view(0)).styles[:, 0])
        return np.mean(found, 0)

    sharp = styles("club", Rules(seats=3))
    assert sharp[1] > 0.7 > 0.3 > sharp[2]
    first = beliefs(Game.new(0, Rules(seats=4, teams=True)).view(0)).styles[:, 0]
    assert first[2] > 0.95 > first[1]


WARMING = """
import sys
from durak import Game, Rules, player
from durak.engine import warm_up
from durak.engine.kernel.compile.decorators import Entry

def compiled():
    modules = [module for name, module in sys.modules.items() if ".kernel." in name]
    found = [f for module in modules for f in vars(module).values() if isinstance(f, Entry)]
    return {f.function.__module__ + f.__name__ for f in found if "compiled" in vars(f)}

def play(rules):
    for seed in range(3):
        game, expert = Game.new(seed, rules), player("expert", seed)
        while game.outcome is None:
            game.play(expert.choose(game.view(game.to_move)))

warm_up()
ready = compiled()
play(Rules(pack=24, transfer=True))
assert compiled() == ready
assert not any("general" in name for name in ready)
warm_up(Rules(seats=3))
ready = compiled()
play(Rules(seats=6, pack=52, transfer=True))
play(Rules(seats=4, pack=24, teams=True))
assert compiled() == ready
"""


def test_warming_up_compiles_all_that_a_table_needs_and_the_general_kernel_only_on_demand():
    subprocess.run([sys.executable, "-c", WARMING], check=True)


@pytest.mark.parametrize("sizes", [(1, 1), (1, 1, 1), (50, 1, 1), (26, 26), (44, 7)])
def test_the_largest_hands_and_decks_fit(sizes):
    cards = iter(sorted(FULL_PACK, key=lambda card: card.suit is Suit.HEARTS))
    parts = [format_cards(tuple(islice(cards, size))) for size in (*sizes, len(FULL_PACK))]
    view = play(" | ".join([*parts, "h", "0"]), seats=len(sizes), pack=52, transfer=True).view(0)
    entries = analyse(view, seed=0, budget=500)
    assert Counter(entry.move for entry in entries) == Counter(view.legal_moves)
    assert all(0 <= entry.score <= 1 for entry in entries)
