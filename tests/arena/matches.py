from contextlib import nullcontext

from durak.arena.entrants import Conditions
from durak.arena.journal import open_journal
from durak.arena.match import Contest
from durak.arena.run import run_contest
from durak.workers import Pool

BOTS = "tests.arena.bots"


def play(match, deals, pool=None, journal=None, test=None, **conditions):
    """The match's rotations."""
    contest = Contest((match.a, match.b), match.rules, match.seed)
    with open_journal(journal, contest, {}) if journal else nullcontext() as kept:
        run = run_contest(contest, deals, pool or Pool(), Conditions(**conditions), kept, test)
        return [played.rotation for played in run]


def records(rotations):
    return [game.record for rotation in rotations for game in rotation]


def local_cluster(workers):
    from distributed import LocalCluster

    return LocalCluster(
        host="127.0.0.1",
        n_workers=workers,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
