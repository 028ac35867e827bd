import json
import re
import shutil
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
from typer.testing import CliRunner

from durak import Game, Rules
from durak.cli import app

ROOT = Path(__file__).parents[2]


def arena(line):
    return CliRunner().invoke(app, ["arena", "--workers", "1", *line.split()])


def test_the_text_and_the_json_agree():
    line = "random beginner --games 19 --seed 2 --transfer"
    figures, text = json.loads(arena(f"{line} --json").stdout), arena(line).stdout
    assert (figures["games"], figures["rules"]["transfer"]) == (20, True)
    assert "Wins {wins}, draws {draws}, losses {losses}".format(**figures) in text
    assert f"Score {figures['score']:.1%} ± {100 * figures['margin']:.1f}" in text
    assert f"Elo {round(figures['elo']):+} (" in text


def test_every_rule_has_a_flag_and_games_are_rounded_up_to_whole_deals():
    line = "club random --games 5 --seats 4 --pack 52 --transfer --first-bout-five"
    line += " --first-bout-no-transfer --neighbours-only --show-trump"
    alone, paired = (json.loads(arena(f"{line} {more} --json").stdout) for more in ("", "--teams"))
    assert paired["rules"] == dict.fromkeys(asdict(Rules()), True) | {"seats": 4, "pack": 52}
    assert (alone["games"], paired["games"]) == (8, 6)
    assert (alone["fair_share"], paired["fair_share"]) == (0.25, 0.5)


def test_it_says_how_often_each_side_shows_a_trump(tmp_path):
    line = "club random --games 40 --transfer"
    assert json.loads(arena(f"{line} --json").stdout)["shows"] is None
    line += " --show-trump"
    shows = json.loads(arena(f"{line} --json --records {tmp_path}").stdout)["shows"]
    games = [Game.from_record(path.read_text()) for path in tmp_path.iterdir()]
    moves = (
        (g.players[s], str(m)) for g in games for s, m in zip(g.movers, g.history, strict=True)
    )
    showers = [name for name, move in moves if move.startswith("^")]
    assert [shows[side]["did"] for side in "ab"] == [showers.count("club"), showers.count("random")]
    assert 0 < shows["b"]["did"] < shows["b"]["could"]
    said = "club showed a trump {did} times, of {could} that it could".format(**shows["a"])
    assert said in arena(line).stdout


def test_the_text_gives_the_share_of_fools():
    line = "random club --games 12 --seats 3"
    figures, text = json.loads(arena(f"{line} --json").stdout), arena(line).stdout
    shares = "{fool_share:.1%} of games: {of_fair_share:.1%} ±".format(**figures)
    assert f"{shares} {100 * figures['of_fair_share_margin']:.1f} of its fair share, 33.3%" in text


def test_a_forfeit_shows_its_traceback_message_and_record_as_plain_text():
    result = arena("tests.arena.bots:Raises club --games 4")
    text, frames = result.stdout, re.findall(r'  File ".*/(.*)", line \d+, in (.*)', result.stderr)
    assert frames == [("bots.py", "choose")]
    assert re.search(r"forfeits game 1: it raised KeyError: .*\[bold\]lost.*\nDurak record 3", text)
    assert "\x1b" not in result.output
    assert "Elo -inf" in text


def test_a_sequential_test_gives_its_verdict():
    assert "accepts -10 Elo" in arena("random club --games 900 --sprt -10 40").stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("club nobody", "No player 'nobody'"),
        ("club club --seats 5 --pack 24", "too few cards"),
        ("club club --teams", "Teams need 4 or 6 seats"),
        ("club club --sprt 5 0", "must be below"),
        ("club random beginner --sprt 0 5", "two entrants"),
        ("club random club", "club is repeated"),
        ("club club --journal no/such/folder", "No such file"),
        ("club club --scheduler bogus://127.0.0.1:1", "No Dask scheduler"),
    ],
)
def test_a_mistake_gets_one_sentence(line, message):
    result = arena(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_round_robin_rates_everyone_and_resumes_from_its_journal(tmp_path):
    line = f"random club beginner --games 20 --journal {tmp_path}/all.jsonl"
    figures, text = json.loads(arena(f"{line} --json").stdout), arena(line).stdout
    assert [each["player"] for each in figures["ratings"]] == ["club", "beginner", "random"]
    assert (figures["games"], [each["games"] for each in figures["matches"]]) == (60, [20] * 3)
    for each in figures["ratings"]:
        elo = re.escape(f"{round(each['elo']):+} ± {each['margin']:.0f}")
        assert re.search(f"{each['player']} +{elo} +{each['score']:.1%} +40", text)
    assert json.loads(arena(f"{line} --json").stdout) == figures
    alone = json.loads(arena("random club --games 20 --json").stdout)
    assert alone["score"] == figures["matches"][0]["score"]


def test_each_game_is_written_as_a_record(tmp_path):
    figures = json.loads(arena(f"club random --games 4 --json --records {tmp_path}/new").stdout)
    files = sorted((tmp_path / "new").iterdir())
    names = [f"club-vs-random-000{number + 1}-seat{number % 2}.txt" for number in range(4)]
    assert [file.name for file in files] == names
    games = [Game.from_record(file.read_bytes()) for file in files]
    assert [game.players[n % 2] for n, game in enumerate(games)] == ["club"] * 4
    assert sum(game.outcome.score(n % 2) for n, game in enumerate(games)) == 4 * figures["score"]


def test_a_journal_that_repeats_deals_says_so(tmp_path):
    header, first = (ROOT / "tests/data/journal-v1.jsonl").read_bytes().splitlines(keepends=True)
    (tmp_path / "old.jsonl").write_bytes(header + 3 * first)
    result = arena(f"club random --transfer --seed 5 --games 2 --journal {tmp_path}/old.jsonl")
    assert "repeats deals: 2 of its lines are left out" in result.stderr


def test_the_manuals_bot_plays_from_its_folder_and_nothing_else_reaches_the_json(tmp_path):
    manual = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    shutil.copy(ROOT / "tests" / "arena" / "bots.py", tmp_path)
    command = re.search(r"^durak (arena .*)", manual, re.MULTILINE)[1]
    more = "bots:Chatty --games 2 --workers 2 --json"
    # -P keeps the folder off the path, as it is for the installed command.
    line = [sys.executable, "-P", "-m", "durak", *f"{command} {more}".split()]
    result = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=True)
    first, *_ = json.loads(result.stdout)["matches"]
    assert (first["a"], first["games"], first["forfeits"]) == ("mybot:Thrifty", 2, [])
    assert "from a child" in result.stderr


def test_players_that_do_not_search_leave_the_engine_unloaded():
    line = [sys.executable, "-X", "importtime", "-m", "durak", "arena", "club", "random"]
    result = subprocess.run([*line, "--games=2", "--workers=1"], capture_output=True, check=True)
    assert b"durak.arena.luck" in result.stderr
    assert b"numba" not in result.stderr
