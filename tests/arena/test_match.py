import os
from dataclasses import replace
from functools import partial

import psutil
import pytest

from durak import Game, Rules
from durak.arena.entrants import stop_bots
from durak.arena.match import Contest, Match, Side
from durak.arena.report import CpuTime, report
from durak.arena.stats import SequentialTest
from durak.workers import PoolError, open_pool
from tests.arena.matches import BOTS, local_cluster, play, records

MATCH = Match("club", "random", Rules(transfer=True), seed=5)


def test_each_deal_is_played_from_both_seats():
    games = [Game.from_record(text) for text in records(play(MATCH, 2))]
    assert [game.players for game in games] == [("club", "random"), ("random", "club")] * 2
    assert games[0].start == games[1].start != games[2].start == games[3].start
    assert all(game.rules.transfer and game.outcome.reason == "cards" for game in games)


def test_another_seed_gives_other_deals():
    assert not set(records(play(MATCH, 2))) & set(records(play(replace(MATCH, seed=6), 2)))


def test_the_score_is_the_first_players():
    match = Match("random", "club")
    figures = report(match, play(match, 15))
    assert figures.wins + figures.draws + figures.losses == figures.games == 30
    assert figures.score == pytest.approx((figures.wins + figures.draws / 2) / 30)
    assert figures.score < 0.2
    assert 0 < figures.cpu["a"].decisions < figures.cpu["a"].moves


def test_the_mean_decision_leaves_out_forced_moves():
    cpu = CpuTime.of([Side([1000, 2000], [0]), Side([9000])])
    assert (cpu.mean_ms, cpu.mean_decision_ms, cpu.median_ms, cpu.worst_ms) == (3, 4, 2, 9)


def test_a_player_with_no_chance_in_it_ties_with_itself():
    match = Match("club", "club")
    figures = report(match, play(match, 5))
    assert (figures.score, figures.elo) == (0.5, 0)


@pytest.mark.slow
def test_processes_play_the_same_games():
    with open_pool(workers=2) as pool:
        assert records(play(MATCH, 20, pool)) == records(play(MATCH, 20))


@pytest.mark.slow
def test_a_dask_cluster_plays_the_same_games_and_keeps_no_bot():
    match, before = Match(f"{BOTS}:First", "random"), set(psutil.Process().children())
    with local_cluster(workers=2) as cluster:
        with open_pool(None, cluster.scheduler_address, partial(stop_bots, "dask")) as pool:
            assert pool.threads == 2
            played = records(play(match, 20, pool, run="dask"))
        assert set(psutil.Process().children()) <= before
        assert min(worker.state.executed_count for worker in cluster.workers.values()) > 0
    assert played == records(play(match, 20))


@pytest.mark.slow
def test_a_dead_worker_is_an_error_and_not_a_hang():
    with pytest.raises(PoolError, match="died"), open_pool(workers=2) as pool:
        list(pool.map(os._exit, [1]))


@pytest.mark.slow
def test_a_pool_closes_while_its_workers_are_sending_results():
    before = set(psutil.Process().children())
    with open_pool(workers=2) as pool:
        results = pool.map(bytes, [20_000_000] * 12)
        assert [len(next(results)) for _ in range(3)] == [20_000_000] * 3
    assert set(psutil.Process().children()) <= before


def test_the_sequential_test_stops_a_lopsided_match():
    test = SequentialTest(0, 50)
    rotations = play(MATCH, 500, test=test)
    assert len(rotations) < 30
    assert report(MATCH, rotations, test).sprt.accepted == "high"
    assert report(MATCH, rotations[:-1], test).sprt.accepted is None


@pytest.mark.parametrize(
    ("rules", "tables"),
    [
        (Rules(seats=3, pack=24), ["abb", "bab", "bba"]),
        (Rules(seats=4, teams=True), ["abab", "baba"]),
    ],
)
def test_a_deal_is_played_with_the_first_player_in_each_seat(rules, tables):
    match = Match("club", "random", rules)
    [rotation] = play(match, 1)
    games = [Game.from_record(result.record) for result in rotation]
    assert ["".join("ab"[name == "random"] for name in game.players) for game in games] == tables
    assert len({game.start for game in games}) == 1
    for seat, (result, game) in enumerate(zip(rotation, games, strict=True)):
        assert (result.a_seat, result.score) == (seat, game.outcome.score(seat))
        mine = sum(game.players[mover] == "club" for mover in game.movers)
        assert len(result.a.decisions + result.a.forced) == mine
        assert len(result.b.decisions + result.b.forced) == game.ply - mine


def test_a_player_among_its_own_copies_has_its_fair_share_but_for_draws():
    match = Match("club", "club", Rules(seats=4))
    rotations = play(match, 10)
    figures = report(match, rotations)
    drawn = sum(not Game.from_record(each[0].record).outcome.fools for each in rotations)
    assert (figures.games, figures.fair_share) == (40, 0.25)
    assert figures.of_fair_share == pytest.approx(1 - drawn / 10)
    assert figures.fool_share == pytest.approx(figures.losses / 40)
    assert figures.elo == pytest.approx(0, abs=10)


def test_a_round_robin_gives_each_entrant_both_parts_only_where_they_differ():
    def pairings(**rules):
        return [match.a + match.b for match in Contest(("a", "b", "c"), Rules(**rules)).matches]

    assert pairings() == pairings(seats=4, teams=True) == ["ab", "ac", "bc"]
    assert pairings(seats=3) == ["ab", "ac", "ba", "bc", "ca", "cb"]
