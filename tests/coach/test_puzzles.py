from datetime import date
from functools import cache
from types import SimpleNamespace

import pytest

from durak import Game, Rules, player
from durak.coach import DIFFICULTIES, attempt, daily_puzzle, puzzle
from durak.coach.puzzles.difficulty import odds
from durak.rules import legal_moves, play, team
from tests.coach.helpers import TRANSFER, after, play_out
from tests.coach.recount import is_true

LARGER = [Rules(seats=3), Rules(seats=3, transfer=True), Rules(seats=4, teams=True)]


@cache
def minimax(state, seat):
    if state.outcome:
        return state.outcome.score(seat)
    best = max if state.to_move == seat else min
    return best(minimax(play(state, move)[0], seat) for move in legal_moves(state))


def escapes_naturally(found, move):
    (game := found.game()).play(move)
    return play_out(game).outcome.score(found.seat) == 1


@cache
def easy_puzzles():
    return [puzzle("easy", number) for number in range(4)]


def test_by_plain_minimax_one_move_escapes_and_the_rest_lose():
    # Plain minimax is slow with many cards.
    found = min(easy_puzzles(), key=lambda each: sum(map(len, each.game().state.hands)))
    state = Game.from_record(found.record).state
    scores = {move: minimax(play(state, move)[0], found.seat) for move in legal_moves(state)}
    assert scores.pop(found.solution) == 1
    assert set(scores.values()) == {0} and len(scores) >= 2


@pytest.mark.parametrize("rules", [Rules(), TRANSFER])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_puzzle_can_be_solved_and_the_club_players_move_is_refuted(difficulty, rules):
    found = puzzle(difficulty, 1, rules)
    game = found.game()
    assert (game.to_move, game.rules) == (found.seat, rules)
    naturally = {move: escapes_naturally(found, move) for move in game.legal_moves()}
    shows_itself = naturally.pop(found.solution)
    assert (difficulty == "easy") == (
        shows_itself and not any(naturally.values()) and found.odds < 40
    )
    assert (difficulty == "hard") == (not shows_itself and found.odds >= 40)

    wrong = player("club").choose(game.view(found.seat))
    failed = attempt(game, wrong)
    assert (failed.correct, failed.solved, failed.better) == (False, False, found.solution)
    refuted = Game.from_record(found.record)
    for move in (wrong, *failed.replies):
        refuted.play(move)
    assert refuted.outcome.fool == found.seat
    assert found.reason == failed.reason == attempt(game, found.solution).reason
    refutation = SimpleNamespace(move=wrong, line=(wrong, *failed.replies))
    proof = SimpleNamespace(move=found.solution, line=found.line)
    assert is_true(game.view(found.seat), found.reason, proof, refutation)

    while game.outcome is None:
        right = player("master").choose(game.view(found.seat))
        step = attempt(game, right)
        for move in (right, *step.replies):
            game.play(move)
        assert (step.correct, step.solved) == (True, game.outcome is not None)
    assert game.outcome.fool == 1 - found.seat


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        # Any move escapes.
        ("Ac Ad | 7s | | h | 0", 1),
        # The natural six loses: the guesser guesses half the time, and is right in half of those.
        ("6s Ac | 7s | | h | 0", 4),
        # Two moves of three escape, and then the same trap is set again.
        ("6s Ac Kd | 7s | | h | 0", 12),
    ],
)
def test_the_odds_count_the_wrong_moves_and_the_traps_and_not_the_cards(position, expected):
    assert odds(after(position)) == expected


def test_the_supply_does_not_repeat():
    assert len({each.record for each in easy_puzzles()}) == 4


def test_a_date_has_the_same_puzzle_everywhere():
    found = daily_puzzle(date(2027, 1, 1))
    assert "Position: 6h 10s Jd Jh Qd Ah | 6s 8d 9d Ks | | d | 1\n" in found.record
    assert (found.difficulty, str(found.solution)) == ("medium", "Ks")
    assert daily_puzzle(date(2027, 1, 2)).difficulty == "hard"


