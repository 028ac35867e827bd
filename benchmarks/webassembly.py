"""Master's CPU time in a site's Pyodide, under Node, over its time on this machine.

    python -m benchmarks.webassembly

Both make the same decisions, those with a choice in games between Clubs, after one game to warm up.
"""

import argparse
import contextlib
import io
import json
import tempfile

from durak import Rules
from tests.support.site import build, run_python

TABLES = {
    "standard": Rules(),
    "transfer": Rules(transfer=True),
    "four seats": Rules(seats=4),
}
DECISIONS = """
import json, sys, time
import durak
from durak import Game, Rules

def cpu_seconds():
    if sys.platform != "emscripten":
        return time.process_time()
    import js
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6

def decide(seed):
    game, club, made = Game.new(seed, {rules}), durak.player("club"), []
    while game.to_move is not None:
        view = game.view(game.to_move)
        if len(view.legal_moves) > 1:
            start = cpu_seconds()
            move = durak.player("master", seed).choose(view)
            made.append([str(move), cpu_seconds() - start])
        game.play(club.choose(view))
    return made

decide(0)
print(json.dumps([each for seed in range({games}) for each in decide(100 + seed)]))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=6)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        site = build(folder)
        print("             decisions  same move  native ms  Pyodide ms  ratio")
        for name, rules in TABLES.items():
            code = DECISIONS.format(rules=rules, games=games)
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(code, {})
            runs = json.loads(printed.getvalue()), json.loads(run_python(site, code))
            same = sum(here[0] == there[0] for here, there in zip(*runs, strict=True))
            here, there = (1000 * sum(seconds for _, seconds in run) / len(run) for run in runs)
            counts = f"{name:<12}{len(runs[0]):>10}{same:>11}"
            print(f"{counts}{here:>11.1f}{there:>12.1f}{there / here:>7.2f}")


if __name__ == "__main__":
    main()
