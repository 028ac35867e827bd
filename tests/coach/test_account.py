import pytest

import durak
from durak import Game, Rules
from durak.coach.grading.grades import Figures
from durak.coach.reviews.account import Errors, account
from durak.coach.reviews.ledger import ledger
from durak.coach.reviews.luck import Split, split
from durak.coach.reviews.verdicts import verdict_code
from tests.coach.helpers import after, play_out

LATE = "6c 7d 9s Kh Jc Ad | 8c 10d Js 6h Qd As | Qc 7s 8d 7h | h | 0"


def errors(*losses, proven=None):
    """`proven` is the score that each of them was proven to let go."""
    error = 0 if proven else 0.01
    return Errors().add(Figures(proven or 0.9, loss, error, 0.1, kind=1) for loss in losses)


def test_errors_compound_and_only_graded_ones_count():
    assert errors(0.2, 0.02, 0.5).compounded == pytest.approx(0.6)
    assert errors(0.02, 0.03).compounded == 0


def test_the_figures_stay_on_their_scale_when_the_split_does_not():
    parts = Split(deal=0.3, draws=-1.33, player=-1.43, opponent=1.96)
    shown = account(0.5, parts, errors(1, 1, proven=1), errors(0.8, 0.8, 0.8))
    assert all(0 <= figure <= 1 for figure in shown.to_dict().values())
    assert (shown.deal, shown.errors) == (0.8, 1) and shown.cards < 0.05


def told(luck, mine, theirs, result, even=0.5, club=None):
    parts = Split(luck / 3, luck * 2 / 3, 0, 0)
    sums = ledger(even, result, parts, mine, club, theirs)
    *terms, end = sums.to_dict().values()
    assert sum(filter(None, terms)) == end == 100 * result
    return verdict_code(sums, mine, theirs or errors(), erred=mine.compounded > 0)


@pytest.mark.parametrize(
    ("luck", "mine", "theirs", "result", "code"),
    [
        (0.6, errors(), errors(0.1), 1, "won_by_cards"),
        (0.25, errors(), errors(0.25), 1, "won_by_both"),
        (-0.2, errors(), errors(0.4), 1, "won_by_play"),
        (0.6, errors(), errors(1, proven=1), 1, "won_by_blunder"),
        (0.6, errors(), errors(0.5, proven=0.5), 1, "won_by_missed_draw"),
        (-0.2, errors(0.3), errors(0.1), 1, "won_with_errors"),
        (-0.2, errors(), errors(), 1, "won_soundly"),
        (-0.4, errors(), errors(), 0, "lost_by_cards"),
        (-0.25, errors(0.25), errors(), 0, "lost_by_both"),
        (0.3, errors(0.3, 0.3), errors(0.1), 0, "lost_by_play"),
        (-0.6, errors(1, proven=1), errors(), 0, "lost_by_blunder"),
        (-0.6, errors(0.5, proven=0.5), errors(0.9), 0, "lost_by_missed_draw"),
        # The opponent's errors excuse none of the player's, and an error is never bad luck.
        (-0.12, errors(0.2, 0.2, 0.2), errors(0.7), 0, "lost_by_play"),
        (-0.9, errors(0.07), errors(), 0, "lost_by_both"),
        # What is small beside the unexplained rest is not named as the cause.
        (-0.12, errors(), errors(), 0, "lost_soundly"),
        (0, errors(0.1), errors(), 0, "lost_with_errors"),
        (-0.2, errors(0.5, proven=1), errors(), 0.5, "drew_by_blunder"),
        (0.2, errors(), errors(0.5, proven=1), 0.5, "drew_by_their_blunder"),
        (0.2, errors(), errors(), 0.5, "drew_lucky"),
        (-0.2, errors(), errors(), 0.5, "drew_unlucky"),
        (0.05, errors(), errors(), 0.5, "drew_even"),
    ],
)
def test_the_verdict_names_a_cause_only_if_the_figures_show_it(luck, mine, theirs, result, code):
    assert told(luck, mine, theirs, result) == code


