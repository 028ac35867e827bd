from collections import Counter
from itertools import islice

import numpy as np
import pytest

from durak import Game, Rules, analyse, parse_move, player, situation
from durak.engine import MASTER_BUDGET, analyse_to_play, compare, open_scores
from durak.engine.belief_network import SHARP
from durak.engine.beliefs import Beliefs
from durak.engine.encoding import encode_cards, encode_state, ranks_of
from durak.engine.kernel.rules.position import POSITION
from durak.engine.weights import shipped
from durak.players import PLAYERS
from durak.rules import DONE, parse_cards
from tests.support.tables import RULE_SETS, play, random_game

PUBLIC = [name for name in POSITION.names if name not in ("hands", "deck", "deck_order")]
NO_EARLY_TRANSFER = Rules(transfer=True, first_bout_no_transfer=True)


def views(seed, rules):
    for game in islice(random_game(seed, rules), 0, None, 5):
        if game.outcome is None and len(game.state.deck) > 1:
            yield game, game.view(game.to_move)


def hands_of(worlds, seat):
    return worlds["hands"][..., seat]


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


def test_with_52_cards_this_search_takes_over_once_four_ranks_are_gone(monkeypatch):
    from durak.engine.general import analysis as general

    monkeypatch.delattr(general, "Playouts")
    searched = 0
    for seed in range(12):
        game = Game.new(seed, Rules(pack=52, transfer=bool(seed % 2)))
        while len(game.state.deck) > 1:
            view = game.view(game.to_move)
            if len(ranks := ranks_of(view)) <= 9:
                searched += 1
                truth = encode_state(game.state, ranks)
                worlds, _ = Beliefs(view).sample(20, np.random.default_rng(seed))
                hidden = hands_of(worlds, 1 - view.seat) | worlds["deck"]
                assert set(worlds[PUBLIC].tolist()) == {truth[PUBLIC].item()}
                assert set(hidden) == {hands_of(truth, 1 - view.seat) | truth["deck"]}
                entries = analyse(view, seed, 300)
                assert Counter(entry.move for entry in entries) == Counter(view.legal_moves)
            game.play(player("club").choose(view))
    assert searched > 5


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
    entries = {str(entry.move): entry for entry in analyse(view, seed=1)}
    assert list(entries).index("take") < list(entries).index("Ah/6d")
    # Going on would cost a second trump, so the move is worth what Take is worth after it.
    assert str(entries["Ah/6d"].line[1]) == "take"
    assert entries["take"].score - 0.05 < entries["Ah/6d"].score <= entries["take"].score


def test_a_seat_that_is_not_to_move_has_nothing_to_analyse():
    assert analyse(play("7s | 8s | | h | 0").view(1)) == []


@pytest.mark.parametrize("budget", [0, -1, 1.5, "many"])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(ValueError, match="budget"):
        analyse(Game.new(1).view(0), budget=budget)


def test_open_scores_see_the_hands_but_not_the_order_of_the_deck():
    good, poor = "Ah Kh Qh Jh As Ac", "6c 7d 8s 9c 10d 7s"
    deck = "6d 6s 7c 8c 8d 9d 9s 10c 10s Jc"
    rows = open_scores(
        [
            play(f"{good} | {poor} | {deck} 6h | h | 0").state,
            play(f"{good} | {poor} | {' '.join(reversed(deck.split()))} 6h | h | 0").state,
            play(f"{poor} | {good} | {deck} 6h | h | 1").state,
        ]
    )
    scores = [row[0] for row in rows]
    assert scores[0] == scores[1] == pytest.approx(rows[2][1])
    assert scores[0] > 0.8


def test_forgotten_discards_and_an_unnamed_last_card_are_dealt_afresh():
    view = situation(hand="6s 7h 9d Kc Kh 8c", trump="d", deck_size=4, hand_sizes=(6, 6))
    worlds, _ = Beliefs(view).sample(300, np.random.default_rng(1))
    theirs, deck = hands_of(worlds, 1), worlds["deck"]
    last = 1 << worlds["deck_order"][:, 0].astype(int)
    assert set(np.bitwise_count(theirs)) == {6}
    assert set(np.bitwise_count(deck)) == {4}
    assert not np.any(theirs & deck)
    assert np.array_equal(deck & worlds["known"], last)
    assert set(last) == {encode_cards([c], view.trump) for c in view.unseen if c.suit is view.trump}
    assert np.bitwise_or.reduce(theirs) == encode_cards(view.unseen, view.trump)


def test_dealt_hands_keep_each_cards_chance():
    view = Game.new(3).view(0)
    beliefs = Beliefs(view)
    beliefs.habit, beliefs.held[SHARP] = 0, [0.9] * 4 + [2.4 / 25] * 25
    theirs = hands_of(beliefs.sample(4000, np.random.default_rng(1))[0], 1)
    seen = (theirs[:, None] >> beliefs.cards & 1).mean(0)
    assert seen == pytest.approx(beliefs.held[SHARP], abs=0.02)


