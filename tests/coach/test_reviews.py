import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import durak
from durak.cli import app
from durak.coach.grading.grades import Figures
from durak.coach.reviews.account import Errors
from durak.coach.reviews.luck import Tally
from durak.coach.reviews.reviewer import MAX_MOVES, Progress
from durak.engine import open_scores
from durak.game import choices
from durak.play import reviews
from tests.coach.helpers import TRANSFER, after, case, play_out
from tests.support.games import LocalHost, run
from tests.support.tables import LARGER_TABLES

pytestmark = pytest.mark.usefixtures("short_searches")
LONG = Path(__file__).parents[1] / "data" / "long" / "long-no-deck.txt"
LATE = "6c 7d 9s Kh Jc Ad | 8c 10d Js 6h Qd As | Qc 7s 8d 7h | h | 0"
BLUNDER = ("6s Ac | 7s | | h | 0", "6s 7s/6s done")


def marks_of(**parts):
    return reviews._write_marks(Progress(**parts))


def pieces_of(game, seat, stood_in=()):
    record = game.to_record()
    pieces = [run(reviews.review, record, seat, (), stood_in)]
    while pieces[-1]["summary"] is None:
        marks = json.loads(json.dumps(pieces[-1]["marks"]))
        pieces.append(run(reviews.review, record, seat, marks, stood_in))
    return pieces


