"""What outsiders rely on. A name may be added here, but never removed or changed."""

import dataclasses
import inspect
import re

import typer.main

import durak
from durak.cli import app
from tests.support.api import Api

LIBRARY = """
    Card DurakError Game IllegalMoveError Move NotationError Outcome Player RecordError Rules View
    analyse player review situation hint puzzle daily_puzzle parse_card parse_move rl
    Played PickedUp Discarded Drew WentOut Ended beats LADDER
"""
PARAMETERS = {
    durak.Rules: (
        "transfer first_bout_five seats pack first_bout_no_transfer neighbours_only teams "
        "show_trump"
    ),
    durak.beats: "defence attack trump",
    durak.Game.new: "seed rules leader",
    durak.Game.from_deal: "deal rules leader",
    durak.Game.from_position: "position rules",
    durak.Game.from_record: "record",
    durak.Game.from_view: "view seed",
    durak.Game.to_record: "self players",
    durak.Game.legal_moves: "self",
    durak.Game.play: "self move seat",
    durak.Game.copy: "self",
    durak.Game.at: "self ply",
    durak.Game.resign: "self seat",
    durak.Game.view: "self seat",
    durak.parse_card: "text pack",
    durak.parse_move: "text pack",
    durak.hint: "view",
    durak.puzzle: "difficulty number rules",
    durak.daily_puzzle: "date rules",
    durak.player: "level seed",
    durak.analyse: "view seed budget",
    durak.review: "game seat stood_in_plies",
    durak.situation: (
        "hand trump deck_size hand_sizes known discard table attacker taking rules "
        "to_move leader out defender trump_shown"
    ),
}
VIEW = """
    seat hand trump face_up deck_size hand_sizes discard known table attacker taking limit rules
    legal_moves history to_move defender movers out trump_shown
"""
COMMANDS = {
    "": "--port --lan --bot --move-time --public-url",
    "serve": "--host --port --workers --bot --move-time --site --public-url",
    "site": "folder",
    "arena": (
        "a b --games --seed --transfer --first-bout-five --sprt --workers --scheduler "
        "--journal --json --seats --pack --teams --first-bout-no-transfer --neighbours-only "
        "others --luck --move-time --records --show-trump"
    ),
    "review": "file --seat --json",
    "analyse": "situation --effort --json",
    "bench": "--endgames",
    "train": "folder --learn --rounds --transfer --start --stage --rate --seed --workers "
    "--scheduler",
}
ROUTES = {
    "GET /healthz": "",
    "GET /api/engine": "",
    "POST /api/games": "level rules leader last_fool start ply seat names",
    "POST /api/moves": "token move",
    "POST /api/resign": "token",
    "POST /api/take-back": "token to_choice",
    "POST /api/daily": "date again",
    "POST /api/daily/master": "date record",
    "POST /api/hint": "token",
    "POST /api/counter": "token ply",
    "POST /api/replay": "record file",
    "POST /api/review": "record seat marks stood_in_plies",
    "POST /api/review/retry": "record move ply",
    "POST /api/review/moves": "record ply",
    "POST /api/review/line": "record ply moves",
    "POST /api/situations": "text fields record ply seat",
    "POST /api/situations/moves": "text moves drawn",
    "POST /api/analysis": "text effort",
    "POST /api/analysis/guess": "text",
    "POST /api/lessons": "lesson number",
    "POST /api/puzzles": "date difficulty number rules",
    "POST /api/puzzles/moves": "record move",
    "POST /api/rooms": "name rules clock fool_defends_first face",
    "GET /api/rooms/{room}": "",
    "GET /api/rooms/{room}/games": "",
    "GET /api/rooms/{room}/events": "",
    "GET /api/rooms/{room}/games/{number}": "",
    "POST /api/rooms/{room}/seats": "name attempt face wait",
    "POST /api/rooms/{room}/use-code": "code attempt",
    "POST /api/rooms/{room}/claims": "player attempt",
    "POST /api/rooms/{room}/answers": "round cards done game",
    "POST /api/rooms/{room}/give-up": "game",
    "POST /api/rooms/{room}/setup": "rules clock fool_defends_first level",
    "POST /api/rooms/{room}/take-over": "",
    "POST /api/rooms/{room}/close": "",
    "POST /api/rooms/{room}/answer-claim": "player number approve",
    "POST /api/rooms/{room}/face": "face",
    "POST /api/rooms/{room}/code": "",
    "GET /api/rooms/{room}/standings": "",
    "POST /api/rooms/{room}/invitation": "link",
    "POST /api/rooms/{room}/move-player": "player seat",
    "POST /api/rooms/{room}/remove-player": "player",
    "POST /api/rooms/{room}/start": "level",
    "POST /api/rooms/{room}/moves": "move ply game",
    "POST /api/rooms/{room}/phrases": "phrase",
    "POST /api/rooms/{room}/leave": "",
    "POST /api/rooms/{room}/return": "",
    "POST /api/rooms/{room}/hand-over": "seat",
    "POST /api/rooms/{room}/rematch": "game",
}


def test_the_library_keeps_its_names():
    assert set(durak.__all__) == set(LIBRARY.split()) <= set(dir(durak))
    assert {f: " ".join(inspect.signature(f).parameters) for f in PARAMETERS} == PARAMETERS
    fields = {field.name for field in dataclasses.fields(durak.View)}
    assert {*VIEW.split(), "chair", "leader", "opening", "recent"} <= fields


def test_the_commands_keep_their_flags():
    root = typer.main.get_command(app)
    found = {
        name: {flag for param in command.params for flag in param.opts}
        for name, command in {"": root, **root.commands}.items()
    }
    assert found == {name: set(flags.split()) for name, flags in COMMANDS.items()}


def test_the_routes_keep_their_fields(server):
    with Api(server.url) as api:
        described, reply = api.get("openapi.json").json(), api.ask("games")

    def fields(operation):
        models = re.findall(r"schemas/(\w+)", str(operation.get("requestBody")))
        schemas = described["components"]["schemas"]
        return {name for model in models for name in schemas[model]["properties"]}

    found = {
        f"{method.upper()} {path}": fields(operation)
        for path, methods in described["paths"].items()
        for method, operation in methods.items()
    }
    assert found == {route: set(names.split()) for route, names in ROUTES.items()}
    assert set(reply) == {"token", "view", "events", "game", "ending"}
    assert set(reply["view"]) >= {*VIEW.split(), "outcome", "refusals"}
