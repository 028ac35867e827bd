import base64

from durak import Game
from durak.records import MAX_RECORD_BYTES


def record(players=("Анна", "<b>Boris</b>")):
    game = Game.from_position("7s | 8s 9c | 6h | h | 0")
    for move in "7s", "8s/7s", "done":
        game.play(move)
    return game.to_record(players)


def test_a_replay_has_the_start_and_a_frame_for_each_move(api):
    replay = api.ask("replay", record=record())
    assert [frame["move"] for frame in replay["frames"]] == [None, "7s", "8s/7s", "done"]
    assert replay["frames"][0]["hands"] == [["7s"], ["8s", "9c"]]
    assert replay["frames"][2]["table"] == [{"attack": "7s", "defence": "8s"}]
    assert replay["frames"][3]["hands"] == [["6h"], ["9c"]]
    assert replay["outcome"] is None


def test_a_file_may_come_in_a_windows_encoding(api):
    file = base64.b64encode(record().encode("cp1251")).decode()
    replay = api.ask("replay", file=file)
    assert replay["players"] == ["Анна", "<b>Boris</b>"]
    assert replay["record"] == record()


def test_an_illegal_move_gets_its_line_and_the_rule_it_breaks(api):
    wrong = record().replace("8s/7s", "9c/7s")
    error = api.attempt("replay", record=wrong).json()
    assert error["code"] == "wrong_suit"
    assert "9c/7s" in wrong.splitlines()[error["line"] - 1]


def test_a_record_over_the_limit_is_refused(api):
    padded = record() + " " * MAX_RECORD_BYTES
    assert api.refusal("replay", record=padded) == (422, "record_too_long")
    assert api.refusal("games", start=padded) == (422, "record_too_long")


def test_a_replay_needs_exactly_one_source(api):
    assert api.refusal("replay") == (422, "bad_request")
    assert api.refusal("replay", record="a", file="YQ==") == (422, "bad_request")
