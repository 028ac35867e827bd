"""Among proven wins the quickest comes first, and a line runs to the end of the game."""

import random
from functools import cache

import pytest

from durak import Game, Rules, analyse, player
from durak.engine.proof_lines import _recent_bouts
from durak.rules import DONE, PACK, format_cards, legal_moves
from durak.rules import play as after
from tests.engine.test_endgames import CYCLE, assert_lines_end_as_proven, follow
from tests.support.tables import play

pytestmark = pytest.mark.slow
TEAMS = {"seats": 4, "teams": True, "transfer": True}


@cache
def wins_within(state, seat, bouts):
    """Whether a seat can force a win by the time that so many bouts have ended."""
    if state.outcome:
        return state.outcome.score(seat) == 1
    choose = any if state.to_move == seat else all
    return bouts > 0 and choose(wins_after(state, move, seat, bouts) for move in legal_moves(state))


def wins_after(state, move, seat, bouts):
    child = after(state, move)[0]
    child = child._replace(discard=child.discard and PACK[:1], known=((), ()))
    return wins_within(child, seat, bouts - (move == DONE))


def length(state, move, seat):
    return next(bouts for bouts in range(1, 30) if wins_after(state, move, seat, bouts))


def endgames(count, sizes, rules, pack=PACK[:24]):
    rng = random.Random(count)
    for _ in range(count):
        cards = rng.sample(pack, rng.choice(sizes))
        cut = len(cards) // 2 + rng.randint(-1, 1)
        hands = f"{format_cards(cards[:cut])} | {format_cards(cards[cut:])}"
        yield Game.from_position(f"{hands} | | h | 0", rules)


def test_master_does_not_take_when_it_can_win_in_two_bouts():
    game = play("9s Kd Ad As | 7c Qc Qh Qs | | c | 0", "As")
    move = player("master", 0).choose(game.view(1))
    assert str(move) != "take"
    assert length(game.state, move, 1) == 2


@pytest.mark.parametrize("transfer", [False, True])
def test_wins_are_ranked_by_length_and_each_line_is_as_long_as_best_play(transfer, monkeypatch):
    # A win with more epaulettes would come first.
    monkeypatch.setattr("durak.engine.endgames.SHARE_FOR_EPAULETTES", 0)
    lengths_differed = 0
    for game in endgames(30, (6, 7), Rules(transfer=transfer)):
        while game.outcome is None and game.ply < 3:
            seat, entries = game.to_move, analyse(game.view(game.to_move), seed=0)
            lengths = {
                entry: length(game.state, entry.move, seat if entry.score else 1 - seat)
                for entry in entries
                if entry.score != 0.5
            }
            assert all(entry.line.count(DONE) == bouts for entry, bouts in lengths.items())
            wins = [bouts for entry, bouts in lengths.items() if entry.score]
            assert wins == sorted(wins)
            lengths_differed += len(set(wins)) > 1
            game.play(entries[0].move)
    assert lengths_differed >= 5


@pytest.mark.parametrize("budget", [300, 60_000])
@pytest.mark.parametrize("transfer", [False, True])
def test_lines_of_larger_endgames_end_as_proven_however_little_work_is_left(transfer, budget):
    proven = 0
    for game in endgames(12, (10, 12), Rules(transfer=transfer), PACK):
        entries = analyse(game.view(0), seed=0, budget=budget)
        assert_lines_end_as_proven(game, entries)
        proven += sum(entry.proven for entry in entries)
    assert proven >= 20


def test_a_won_game_is_finished_against_a_player_who_seeks_a_repetition():
    finished = 0
    for game in endgames(40, (6, 8, 10), Rules(transfer=True), PACK[:16]):
        if analyse(game.view(0))[0].score == 1:
            master = player("master", 0)
            while game.outcome is None:
                view = game.view(game.to_move)
                stalling = [move for move in view.legal_moves if str(move)[0] in ">t"]
                game.play(
                    master.choose(view) if view.seat == 0 else (stalling or view.legal_moves)[0]
                )
            assert game.outcome.fool == 1
            finished += 1
    assert finished >= 10


def test_a_line_counts_the_repetitions_already_played():
    game, ends = play("6s 6c Kd Ad | 7s 7c Jd Qd | | h | 0", transfer=True), set()
    for move in f"{CYCLE} {CYCLE}".split():
        entries = analyse(game.view(game.to_move), seed=0)
        assert_lines_end_as_proven(game, entries)
        ends |= {follow(game, entry.line).outcome.reason for entry in entries}
        game.play(move)
    assert "repetition" in ends


def test_with_teams_the_bouts_already_played_are_known_with_their_chairs():
    game, starts = play("6s 6c Kd Ad | 7s 7c Jd Qd | | | | h | 0", **TEAMS), []
    for move in CYCLE.split():
        if not game.state.table:
            starts.append((game.state.hands, game.state.chair))
        assert list(_recent_bouts(game.view(game.to_move), game.state)) == starts[::-1]
        game.play(move)
    assert len({chair for _, chair in starts}) > 2
