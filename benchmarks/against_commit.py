"""The first compile, Master's decisions and the large endgames, as ratios to a commit in one run.

    python benchmarks/against_commit.py af47eee

Each version runs in a process of its own, and they take turns at each first start and position,
so that a busy machine slows both alike. All times are CPU times.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
ENDGAMES = ROOT / "tests/data/cases/endgames.txt"


def serve() -> None:
    """Compile, then analyse each position that is asked for. This runs in either version."""
    from durak import Game, Rules, analyse, engine, player

    engine.warm_up()
    print(sum(os.times()[:4]), flush=True)  # with the compiler's process
    engine.warm_up(Rules(transfer=True))
    for line in sys.stdin:
        position, transfer = json.loads(line)
        if isinstance(position, list):
            seed, moves = position
            game, master = Game.new(seed, Rules(transfer=transfer)), player("master", seed)
            for move in moves:
                game.play(move)
            start = time.process_time()
            master.choose(game.view(game.to_move))
            print(json.dumps({"seconds": time.process_time() - start}), flush=True)
            continue
        game = Game.from_position(position, Rules(transfer=transfer))
        start = time.process_time()
        entries = analyse(game.view(game.to_move), 0)
        seconds = time.process_time() - start
        every = all(entry.proven for entry in entries)
        best = every or (entries[0].proven and entries[0].score == 1)
        proofs = {str(entry.move): entry.score for entry in entries if entry.proven}
        print(json.dumps({"seconds": seconds, "best": best, "every": every, "proofs": proofs}))
        sys.stdout.flush()


def start(source: Path, cache: Path) -> subprocess.Popen[str]:
    environment = os.environ | {"PYTHONPATH": str(source), "DURAK_CACHE_DIR": str(cache)}
    command = [sys.executable, __file__, "--serve"]
    return subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def first_start(source: Path, cache: Path) -> float:
    """The seconds to be ready to play, with nothing compiled. This leaves the cache filled."""
    shutil.rmtree(cache, ignore_errors=True)
    with start(source, cache) as version:
        return float(version.stdout.readline())


def ask(version: subprocess.Popen[str], position: str | list, transfer: bool) -> dict:
    print(json.dumps([position, transfer]), file=version.stdin, flush=True)
    return json.loads(version.stdout.readline())


def show(measure: str, then: float, now: float) -> None:
    ratio = f"{now / then:.2f}" if then else ""
    print(f"{measure:<44}{then:>9.4g}{now:>9.4g}{ratio:>8}", flush=True)


def compare(versions: list[subprocess.Popen[str]], positions: list[str], transfer: bool) -> None:
    pairs = [[ask(version, position, transfer) for version in versions] for position in positions]
    for position, (then, now) in zip(positions, pairs, strict=True):
        if any(now["proofs"].get(move, score) != score for move, score in then["proofs"].items()):
            sys.exit(f"The two versions prove different things of {position}")
    print(f"{len(positions)} endgames{' with transfer' if transfer else ''}")
    for measure, field, summary in (
        ("with the best move proven", "best", sum),
        ("with every move proven", "every", sum),
    ):
        show(f"  {measure}", *(summary([pair[i][field] for pair in pairs]) for i in (0, 1)))
    show_times(pairs)


def show_times(pairs: list[list[dict]]) -> None:
    for name, summary in ("median", statistics.median), ("mean", statistics.mean), ("worst", max):
        show(
            f"  {name} seconds", *(summary([pair[i]["seconds"] for pair in pairs]) for i in (0, 1))
        )


def compare_decisions(versions: list[subprocess.Popen[str]], games: int, transfer: bool) -> None:
    """Those that have a choice, in games between two Clubs."""
    from durak import Game, Rules, player

    pairs = []
    for seed in range(games):
        game, club, moves = Game.new(seed, Rules(transfer=transfer)), player("club"), []
        while game.to_move is not None:
            if len(game.legal_moves()) > 1:
                pairs.append([ask(version, [seed, moves], transfer) for version in versions])
            moves.append(str(club.choose(game.view(game.to_move))))
            game.play(moves[-1])
    print(f"{len(pairs)} decisions{' with transfer' if transfer else ''}")
    show_times(pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    parser.add_argument("--with-transfer", type=int, default=20, metavar="ENDGAMES")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--starts", type=int, default=3)
    options = parser.parse_args()
    positions = ENDGAMES.read_text().splitlines()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.check_output(["git", "archive", options.commit, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        versions = (folder / "src", folder / "then"), (ROOT / "src", folder / "now")
        print(f"{options.commit:>53}{'now':>9}{'ratio':>8}")
        starts = [[first_start(*version) for version in versions] for _ in range(options.starts)]
        if starts:
            medians = map(statistics.median, zip(*starts, strict=True))
            show(f"seconds for a first start, median of {options.starts}", *medians)
        with start(*versions[0]) as then, start(*versions[1]) as now:
            for version in (then, now):
                version.stdout.readline()
            for transfer in (False, True):
                compare_decisions([then, now], options.games, transfer)
            compare([then, now], positions, transfer=False)
            if options.with_transfer:
                compare([then, now], positions[: options.with_transfer], transfer=True)


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
