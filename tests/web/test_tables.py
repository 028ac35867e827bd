"""The routes at tables other than head to head."""

import psutil
import pytest

from tests.support.api import Api

SIX = {"seats": 6, "pack": 52, "transfer": True, "first_bout_no_transfer": True}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"rules": {"seats": 7}}, "bad_seats"),
        ({"rules": {"pack": 40}}, "bad_pack"),
        ({"rules": {"seats": 5, "pack": 24}}, "pack_too_small"),
        ({"rules": {"seats": 3, "teams": True}}, "teams_need_four"),
        ({"rules": {"seats": 3}, "leader": 3}, "bad_seat"),
        ({"start": "7s | 8s | | h | 0", "seat": 2}, "bad_seat"),
        ({"rules": {"seats": 3}, "names": ["a", "b"]}, "bad_names"),
        ({"names": ["a", "b" * 41]}, "bad_request"),
        ({"names": ["a", "\ud800"]}, "bad_request"),
    ],
    ids=ascii,
)
def test_a_table_that_cannot_be_dealt_is_refused_with_its_reason(api, body, code):
    assert api.refusal("games", **body) == (422, code)


def test_a_game_of_six_is_played_counted_undone_and_replayed(api):
    first = api.ask("games", rules=SIX, leader=5, names=list("abcdef"))
    assert first["view"]["rules"].items() >= SIX.items()
    assert first["events"][1] == {"type": "lead", "seat": 5, "reason": "chosen"}
    assert len(api.ask("counter", token=first["token"])["known_by_seat"]) == 6
    assert api.ask("take-back", token=api.move(first)["token"])["view"] == first["view"]
    last = api.play_out(first)[-1]
    replay = api.ask("replay", record=last["ending"]["record"])
    assert (replay["players"], replay["outcome"]) == (list("abcdef"), last["view"]["outcome"])
    again = api.ask("games", start=last["ending"]["record"], ply=0, seat=5)
    assert again["events"][0]["hand"] == replay["frames"][0]["hands"][5]


def test_resigning_makes_fools_of_a_whole_team(api):
    reply = api.ask("games", rules={"seats": 4, "teams": True})
    assert api.ask("resign", token=reply["token"])["view"]["outcome"]["fools"] == [0, 2]


def test_puzzles_are_not_for_five_seats(api):
    assert api.refusal("puzzles", difficulty="easy", rules={"seats": 5}) == (422, "no_puzzles")


def test_the_general_search_is_loaded_when_first_needed_and_then_serves_every_route(start_server):
    """With room for few costly requests, since a reply of many searches counts as one."""
    server = start_server(env={"DURAK_COSTLY_PER_MINUTE": "8"})
    with Api(server.url) as api:
        api.play_out(api.ask("games", rules={"seats": 3}))
        assert psutil.Process(server.process.pid).children() == []
        body = {"level": "master", "rules": {"seats": 4}, "leader": 1}
        assert api.post("api/games", json=body).json()["code"] == "engine_warming"
        reply = api.ask("games", **body)
        assert api.ask("hint", token=reply["token"])["move"] in reply["view"]["legal_moves"]

        start = "| 6s 7d 9c Kh | 8s 8d Jc Ah | 10s Qd Qc 6h | 7s 7c Ks 9h | h | 1"
        watched = api.ask("games", level="master", rules={"seats": 4}, start=start)
        assert len(watched["view"]["history"]) > 20
        record = watched["ending"]["record"]
        best = api.ask("review", record=record, seat=1)["decisions"][0]["best"]
        assert api.ask("review/retry", record=record, ply=0, move=best)["loss"] == 0
        api.wait_for_engine()
        # The one search process has served both kinds of table. The other child is its guard.
        assert len(psutil.Process(server.process.pid).children()) == 2