def test_a_run_of_deals_leaves_each_card_in_the_deck_once():
    position = "6s 7d 8c 9c Jc Qc | 6c 6d 8d 9d Jd Qd | 7s 6h | h | 0"
    beliefs = Beliefs(play(position).view(0))
    beliefs.habit, beliefs.held[SHARP] = 0, 6 / 7
    assert len(set(beliefs.sample(7, np.random.default_rng(1))[0]["deck"])) == 7


def test_club_is_found_to_play_by_habit_and_master_is_not():
    def habit(level, seed):
        game, players = Game.new(seed), [player("club"), PLAYERS[level](seed)]
        players[1].budget = 1000
        while len(game.state.deck) > 8:
            game.play(players[game.to_move].choose(game.view(game.to_move)))
        return Beliefs(game.view(0)).habit

    assert np.mean([habit("club", seed) for seed in range(10)]) > 0.5
    assert np.mean([habit("master", seed) for seed in range(10)]) < 0.15


@pytest.mark.parametrize("rules", [Rules(), Rules(transfer=True), Rules(seats=3, transfer=True)])
def test_a_line_is_one_bout_that_begins_with_its_move(rules):
    for _, view in islice(views(2, rules), 6):
        for entry in analyse(view, seed=1, budget=1000):
            assert entry.line[0] == entry.move
            assert entry.line[-1] == DONE
            own = {card for move in entry.line for card in move.cards}
            assert not own & {*view.discard, view.face_up}


def test_an_outlook_shows_what_a_move_invites():
    # Every card is known but the order of the deck: the attacker holds a jack and no queen.
    view = situation(
        hand="Jd Qd 6c 7c 8c 9c", trump="Ah", deck_size=12, hand_sizes=(6, 5), attacker=1,
        known=("", "Js 6s 8s 9s 10s"), table="7d",
    )  # fmt: skip
    jack, queen, take = (
        entry.outlook
        for entry in compare(view, [parse_move(m) for m in ("Jd/7d", "Qd/7d", "take")], 1, 3000)
    )
    assert any("Js" in map(str, each.bout) for each in jack.worlds.values())
    assert {tuple(map(str, each.bout)) for each in queen.worlds.values()} == {("Qd/7d", "done")}
    assert jack.playouts == queen.playouts == take.playouts


def test_a_third_repetition_is_foreseen_with_cards_in_the_deck():
    def score_of_done(moves):
        # Both hands stay above six, so that nobody draws.
        hands = "6s 6c Kd Ad Ah Kh Qh Jh As Ac | 7s 7c Jd Qd 8d 9d 10d 8s 9s 10s"
        game = play(f"{hands} | 8c 9c 10c Jc 6h | h | 0", moves, transfer=True)
        [entry] = compare(game.view(game.to_move), [DONE], 1, 1000)
        return entry.score

    once = "6s take done 6c >6s take done 7s take done 7c >7s take"
    assert score_of_done(once) != 0.5
    assert score_of_done(f"{once} done {once}") == 0.5


@pytest.mark.parametrize("rules", [Rules(), Rules(seats=3)])
def test_an_analysis_scores_a_set_in_enough_worlds_and_picks_the_players_move(rules):
    sizes = (6,) * rules.seats
    view = situation(hand="7s 7c 9d Kc Kh 8c", trump="Kd", deck_size=12, hand_sizes=sizes)
    entries = analyse(view, seed=1)
    assert min(entry.outlook.playouts for entry in entries) >= 48
    to_play = analyse_to_play(view, 1, MASTER_BUDGET, None)
    assert entries[0].move == to_play[0].move
    assert not any(entry.line or entry.outlook for entry in to_play)


@pytest.mark.parametrize("transfer", [False, True])
def test_sifting_keeps_worlds_that_fit_the_view_and_favours_the_hand_that_was_played(transfer):
    """The true world is put among 15 others, and should come out more often than it went in."""
    rng, copies = np.random.default_rng(1), []
    for seed in range(25):
        game, mover = Game.new(seed, Rules(transfer=transfer)), PLAYERS["master"](seed, budget=300)
        while len(game.state.deck) > 1:
            view = game.view(game.to_move)
            if view.table and view.seat == view.defender:
                beliefs, truth = Beliefs(view), encode_state(game.state)
                worlds, _ = beliefs.sample(16, rng)
                worlds[0] = truth
                beliefs.sift(worlds, np.zeros(16, bool), shipped(transfer), rng)
                assert set(worlds[PUBLIC].tolist()) == {truth[PUBLIC].item()}
                if len(game.state.deck) > 8:
                    copies.append(
                        np.sum(hands_of(worlds, view.attacker) == hands_of(truth, view.attacker))
                    )
            game.play(mover.choose(view))
    assert np.mean(copies) > 1.15
