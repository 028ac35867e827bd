import statistics

import pytest

from durak import Game, Rules, player
from durak.arena import luck
from durak.arena.match import Match
from durak.arena.report import report
from durak.arena.stats import Estimate, SequentialTest
from tests.arena.matches import play

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("rules", [Rules(transfer=True), Rules(seats=3), Rules(seats=6)], ids=repr)
def test_luck_averages_zero_even_by_a_judge_that_is_biased(rules, monkeypatch):
    def lopsided(states):
        return [
            [5 + sum(card.suit is s.trump for card in hand) ** 2 for hand in s.hands]
            for s in states
        ]

    monkeypatch.setattr(luck, "open_scores", lopsided)
    games, club = [Game.new(seed, rules) for seed in range(400)], player("club")
    for game in games:
        while len(game.state.deck) > 1:
            game.play(club.choose(game.view(game.to_move)))
    lucks = Estimate.of(luck.luck(game, 0) for game in games)
    assert abs(lucks.mean) < lucks.margin < 0.7


def test_the_luck_of_a_refill_sums_to_zero_over_the_cuts_of_the_deck():
    deal, lucks = list(Game.new(4).start.deal), []
    for at in range(23):
        hidden = deal[12:-1]
        cut = [*deal[:12], *hidden[at:], *hidden[:at], deal[-1]]
        game = Game.from_deal(" ".join(map(str, cut)))
        dealt = luck.luck(game, 0)
        for move in (game.legal_moves()[0], "take", "done"):
            game.play(move)
        lucks.append(luck.luck(game, 0) - dealt)
    assert sum(lucks) == pytest.approx(0, abs=1e-5)
    assert statistics.stdev(lucks) > 0.01


def test_luck_comes_at_the_deal_and_with_the_move_that_ends_a_bout():
    game = Game.new(4)
    for move in (game.legal_moves()[0], "take", "done"):
        game.play(move)
    by_ply = luck.luck_by_ply(game, 0)
    assert list(by_ply) == [0, 3]
    assert by_ply[0] == luck.luck(game.at(2), 0)


def test_the_correction_narrows_the_margin_and_the_test_uses_it(tmp_path):
    match, journal = Match("club", "club", seed=1), tmp_path / "match.jsonl"
    plain = play(match, 60, journal=journal)
    rotations = play(match, 60, journal=journal, luck=True)
    assert report(match, plain).corrected is None
    firsts = [rotation[0] for rotation in rotations]
    lucks = Estimate.of(game.luck for game in firsts)
    assert abs(lucks.mean) < 1.5 * lucks.margin
    corrected = statistics.variance(game.score - game.luck for game in firsts)
    assert corrected < 0.9 * statistics.variance(game.score for game in firsts)

    match, test = Match("club", "beginner"), SequentialTest(0, 20)
    rotations = play(match, 5, luck=True)
    scores = [sum(game.score - game.luck for game in each) / 2 for each in rotations]
    figures = report(match, rotations, test)
    assert figures.corrected.score == pytest.approx(statistics.fmean(scores))
    assert figures.corrected.score == pytest.approx(figures.score - figures.corrected.luck)
    assert figures.sprt.llr == pytest.approx(test.llr(Estimate.of(scores)))