@pytest.mark.parametrize("seconds", [0, 1000])
@pytest.mark.parametrize(("rules", "seat"), [(None, 0), (TRANSFER, 1)])
def test_the_pieces_make_the_whole_however_small_they_are(monkeypatch, rules, seat, seconds):
    monkeypatch.setattr("durak.coach.reviews.reviewer.SECONDS_A_PIECE", seconds)
    game = play_out(after(LATE, rules=rules))
    whole, pieces = durak.review(game, seat).to_dict(), pieces_of(game, seat)
    decisions = [decision for piece in pieces for decision in piece["decisions"]]
    assert len(decisions) == pieces[0]["total"]
    # With no time to spare, each piece grades one decision or counts the luck of one move.
    steps = len(decisions) + len(list(choices(game, 1 - seat))) + game.ply + 1
    assert len(pieces) == (-(-len(decisions) // 4) if seconds else steps) > 1
    assert pieces[-1]["summary"] | {"seat": seat, "decisions": decisions} == whole
    assert all(game.movers[decision["ply"]] == seat for decision in decisions)


@pytest.mark.parametrize("rules", LARGER_TABLES, ids=str)
def test_a_larger_table_has_grades_and_luck(rules):
    game, seat = play_out(durak.Game.new(1, rules)), rules.seats - 1
    game = game.at([ply for ply, mover in enumerate(game.movers) if mover == seat][:8][-1] + 1)
    pieces = pieces_of(game, seat)
    decisions, summary = [d for piece in pieces for d in piece["decisions"]], pieces[-1]["summary"]
    assert decisions and {game.movers[decision["ply"]] for decision in decisions} == {seat}
    assert (summary["accuracy"] is None) == (summary["level"] is None)
    even = 0.5 if rules.teams else 1 - 1 / rules.seats
    now = open_scores([game.state])[0][seat]
    assert even + sum(summary["split"].values()) == pytest.approx(now, abs=0.001)
    assert (summary["verdict"]["code"], summary["ledger"]) == ("unfinished", None)


def test_moves_that_club_made_for_the_player_are_left_out_and_no_others(monkeypatch):
    monkeypatch.setattr("durak.coach.reviews.reviewer.SECONDS_A_PIECE", 0)
    game = case("defence-then-take")
    whole = durak.review(game)
    errors = [decision.ply for decision in whole.decisions if decision.grade]
    own = durak.review(game, 0, errors)
    assert own.decisions == tuple(each for each in whole.decisions if not each.grade)
    assert own.accuracy > whole.accuracy and own.turning_point not in errors
    assert (own.account.errors, own.stood_in_plies) == (0, tuple(errors))
    assert own.account.opponent_errors == whole.account.opponent_errors
    pieces = pieces_of(game, 0, errors)
    decisions = [decision for piece in pieces for decision in piece["decisions"]]
    assert pieces[-1]["summary"] | {"seat": 0, "decisions": decisions} == own.to_dict()


def test_a_game_that_club_threw_away_is_put_down_to_neither_the_player_nor_the_cards():
    review = durak.review(after(*BLUNDER), stood_in_plies=[0])
    assert (review.decisions, review.level, review.verdict.code) == ((), None, "stand_in_erred")


@pytest.mark.parametrize("ply", [-1, 1, 3, "0"])
def test_club_can_only_have_stood_in_for_a_move_of_the_seats(ply):
    host = LocalHost()
    with pytest.raises(ValueError, match="seat 0 made no move there"):
        run(reviews.review, after(*BLUNDER).to_record(), 0, (), [ply], host=host)
    assert host.searches == []


def test_a_game_past_the_limit_is_refused_before_any_search():
    host = LocalHost()
    with pytest.raises(ValueError, match=f"at most {MAX_MOVES} moves"):
        run(reviews.review, LONG.read_text(), 0, host=host)
    assert host.searches == []
    result = CliRunner().invoke(app, ["review", str(LONG)])
    assert (result.exit_code, f"at most {MAX_MOVES} moves" in result.stderr) == (1, True)


def test_a_bad_draw_is_never_a_mistake():
    def first_decision(deck):
        game = after(
            f"7s 7d 8d 9d 10d Jd | 8s 6c 7c 8c 9c 10c | {deck} 6h | h | 0", "7s 8s/7s done"
        )
        return durak.review(game).decisions[0]

    assert first_decision("Ah 6s") == first_decision("6s Ah")


def test_forced_moves_are_not_graded():
    review = durak.review(after("9s | 6c | | h | 0", "9s take done"))
    assert (review.decisions, review.accuracy, review.turning_point) == ((), None, None)
    assert review.luck == 0.5


def test_an_unfinished_game_has_no_result():
    review = durak.review(after(BLUNDER[0], "Ac"))
    assert (review.result, review.verdict.code, review.accuracy) == (None, "unfinished", None)


@pytest.mark.parametrize(
    "marks",
    [
        [[1, 1, 0]],
        [[2, 0]],
        marks_of(figures=[Figures(1, 1, 0, 0.1)] * 3),
        marks_of(figures=[Figures(1, float("nan"), 0, 0.1)]),
        marks_of(figures=[Figures(1, -9, 0, 0.1)]),
        marks_of(figures=[Figures(1, 1, 0, 0.1)])[:-1],
        marks_of(figures=[Figures(1, 1, 0, 0.1, kind=99)]),
        marks_of(opponent=Errors(points=5)),
        marks_of(opponent=Errors(9, 0, 0, 0)),
        marks_of(opponent=Errors(1, 0, 7, 0)),
        marks_of(stand_in=Errors(1, 0, 0, 0)),
        marks_of(tally=Tally(1, 0, 1, 0)),
        marks_of(tally=Tally(9, 0, 1, 0.5)),
        marks_of(tally=Tally(1.5, 0, 1, 0.5)),
        marks_of(tally=Tally(1, 0, 1, 0.5, 1e300, -1e300)),
    ],
)
def test_marks_from_elsewhere_are_refused(monkeypatch, marks):
    monkeypatch.setattr("durak.coach.reviews.reviewer.SECONDS_A_PIECE", 1000)
    record = after(*BLUNDER).to_record()
    assert run(reviews.review, record, 0, marks_of(tally=Tally(1, 0, 1, 0.5)))["summary"]
    with pytest.raises(ValueError, match="not from a review"):
        run(reviews.review, record, 0, marks)


@pytest.mark.parametrize("rules", [durak.Rules(), TRANSFER, durak.Rules(seats=4)], ids=str)
def test_a_guessed_line_is_shown_in_a_deal_that_fits_what_the_player_knew(rules):
    game = play_out(durak.Game.new(2, rules))
    guessed = 0
    for view, _ in list(choices(game, 0))[:8]:
        real = game.at(view.ply).state
        for entry in durak.analyse(view, 0, 2000):
            moves = list(map(str, entry.line))
            first, *frames = run(reviews.line, game.to_record(), view.ply, moves)["frames"]
            assert [frame["move"] for frame in frames] == moves
            assert first["hands"][0] == list(map(str, view.hand))
            for shown, known, hand in zip(first["hands"], view.known, real.hands, strict=True):
                assert set(shown) >= set(map(str, known)) and len(shown) == len(hand)
                guessed += shown != list(map(str, hand))
    assert guessed


def test_a_line_cannot_give_the_player_a_card():
    record = after("7s 9d | 8s Ah | 6d Qs 6h | h | 0").to_record()
    with pytest.raises(ValueError, match="not in your hand"):
        run(reviews.line, record, 0, ["Qs"])


def command(tmp_path, text, *options):
    path = tmp_path / "game.txt"
    path.write_text(text, encoding="utf-16")
    return CliRunner().invoke(app, ["review", str(path), *options])


def test_the_command_prints_the_review_and_names_stay_text(tmp_path):
    record = after(*BLUNDER).to_record(("[red]:smile:ESC", "Club"))
    text = command(tmp_path, record.replace("ESC", "\x1b]0;x\x07")).stdout
    assert "Review for [red]:smile:]0;x (seat 0)" in text
    assert "Blunder, proven" in text
    assert "Turning point: 6s in bout 1" in text
    assert "Nothing your opponent can hold beats the A♣." in text
    assert "Played: 6s 7s/6s done\n  Better: Ac take done 6s 7s/6s done" in text
    assert "too few decisions" in text
    assert "let it go.\nTo work on: the wrong card in the endgame (6s in bout 1)." in text
    assert "Chances assume strong opponents." in text
    points = re.findall(r"[+-]?\d+", text.split("An even game")[1])
    assert points == ["50", "+50", "0", "-100", "0", "0", "0"]


def test_the_command_reviews_a_larger_table_and_counts_its_bouts(tmp_path):
    moves = "6d 7d/6d done done 8d 9d/8d done done 6s 7s/6s done"
    game = after("6d 7s | 7d 8d | 9d 6s Ac | | h | 0", moves, durak.Rules(seats=3))
    text = command(tmp_path, game.to_record(), "--seat", "2").stdout
    assert "Result: seat 2 is the fool" in text and "Blunder, proven" in text
    assert "Turning point: 6s in bout 3" in text
    assert "Cards: better than in" in text
    refused = command(tmp_path, game.to_record(), "--seat", "3")
    assert (refused.exit_code, refused.stderr) == (1, "A seat is 0 to 2, not 3.\n")


def test_the_command_calls_a_proven_half_a_draw_and_claims_no_other_certainty(tmp_path):
    drawn = command(
        tmp_path, after("7s | 8s | | h | 0", "7s 8s/7s done").to_record(), "--seat", "1"
    )
    assert re.search(r"8s/7s +draw +Best, proven", drawn.stdout)
    pairs = command(tmp_path, case("partner-left").to_record()).stdout
    assert "You went out, but your team lost" in pairs
    certain = [line for line in pairs.splitlines() if re.search(r" (0|100)% ", line)]
    assert certain and all("proven" in line for line in certain)


def test_the_command_gives_json(tmp_path):
    game = after(*BLUNDER)
    result = command(tmp_path, game.to_record(), "--json", "--seat", "1")
    assert json.loads(result.stdout) == durak.review(game, seat=1).to_dict()


def test_the_command_names_a_bad_records_line(tmp_path):
    result = command(tmp_path, after(*BLUNDER).to_record().replace("7s/6s", "8s/6s"))
    assert result.exit_code == 1
    assert (
        result.stderr == "Line 4: Cannot play 8s/6s. Seat 1 is to move, and does not hold the 8s.\n"
    )
