"""The solver against plain minimax over `rules`."""

import random
from functools import cache

import pytest

from durak import Game, Rules, analyse, player
from durak.rules import PACK, Card, Rank, Suit, format_cards, legal_moves
from durak.rules import play as after
from tests.support.tables import play

CYCLE = "6s take done 6c >6s take done 7s take done 7c >7s take done"


@cache
def minimax(state, seat, bouts=frozenset()):
    """A seat's score when two are left. Coming back to one of the earlier `bouts` is a draw."""
    if state.outcome:
        return state.outcome.score(seat)
    if state.rules.transfer and not state.table:
        if state in bouts:
            return 0.5
        bouts = frozenset(bout for bout in bouts if bout.discard == state.discard) | {state}
    mine, scores = state.to_move == seat, []
    for move in legal_moves(state):
        child = after(state, move)[0]
        child = child._replace(discard=tuple(sorted(child.discard)), known=((),) * len(state.hands))
        scores.append(minimax(child, seat, bouts))
        if scores[-1] == mine:
            break
    return max(scores) if mine else min(scores)


def assert_exact(game):
    seat = game.to_move
    entries = analyse(game.view(seat), seed=0)
    assert all(entry.proven and entry.error == 0 for entry in entries)
    exact = {move: minimax(after(game.state, move)[0], seat) for move in game.legal_moves()}
    assert {entry.move: entry.score for entry in entries} == exact
    assert entries[0].score == max(exact.values())
    assert_lines_end_as_proven(game, entries)


def follow(game, line):
    game = game.copy()
    for move in line:
        game.play(move)
    return game


def assert_lines_end_as_proven(game, entries):
    for entry in entries:
        assert entry.line[0] == entry.move
        end = follow(game, entry.line)
        if entry.proven:
            assert end.outcome.score(game.to_move) == entry.score
        else:
            assert not end.state.table


@pytest.mark.parametrize(("transfer", "most"), [(False, 8), (True, 6)])
def test_every_move_has_its_minimax_score(transfer, most):
    rng = random.Random(transfer)
    for _ in range(120):
        # Few ranks, so that there are cards to add and to transfer.
        cards = rng.sample(PACK[:20], rng.randint(3, most))
        deck = [card for card in cards if card.suit is Suit.HEARTS][: rng.randint(0, 1)]
        held = [card for card in cards if card not in deck]
        cut = rng.randint(1, len(held) - 1)
        parts = " | ".join(map(format_cards, (held[:cut], held[cut:], deck)))
        game = Game.from_position(f"{parts} | h | {rng.randint(0, 1)}", Rules(transfer=transfer))
        for _ in range(6):
            if game.outcome is None:
                assert_exact(game)
                game.play(rng.choice(game.legal_moves()))


def two_left(cards, seats, rules, rng):
    cut, hands = rng.randint(1, len(cards) - 1), [""] * rules.seats
    hands[seats[0]], hands[seats[1]] = format_cards(cards[:cut]), format_cards(cards[cut:])
    return Game.from_position(" | ".join([*hands, "", "h", str(rng.choice(seats))]), rules)


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (Rules(seats=3, pack=24, transfer=True), (0, 2)),
        (Rules(seats=4, teams=True, transfer=True), (1, 2)),
        (Rules(seats=4, teams=True), (0, 3)),
        (Rules(seats=6, pack=52, neighbours_only=True), (2, 5)),
    ],
)
def test_the_last_two_at_a_larger_table_get_their_minimax_scores(rules, seats):
    rng = random.Random(0)
    for _ in range(25):
        game = two_left(rng.sample(rules.cards[:20], rng.randint(3, 6)), seats, rules, rng)
        while game.outcome is None and game.ply < 6:
            assert_exact(game)
            game.play(rng.choice(game.legal_moves()))


def one_of_each_rank(ranks, rng):
    return [Card(rank, rng.choice(list(Suit))) for rank in rng.sample(list(Rank), ranks)]


def test_more_ranks_than_the_networks_know_are_solved_too():
    rng = random.Random(0)
    for ranks in [10, 11] * 6:
        assert_exact(two_left(one_of_each_rank(ranks, rng), (0, 1), Rules(pack=52), rng))


def test_what_is_not_proven_with_so_many_ranks_is_estimated_by_playouts():
    game = play("2c 4d 6s 8c 10d Qs Ah Kh Qh Jh 10h | 3c 5d 7s 9c Jd 3d 5s | | h | 0", pack=52)
    entries = analyse(game.view(0), seed=0, budget=1)
    assert not entries[0].proven
    assert entries[0].score > 0.8


def test_with_teams_a_bout_seen_twice_may_be_from_two_chairs_so_nothing_is_called_proven():
    game = play("6s 6c Kd Ad | 7s 7c Jd Qd | | | | h | 0", seats=4, teams=True, transfer=True)
    assert all(entry.proven for entry in analyse(game.view(0)))
    for move in CYCLE.split():
        game.play(move)
    assert not any(entry.proven for entry in analyse(game.view(0)))


def test_a_forced_move_is_proven_too():
    (entry,) = analyse(play("7s | 8s | | h | 0", "7s 8s/7s").view(0))
    assert (str(entry.move), entry.score, entry.proven) == ("done", 0.5, True)


def test_a_third_repetition_is_seen_as_a_draw():
    def score_of_done(moves):
        game = play("6s 6c Kd Ad | 7s 7c Jd Qd | | h | 0", moves, transfer=True)
        return analyse(game.view(game.to_move))[0].score

    once = CYCLE.removesuffix(" done")
    assert score_of_done(once) == 1
    assert score_of_done(f"{CYCLE} {once}") == 0.5


def test_when_lost_it_does_better_against_the_club_player_than_the_cheapest_card_does():
    def score(position, level):
        game, players = play(position), (player(level, 0), player("club"))
        while game.outcome is None:
            game.play(players[game.to_move].choose(game.view(game.to_move)))
        return game.outcome.score(0)

    rng, lost = random.Random(0), []
    while len(lost) < 80:
        cards = rng.sample(PACK, 10)
        position = f"{format_cards(cards[:5])} | {format_cards(cards[5:])} | | h | 0"
        if analyse(play(position).view(0))[0].score == 0:
            lost.append(position)
    assert sum(score(p, "master") - score(p, "club") for p in lost) >= 8


def test_what_cannot_be_proven_within_the_budget_is_not_called_proven():
    game = play("Qc Qh 7s 8s Js As | 9c Ac Ad 9h 10h Kh Ah 6s Qs Ks | | s | 1")
    entries = analyse(game.view(1), seed=0, budget=1)
    assert len(entries) == len(game.legal_moves())
    assert not any(entry.proven for entry in entries)
    assert all(entry.error > 0 for entry in entries)