@pytest.mark.parametrize(
    ("luck", "mine", "codes"),
    [
        (0, errors(1, proven=1), ["won_with_errors", "drew_by_blunder", "lost_by_blunder"]),
        (0.2, errors(), ["won_by_cards", "drew_lucky", "lost_soundly"]),
        (-0.5, errors(), ["won_soundly", "drew_unlucky", "lost_by_cards"]),
        (0, errors(0.5), ["won_with_errors", "drew_even", "lost_by_play"]),
    ],
)
def test_a_larger_table_has_a_verdict(luck, mine, codes):
    assert [told(luck, mine, None, result, even=0.75) for result in (1, 0.5, 0)] == codes


def test_club_is_blamed_only_for_more_than_a_trifle():
    codes = [told(-0.4, errors(), errors(), 0, club=errors(loss)) for loss in (0.02, 0.2)]
    assert codes == ["lost_by_cards", "stand_in_erred"]


@pytest.mark.slow
def test_each_side_is_charged_what_its_own_review_grades(short_searches):
    game = play_out(after(LATE), "random", 1)
    first, second = durak.review(game, 0), durak.review(game, 1)
    assert first.account.errors + second.account.errors > 0
    for mine, theirs in (first, second), (second, first):
        losses = [decision.loss for decision in mine.decisions if decision.grade]
        assert max(losses, default=0) <= mine.account.errors <= sum(losses) + 1e-4
        assert mine.account.errors == theirs.account.opponent_errors
        assert mine.account.cards + theirs.account.cards == pytest.approx(1, abs=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("position", "resigner", "text"),
    [
        (
            "6s Ac | 7s | | h | 0",
            0,
            "You gave the game up with chances of 100% against strong play.",
        ),
        ("6s 6c | 7h | | h | 0", 0, "You gave up a game that was proven lost."),
        ("7s | 8s | | h | 0", 0, "You gave up a game that was a proven draw."),
        ("6s Ac | 7s | | h | 1", 0, "You gave the game up."),
        ("6s Ac | 7s | | h | 0", 1, "The game ended when another player gave up."),
    ],
)
def test_a_resignation_has_its_own_account(position, resigner, text):
    game = after(position)
    game.resign(resigner)
    review = durak.review(game)
    assert (review.verdict.text, review.account.errors) == (text, 0)


@pytest.mark.slow
def test_so_does_one_at_a_larger_table():
    game = Game.new(1, Rules(seats=3), leader=0)
    game.resign(0)
    review = durak.review(game)
    assert (review.verdict.code, review.account.errors) == ("resigned_with_chances", 0)
    assert 0 < review.verdict.params["chances"] < 100


@pytest.mark.slow
@pytest.mark.parametrize(
    "position", [" | 7s | 6s Ac | | | h | 2", "8d | 7s | 6s Ac | 9d | | h | 2"]
)
@pytest.mark.parametrize("resigner", [0, 2])
def test_nobody_is_told_that_they_gave_up_when_it_may_have_been_their_partner(position, resigner):
    game = after(position, rules=Rules(seats=4, teams=True))
    game.resign(resigner)
    codes = [durak.review(game, seat).verdict.code for seat in (0, 1, 2)]
    assert codes == ["pair_resigned", "other_resigned", "pair_resigned"]


@pytest.mark.slow
def test_luck_at_a_larger_table_is_as_often_extreme_as_it_says():
    rules, shares = Rules(seats=4), []
    for seed in range(60):
        game, club = Game.new(seed, rules), durak.player("club")
        while (seat := game.to_move) is not None:
            game.play(club.choose(game.view(seat)))
        shares.append(account(0.75, split(game, 0), errors(), errors(), rules.seats).cards)
    assert 22 <= sum(0.25 < share < 0.75 for share in shares) <= 38
