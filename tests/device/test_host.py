"""The worker's host, run natively: its pauses, and the token of a game on the device."""

import base64
import json
from pathlib import Path

import pytest

from durak.device import host, host_tokens
from durak.play import snapshot
from durak.play.letters import write_cards
from tests.support.games import TOKENS

DATA = Path(__file__).parents[1] / "data"
SAMPLE = json.loads((DATA / "tokens" / "device-v1.json").read_text())


def first_step(name, **body):
    return json.loads(host.Request(name, json.dumps(body)).step())


def answered(name, **body):
    step = first_step(name, **body)
    return step["status"], json.loads(step["body"])


def test_the_stored_sample_opens_whole_and_plays_on():
    saved = snapshot.read(host_tokens.unseal(SAMPLE["token"])).resume()
    assert " ".join(map(str, saved.game.start.deal)) == SAMPLE["deal"]
    status, reply = answered("moves", token=SAMPLE["token"], move=SAMPLE["move"])
    assert status == 200
    assert (reply["game"]["id"], reply["game"]["scored"]) == (SAMPLE["id"], True)
    assert reply["view"]["history"][: len(SAMPLE["history"])] == SAMPLE["history"]


def test_a_token_shows_neither_the_deck_nor_the_other_hand():
    token = answered("games")[1]["token"]
    plain = host_tokens.unseal(token)
    state = snapshot.read(plain).resume().game.start.state
    sent = base64.urlsafe_b64decode(token.split(".")[2])
    for hidden in write_cards(state.deck).encode(), write_cards(state.hands[1]).encode():
        assert hidden in plain
        assert hidden not in sent and hidden not in token.encode()


@pytest.mark.parametrize(
    ("token", "code"),
    [
        (SAMPLE["token"][:-8], "game_gone"),
        (SAMPLE["token"][:-7], "game_gone"),
        (SAMPLE["token"].replace("A", "B"), "game_gone"),
        ("device.1.", "game_gone"),
        ("device.1.ы", "game_gone"),
        (TOKENS.seal(b"a server's"), "game_gone"),
        (SAMPLE["token"].replace(".1.", ".2."), "newer_game"),
    ],
    ids=["cut", "ragged", "altered", "empty", "not base64", "a server's", "newer"],
)
def test_a_token_that_cannot_be_opened_is_refused(token, code):
    assert answered("resign", token=token)[1]["code"] == code


def test_a_search_first_pauses_for_its_files_and_says_whether_it_is_study():
    move = first_step("games", level="master", leader=1, rules={"transfer": True})
    study = first_step("puzzles", difficulty="easy")
    assert (move["study"], study["study"]) == (False, True)
    assert set(move["stages"]) - set(study["stages"]) == {"transfer"}
    assert {"engine", "standard"} <= set(study["stages"])


def test_a_fault_is_answered_and_logged(monkeypatch, capsys):
    monkeypatch.setattr(snapshot, "dump", lambda solo: 1 / 0)
    status, refusal = answered("games")
    assert (status, refusal["code"]) == (500, "server_fault")
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.slow
def test_warming_up_asks_for_its_games_weights_and_is_no_study():
    request = host.Request("warm-up", json.dumps({"transfer": True, "seats": 2}))
    pause = json.loads(request.step())
    assert ("transfer" in pause["stages"], pause["study"]) == (True, False)
    assert json.loads(request.step())["status"] == 200
