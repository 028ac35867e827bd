"""The order of the ladder, and that what the page says of each level is true of its play."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

import durak
from durak import LADDER, Game, player
from durak.game import choices
from durak.players import SEARCHING
from tests.support import traits
from tests.support.tables import play
from tests.support.traits import is_absurd, leaves_habit, share

BY_HABIT = [level for level in LADDER if level not in SEARCHING]
BUT_MASTER = LADDER[:-1]


def played(seed, *levels):
    game, players = Game.new(seed), [player(level, seed) for level in levels]
    while game.to_move is not None:
        game.play(players[game.to_move].choose(game.view(game.to_move)))
    return game


@cache
def decisions(level):
    games = (played(seed, level, "club") for seed in range(6 if level in SEARCHING else 100))
    return [decision for game in games for decision in choices(game, 0)]


def test_the_page_has_the_same_ladder_and_knows_which_levels_need_the_engine():
    source = (Path(durak.__file__).parent / "page/js/store/settings.js").read_text("utf-8")
    [listed] = re.findall(r"const LEVELS = .*?\(\[(.*?)\]", source, re.DOTALL)
    assert tuple(re.findall(r"\w+", listed)) == LADDER
    assert 'SEARCHING_LEVELS = LEVELS.slice(LEVELS.indexOf("club") + 1)' in source
    assert BY_HABIT == ["novice", "beginner", "amateur", "club"]


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(BY_HABIT)))
def test_more_care_wins_more(weaker, stronger):
    deals = range(200)
    first = sum(played(seed, stronger, weaker).outcome.score(0) for seed in deals)
    second = sum(played(seed, weaker, stronger).outcome.score(1) for seed in deals)
    assert 0.55 < (first + second) / 400 < 0.67


@pytest.mark.parametrize(
    "lapse", [traits.misses_a_throw_in, traits.leads_a_dearer_pair, traits.spends_a_trump]
)
def test_each_lapse_grows_rarer_up_to_club_which_has_none(lapse):
    novice, beginner, amateur, club = (share(lapse, decisions(level)) for level in BY_HABIT)
    assert novice > beginner > amateur > club == 0
    assert novice > 0.5 > amateur


@pytest.mark.parametrize("level", BUT_MASTER)
def test_no_level_plays_an_absurd_card(level):
    assert not [(str(view), move) for view, move in decisions(level) if is_absurd(view, move)]


def test_random_play_does():
    assert share(is_absurd, decisions("random")) > 0.01


@pytest.mark.slow
@pytest.mark.parametrize(("level", "horizon"), [("regular", 0), ("veteran", 12)])
def test_a_level_is_club_until_the_deck_runs_low(level, horizon):
    assert share(leaves_habit(horizon + 1, 24), decisions(level)) == 0
    assert share(leaves_habit(horizon // 2, horizon), decisions(level)) > 0.1


@pytest.mark.parametrize("level", ["expert", "candidate", "champion"])
def test_the_levels_above_them_think_from_the_start(level):
    assert share(leaves_habit(20, 24), decisions(level)) > 0.1


def test_memory_grows_up_the_ladder_and_no_trump_is_forgotten():
    views = [view for view, _ in decisions("club") if view.deck_size in range(6, 13)][:200]
    errors = []
    for level in LADDER[len(BY_HABIT) :]:
        computer = player(level, 1)
        wrong = [(view, {*view.discard} ^ {*computer.recall(view).discard}) for view in views]
        assert not any(card.suit is view.trump for view, cards in wrong for card in cards)
        errors.append(sum(len(cards) for _, cards in wrong))
    *forgetful, champion, master = errors
    assert all(more > fewer for more, fewer in pairwise([*forgetful, 0]))
    assert champion == master == 0


def test_only_the_top_two_read_the_moves():
    view = decisions("club")[10][0]
    readers = [level for level in SEARCHING if player(level).recall(view).history]
    assert sorted(readers) == ["champion", "master"]


@pytest.mark.slow
def test_only_a_true_memory_keeps_a_last_card_to_hang_an_epaulette():
    view = play("As 7d 8d | 6c | | c | 0", "As").view(1)
    assert {str(player("regular", seed).choose(view)) for seed in range(5)} == {"6c/As"}
    computer = player("expert")
    computer.choose(view)
    assert computer.last_analysis == []
