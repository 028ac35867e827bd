from dataclasses import replace

import pytest

from durak import Game, Rules
from durak.arena.entrants import EntrantError, entrant
from durak.arena.match import Match
from durak.arena.report import report
from durak.arena.run import run_match
from durak.arena.stats import SequentialTest
from durak.workers import Pool, PoolError, open_pool

BOTS = "tests.arena.bots"
MATCH = Match("club", "random", Rules(transfer=True), seed=5)


def records(match, deals, pool):
    return [game.record for rotation in run_match(match, deals, pool) for game in rotation]


def test_each_deal_is_played_from_both_seats():
    games = [Game.from_record(text) for text in records(MATCH, 2, Pool())]
    assert [game.players for game in games] == [("club", "random"), ("random", "club")] * 2
    assert games[0].start == games[1].start != games[2].start == games[3].start
    assert all(game.rules.transfer and game.outcome.reason == "cards" for game in games)


def test_another_seed_gives_other_deals():
    assert not set(records(MATCH, 2, Pool())) & set(records(replace(MATCH, seed=6), 2, Pool()))


def test_the_score_is_the_first_players():
    match = Match("random", "club")
    figures = report(match, list(run_match(match, 15, Pool())))
    assert figures.wins + figures.draws + figures.losses == figures.games == 30
    assert figures.score == pytest.approx((figures.wins + figures.draws / 2) / 30)
    assert figures.score < 0.2
    assert 0 < figures.cpu["a"].decisions < figures.cpu["a"].moves


def test_a_player_with_no_chance_in_it_ties_with_itself():
    match = Match("club", "club")
    figures = report(match, list(run_match(match, 5, Pool())))
    assert (figures.score, figures.elo) == (0.5, 0)


def test_processes_play_the_same_games():
    with open_pool(workers=2) as pool:
        assert records(MATCH, 20, pool) == records(MATCH, 20, Pool())


def test_a_dask_cluster_plays_the_same_games():
    from distributed import LocalCluster

    cluster = LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    with cluster, open_pool(scheduler=cluster.scheduler_address) as pool:
        assert pool.threads == 2
        assert records(MATCH, 20, pool) == records(MATCH, 20, Pool())
        with cluster.get_client() as client:
            played = client.run(lambda dask_worker: dask_worker.state.executed_count)
        assert min(played.values()) > 0


def test_a_dead_worker_is_an_error_and_not_a_hang():
    with pytest.raises(PoolError, match="died"), open_pool(workers=2) as pool:
        records(Match(f"{BOTS}:Crashes", "club"), 2, pool)


def test_the_sequential_test_stops_a_lopsided_match():
    test = SequentialTest(0, 50)
    rotations = list(run_match(MATCH, 500, Pool(), test))
    assert len(rotations) < 30
    assert report(MATCH, rotations, test).sprt.accepted == "high"
    assert report(MATCH, rotations[:-1], test).sprt.accepted is None


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("Raises", "raised KeyError"),
        ("Exits", "raised SystemExit"),
        ("Unmade", "raised TypeError"),
        ("Cheats", "Cannot play"),
        ("Silent", "is not a move"),
    ],
)
def test_a_faulty_bot_forfeits_each_game(bot, message):
    match = Match("club", f"{BOTS}:{bot}")
    figures = report(match, list(run_match(match, 1, Pool())))
    assert figures.wins == len(figures.forfeits) == 2
    for forfeit in figures.forfeits:
        game = Game.from_record(forfeit.record)
        assert game.players[game.outcome.fool] == forfeit.player == match.b
        assert message in forfeit.message


def test_stated_chances_are_kept():
    [(game, _)] = run_match(Match(f"{BOTS}:Hopeful", "club"), 1, Pool())
    assert game.a.chances == [0.75] * len(game.a.decisions) != []
    assert game.b.chances == []


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("grandmaster", "club"),
        ("nowhere:Bot", "PYTHONPATH"),
        (f"{BOTS}:Nobody", "has no Nobody"),
        ("json:JSONDecoder", "no choose"),
    ],
)
def test_a_wrong_name_says_why(name, message):
    with pytest.raises(EntrantError, match=message):
        entrant(name)


@pytest.mark.parametrize(
    ("rules", "tables"),
    [
        (Rules(seats=3, pack=24), ["abb", "bab", "bba"]),
        (Rules(seats=4, teams=True), ["abab", "baba"]),
    ],
)
def test_a_deal_is_played_with_the_first_player_in_each_seat(rules, tables):
    match = Match("club", "random", rules)
    [rotation] = run_match(match, 1, Pool())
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
    rotations = list(run_match(match, 10, Pool()))
    figures = report(match, rotations)
    drawn = sum(not Game.from_record(each[0].record).outcome.fools for each in rotations)
    assert (figures.games, figures.fair_share) == (40, 0.25)
    assert figures.of_fair_share == pytest.approx(1 - drawn / 10)
    assert figures.fool_share == pytest.approx(figures.losses / 40)
    assert figures.elo == pytest.approx(0, abs=10)


def test_a_forfeit_by_one_copy_is_an_escape_for_the_first_player():
    match = Match("club", f"{BOTS}:Raises", Rules(seats=3))
    figures = report(match, list(run_match(match, 1, Pool())))
    assert (figures.wins, len(figures.forfeits), figures.of_fair_share) == (3, 3, 0)
