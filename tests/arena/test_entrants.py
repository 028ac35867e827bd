import json
import shutil
import subprocess
from pathlib import Path

import pytest

import durak
from durak import Game, Rules
from durak.arena.entrants import Conditions, entrant
from durak.arena.errors import EntrantError
from durak.arena.match import Match
from durak.arena.report import report
from durak.players import PLAYERS
from tests.arena.matches import BOTS, play, records

pytestmark = pytest.mark.slow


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
    figures = report(match, play(match, 1))
    assert figures.wins == len(figures.forfeits) == 2
    for forfeit in figures.forfeits:
        game = Game.from_record(forfeit.record)
        assert game.players[game.outcome.fool] == forfeit.player == match.b
        assert message in forfeit.message


def test_a_forfeit_by_one_copy_is_an_escape_for_the_first_player():
    match = Match("club", f"{BOTS}:Raises", Rules(seats=3))
    figures = report(match, play(match, 1))
    assert (figures.wins, len(figures.forfeits), figures.of_fair_share) == (3, 3, 0)


def test_a_level_that_raises_forfeits_as_a_bot_does(monkeypatch):
    def choose(self, view):
        return 1 / 0 if view.ply else view.legal_moves[0]

    monkeypatch.setattr(PLAYERS["club"].func, "choose", choose)
    [rotation] = play(Match("club", "random"), 1)
    assert all(game.score == 0 and "ZeroDivisionError" in game.traceback for game in rotation)


def test_a_bot_is_sent_exactly_its_view():
    [rotation] = play(Match(f"{BOTS}:Tells", "club", Rules(seats=3, transfer=True)), 1)
    for game in rotation:
        seat, ply, shown = json.loads(game.a.forfeit.removeprefix("raised ValueError: "))
        assert shown == repr(Game.from_record(game.record).at(ply).view(seat))


def test_stated_chances_are_kept_and_set_against_the_results():
    match = Match(f"{BOTS}:Hopeful", "random")
    rotations = play(match, 5)
    games = [game for rotation in rotations for game in rotation]
    assert all(game.a.chances == [0.75] * len(game.a.decisions) != [] for game in games)
    calibration = report(match, rotations).calibration
    [tenth], scores = calibration["a"], [game.score for game in games for _ in game.a.chances]
    assert (tenth.low, tenth.decisions, tenth.expected) == (0.7, len(scores), 0.75)
    assert tenth.scored == pytest.approx(sum(scores) / len(scores))
    assert calibration["b"] == []


@pytest.mark.parametrize(("bot", "stack"), [("Stuck", "in misbehave"), ("Stubborn", None)])
def test_a_bot_that_hangs_forfeits_and_plays_the_next_game(bot, stack):
    [_, (hung, after)] = play(Match(f"{BOTS}:{bot}", "club"), 2, move_time=1)
    assert (hung.score, hung.a.forfeit, after.a.forfeit) == (0, "took longer than 1 s.", None)
    assert stack in hung.traceback if stack else hung.traceback is None


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("grandmaster", "club"),
        ("nowhere:Bot", "no module nowhere in the current folder"),
        ("bots/mybot.py:Bot", "not its file.*: mybot:Bot"),
        (f"{BOTS}:Nobody", "has no Nobody"),
        ("json:JSONDecoder", "no choose"),
        ("club,budget=5", "no setting 'budget'. It has care"),
        ("random,care=1", "no setting 'care'. It has none"),
        ("club,care=2", "care is from 0 to 1"),
        ("regular,horizon=-1", "horizon is a number of cards"),
        ("master,memory=0.5", "Add reads=False"),
        ("master,budget=lots", "Give budget a number"),
        ("master,weights=nowhere.npz", "no file of weights"),
        (f"master,weights={__file__}", "not a file of weights"),
        ("master@--no-such-commit", "No commit"),
    ],
)
def test_a_wrong_name_says_why(name, message):
    with pytest.raises(EntrantError, match=message):
        entrant(name, Conditions())


def test_a_module_that_fails_to_import_shows_where(tmp_path):
    (tmp_path / "broken.py").write_text("import absent_library\n")
    with pytest.raises(EntrantError, match=r"Cannot import broken.*absent_library") as raised:
        entrant("broken:Bot", Conditions(folder=tmp_path))
    assert 'broken.py", line 1' in raised.value.details
    assert "importlib" not in raised.value.details


def test_a_level_plays_with_the_budget_and_weights_that_it_is_given(tmp_path):
    from durak.engine import weights

    weights.save(weights.blank_networks(), tmp_path / "blank.npz")
    game = Game.new(3)
    seat = game.to_move

    def chance(name):
        return entrant(name, Conditions()).sit(game, seat, seed=1)().chance

    direct = PLAYERS["master"](1, budget=300)
    direct.choose(game.view(seat))
    assert chance("master,budget=300") == round(direct.last_analysis[0].score, 4)
    assert chance("master,budget=300") != chance(f"master,budget=300,weights={tmp_path}/blank.npz")


def test_weights_serve_only_the_search_that_they_are_for(tmp_path):
    from durak.engine import weights
    from durak.engine.kernel.general.evaluation import GENERAL

    weights.save(weights.blank_networks(), tmp_path / "standard.npz")
    weights.save(weights.blank_networks(GENERAL), tmp_path / "tables.npz")

    def changes(file, seats):
        game = Game.new(3, Rules(seats=seats))
        names = "master,budget=300", f"master,budget=300,weights={tmp_path / file}.npz"
        seated = [entrant(name, Conditions()).sit(game, game.to_move, seed=1) for name in names]
        return seated[0]().chance != seated[1]().chance

    assert changes("tables", 3) and not changes("tables", 2) and not changes("standard", 3)


def test_an_earlier_commit_plays_by_its_own_code_and_is_named_by_its_hash(tmp_path, monkeypatch):
    source = tmp_path / "clone" / "src" / "durak"
    unneeded = shutil.ignore_patterns("web", "networks", "__pycache__")
    shutil.copytree(Path(durak.__file__).parent, source, ignore=unneeded)
    with (source / "players" / "__init__.py").open("a") as players:
        players.write('PLAYERS["club"] = PLAYERS["random"]\n')
    # The release before wrote and read an older version of records.
    with (source / "records" / "record.py").open("a") as record:
        record.write("VERSIONS = VERSIONS[:-1]\n")
    monkeypatch.chdir(tmp_path / "clone")
    monkeypatch.setenv("DURAK_CACHE_DIR", str(tmp_path / "cache"))
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in "init", "add .", "commit --no-gpg-sign -m Then":
        subprocess.run([*git, *command.split()], check=True, capture_output=True)
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], text=True)[:7]

    name = entrant("club@HEAD", Conditions()).name
    then, now = (records(play(Match(a, "club", Rules(transfer=True)), 2)) for a in (name, "random"))
    assert name == f"club@{commit}"
    assert [record.replace(name, "random") for record in then] == now