def test_a_puzzles_idea_does_not_describe_the_opponents_defence():
    found = daily_puzzle(date(2027, 1, 6))
    game = found.game()
    wrong = player("club").choose(view := game.view(found.seat))
    refutation = SimpleNamespace(move=wrong, line=(wrong, *attempt(game, wrong).replies))
    proof = SimpleNamespace(move=found.solution, line=found.line)
    assert found.reason.code != "line_keeps" and is_true(view, found.reason, proof, refutation)


def test_an_unknown_difficulty_lists_the_real_ones():
    with pytest.raises(ValueError, match="easy, medium, hard"):
        puzzle("fiendish", 1)


@pytest.mark.parametrize(
    ("position", "moves", "move", "message"),
    [
        ("7s | 8s | 6h | h | 0", "", "7s", "no deck left"),
        ("9s | 6c | | h | 0", "9s take done", "done", "unfinished"),
        ("7s | 8s | | h | 0", "", "7s", "No move is proven to escape"),
        ("6s Ac | 7s | | h | 0", "", "7s", "not in your hand"),
    ],
)
def test_only_a_legal_move_in_a_puzzle_is_judged(position, moves, move, message):
    with pytest.raises(ValueError, match=message):
        attempt(after(position, moves), move)


@pytest.mark.parametrize("pack", [24, 52])
def test_there_are_puzzles_with_other_packs(pack):
    assert Game.from_record(puzzle("easy", 1, Rules(pack=pack)).record).rules.pack == pack


@pytest.mark.parametrize("rules", [Rules(seats=4), Rules(seats=6, teams=True)], ids=str)
def test_there_are_none_at_other_tables(rules):
    with pytest.raises(ValueError, match="two seats, three seats or two pairs"):
        puzzle("easy", 1, rules)


@cache
def can_force_escape(state, seat, bouts):
    """By the referee alone. Two who are left play for themselves, which is the same thing."""
    if state.outcome or (seat in state.out and not state.rules.teams):
        return not state.outcome or state.outcome.score(seat) == 1
    if bouts < 0:
        return False
    afterwards = (play(state, move)[0] for move in legal_moves(state))
    found = (can_force_escape(each, seat, bouts - (not each.table)) for each in afterwards)
    return any(found) if state.to_move in team(seat, state.rules) else all(found)


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("rules", LARGER, ids=["three", "three-transfer", "pairs"])
def test_a_larger_tables_puzzle_is_solved_by_its_one_move_and_lost_by_the_rest(rules, difficulty):
    found = puzzle(difficulty, 1, rules)
    game = found.game()
    assert len(game.legal_moves()) >= 3 and not game.state.out
    for move in set(game.legal_moves()) - {found.solution}:
        step, line = attempt(game, move), game.copy()
        for each in (move, *step.replies):
            line.play(each)
        assert (step.better, line.outcome.score(found.seat)) == (found.solution, 0)
    while game.outcome is None:
        first = attempt(game, move := game.legal_moves()[-1])
        step = attempt(game, move := first.better or move)
        for each in (move, *step.replies):
            game.play(each)
        assert (step.correct, step.solved) == (True, game.outcome is not None)
    assert game.outcome.score(found.seat) == 1


@pytest.mark.slow
@pytest.mark.parametrize("rules", LARGER, ids=["three", "three-transfer", "pairs"])
def test_the_referee_alone_finds_the_same_one_move(rules):
    found = puzzle("easy", 1, rules)
    state = found.game().state
    escapes = [m for m in legal_moves(state) if can_force_escape(play(state, m)[0], found.seat, 5)]
    assert escapes == [found.solution]


def test_there_are_puzzles_with_32_cards_and_showing_a_trump():
    rules = Rules(pack=32, transfer=True, show_trump=True)
    found = puzzle("easy", 0, rules)
    game = found.game()
    assert (game.rules, attempt(game, found.solution).correct) == (rules, True)
    for move in found.line:
        game.play(move)
    assert game.outcome.score(found.seat) == 1
