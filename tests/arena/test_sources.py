"""A journal goes on only with the players that began it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import durak
from durak.arena.entrants import Conditions, stop_bots
from durak.arena.journal import JournalError, open_journal
from durak.arena.match import Contest
from durak.arena.run import run_contest
from durak.arena.sources import level_files, sources_of
from durak.workers import Pool
from tests.arena.test_command import ROOT, arena

pytestmark = pytest.mark.slow

FILES = {
    "mybot.py": """
import random
from pathlib import Path

import helper
import platformdirs

NATIVE = "models/net.onnx"
if not Path("table.cache").exists():
    Path("table.cache").write_text(str(random.random()))
else:
    Path("table.cache").read_text()

class Bot:
    made = 0

    def __init__(self, seed=None):
        Bot.made += 1
        max(Path("runs").iterdir()).read_bytes()
        with open("log.txt", "a+") as log:
            print(random.random(), file=log)

    def choose(self, view):
        # After the warm-up and the first deal.
        if Bot.made > 4:
            import endgames
            Path("book.txt").read_text()
        return view.legal_moves[0]
""",
    **dict.fromkeys(["helper.py", "endgames.py", "book.txt", "runs/1.npz", "models/net.onnx"], ""),
    "notes.txt": "",
}
MATCH = "mybot:Bot club --journal match.jsonl --json --games"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (path := tmp_path / "bot" / name).parent.mkdir(exist_ok=True, parents=True)
        path.write_text(text)
    monkeypatch.chdir(tmp_path / "bot")
    return tmp_path / "bot"


def edit(path):
    with Path(path).open("a") as file:
        file.write("# changed\n")


def test_a_change_to_anything_that_the_bot_uses_is_refused_until_it_is_undone(folder):
    assert arena(f"{MATCH} 4 --workers 1").exit_code == 0
    before = Path("match.jsonl").read_bytes()
    for name in [*FILES.keys() - {"notes.txt"}, "runs/2.npz"]:
        edit(name)
        result = arena(f"{MATCH} 6")
        assert (result.exit_code, result.stdout) == (1, ""), name
        assert f"{name} has changed" in result.stderr
        assert Path("match.jsonl").read_bytes() == before
        Path(name).write_text(FILES[name]) if name in FILES else Path(name).unlink()
    assert json.loads(arena(f"{MATCH} 6").stdout)["games"] == 6


def test_its_own_output_other_files_and_a_move_of_its_folder_are_no_change(folder, monkeypatch):
    arena(f"{MATCH} 8 --workers 2")
    edit("notes.txt")
    monkeypatch.chdir(folder.rename(folder.with_name("moved")))
    result = arena(f"{MATCH} 10")
    assert (json.loads(result.stdout)["games"], result.stderr) == (10, "")


def test_a_library_counts_by_its_version(folder):
    import platformdirs

    arena(f"{MATCH} 2")
    entry = f'"the library platformdirs":"{platformdirs.__version__}"'
    journal = Path("match.jsonl")
    journal.write_text(journal.read_text().replace(entry, '"the library platformdirs":"0.1"'))
    assert "the library platformdirs has changed" in arena(f"{MATCH} 2").stderr


def test_a_bot_that_is_edited_during_a_run_and_imported_again_adds_no_game(folder):
    contest, conditions = Contest(("mybot:Bot", "club")), Conditions(tracked=True)
    with open_journal(folder / "match.jsonl", contest, {}) as journal:
        run = run_contest(contest, 2, Pool(), conditions, journal)
        next(run)
        edit("helper.py")
        stop_bots()
        with pytest.raises(JournalError, match=r"helper\.py has changed"):
            next(run)
    stop_bots()
    assert len(Path("match.jsonl").read_text().splitlines()) == 2


def test_a_change_to_a_level_is_refused_and_one_to_the_rest_of_durak_is_not(tmp_path):
    unneeded = shutil.ignore_patterns("page", "networks", "__pycache__")
    shutil.copytree(Path(durak.__file__).parent, tmp_path / "durak", ignore=unneeded)

    def run():
        line = "-m durak arena club random --games 2 --workers 1 --journal match.jsonl"
        command = [sys.executable, *line.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr

    assert run() == ""
    edit(tmp_path / "durak/engine/__init__.py")
    assert run() == ""
    edit(tmp_path / "durak/players/club.py")
    assert "durak/players/club.py has changed" in run()


def test_a_searching_level_is_also_its_engine_and_its_weights(folder):
    from durak.arena.entrants import entrant
    from durak.engine import weights

    weights.save(weights.blank_networks(), folder / "blank.npz")
    sources = entrant("master,weights=blank.npz", Conditions()).new_sources()
    assert set(sources) - set(sources_of(level_files(searches=True), folder)) == {"blank.npz"}
    assert any(name.startswith("durak/engine/") and name.endswith(".npz") for name in sources)


def test_a_released_journal_opens_and_is_held_to_the_code_that_extends_it(tmp_path):
    journal = Path(shutil.copy(ROOT / "tests/data/journal-v3.jsonl", tmp_path))
    line = f"club random --transfer --seed 5 --games 4 --journal {journal}"
    assert "does not say what code played" in arena(line).stderr
    assert arena(line).stderr == ""
    assert "durak/players/club.py" in json.loads(journal.read_text().splitlines()[-1])["sources"]
