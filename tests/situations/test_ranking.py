"""A situation's moves ranked: in the library, in a terminal and over HTTP."""

import doctest
import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import durak
from durak.cli import app
from durak.situations import read_situation, to_link, write_situation
from tests.support.api import Api

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parent.parent
LEAD_FILE = TESTS / "data" / "situations" / "v1-lead.txt"
LEAD = LEAD_FILE.read_text()
# Only the ace escapes: the six is beaten by the opponent's last card.
ENDGAME = "Hand: 6s Ac; Trump: hearts; Deck: 0; Seat 1: 1 card, with 7s"


def scores(view):
    return {str(e.move): (e.score, e.proven) for e in durak.analyse(view, seed=1, budget=20_000)}


@pytest.mark.parametrize("rules", [durak.Rules(), durak.Rules(pack=52)])
def test_a_hand_that_cannot_be_deduced_is_any_unseen_card_and_nothing_is_proven(rules):
    def position(**more):
        return durak.situation("9s Ah", "h", 0, (2, 1), rules=rules, **more)

    assert scores(position(known=("", "10s")))["9s"] == (0, True)
    assert scores(position(known=("", "8s")))["9s"] == (1, True)
    # Leading the nine loses to a higher spade or a trump, and escapes against any other card.
    beating = 5 + rules.pack // 4 - 1
    score, proven = scores(position())["9s"]
    assert (score, proven) == (pytest.approx(1 - beating / (rules.pack - 2), abs=0.12), False)
    assert not durak.hint(position()).proven


def test_an_unknown_face_up_card_leaves_the_other_hand_in_doubt():
    rest = [c for c in durak.Rules().cards if str(c) not in ("6s", "7s", "7h", "Ah")]
    view = durak.situation("6s 7s", "h", 1, (2, 1), discard=rest)
    assert view.forgotten == 0
    assert not any(proven for _, proven in scores(view).values())


def analyse(*arguments, **options):
    return CliRunner().invoke(app, ["analyse", *arguments], **options)


def test_the_command_ranks_every_move_from_a_text_a_file_a_link_or_a_pipe(tmp_path):
    file = tmp_path / "last night.txt"
    file.write_text(ENDGAME, encoding="utf-16")
    sources = [ENDGAME, str(file), f"http://127.0.0.1:8036/#analysis={to_link(ENDGAME)}", "-"]
    [printed] = {analyse(source, input=ENDGAME).stdout for source in sources}
    assert re.search(r"Ac +100% +Best.*proven.*6s +0% +100.0 +Blunder", printed, re.DOTALL)
    assert "Best play: Ac take done 6s" in printed


def test_the_command_calls_a_proven_draw_a_draw():
    printed = analyse("Hand: 6s; Trump: h; Deck: 0; Seat 1: 1 card, with 7s").stdout
    assert re.search(r"6s +draw ", printed)


def test_the_command_s_json_is_what_the_route_gives(server, engine_ready):
    report = json.loads(analyse(str(LEAD_FILE), "--json").stdout)
    assert (report["situation"], report["to_move"], report["forgotten"]) == (LEAD, 0, 12)
    legal = read_situation(LEAD).legal_moves
    assert sorted(entry["move"] for entry in report["moves"]) == sorted(map(str, legal))
    with Api(server.url) as api:
        assert api.ask("analysis", text=LEAD)["moves"] == report["moves"]
        assert api.ask("analysis", text=LEAD, effort=2)["moves"] != report["moves"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("no-such-file.txt", "Cannot read 'no-such-file.txt'"),
        (ENDGAME.replace("7s", "6s"), "The 6s cannot be both in the hand and in seat 1's hand."),
        (LEAD.replace("me", "seat 1"), "its hand is hidden"),
    ],
)
def test_the_command_says_what_is_wrong(source, words):
    result = analyse(source)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr


def test_the_routes_name_the_field_at_fault_and_bound_the_search(server, engine_ready):
    fields = {"hand": ["6s"], "trump": "d", "deck_size": 0, "known": [[], ["6s"]]}
    with Api(server.url) as api:
        refused = api.attempt("situations", fields=fields).json()
        assert (refused["code"], refused["field"], refused["seat"]) == ("two_places", "known", 1)
        assert api.refusal("situations") == (422, "bad_request")
        assert api.refusal("analysis", text=LEAD, effort=5) == (422, "bad_request")
        led = api.ask("situations/moves", text=LEAD, moves=["6s"])["steps"][0]["situation"]
        assert api.refusal("analysis", text=led["text"]) == (422, "hidden_hand")
        assert api.ask("analysis/guess", text=led["text"])["move"] in led["moves"]


def test_a_deeper_search_counts_as_that_many_requests(start_server):
    with Api(start_server(env={"DURAK_COSTLY_PER_MINUTE": "4"}).url) as api:
        api.wait_for_engine()
        assert api.refusal("analysis", text=LEAD, effort=4) == (429, "too_many_requests")
        assert api.ask("analysis", text=LEAD, effort=1)["moves"]


def test_the_examples_in_the_manual():
    page = (TESTS.parent / "docs" / "analysis.md").read_text(encoding="utf-8")
    [example] = re.findall(r"^```pycon\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    session = doctest.DocTestParser().get_doctest(example, {}, "analysis.md", None, 0)
    assert tuple(doctest.DocTestRunner().run(session)) == (0, page.count(">>> "))
    [text] = re.findall(r"^```text\n(Durak situation.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert write_situation(read_situation(text)) == text
