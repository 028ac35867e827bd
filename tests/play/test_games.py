"""The use cases of a game against computers, with no server."""

import subprocess
import sys

import pytest

from durak import DurakError, Game, Rules
from durak.play import coaching, computers, games, present, replays
from durak.rules import View, format_cards, open_attacks
from tests.support.api import check_described
from tests.support.games import LocalHost, run, scored_game, token
from tests.support.tables import LARGER_TABLES, play, random_game

TABLES = [Rules(), Rules(transfer=True), *LARGER_TABLES]


def seeded_game(rules, level="club", seed=3, **options):
    deal = format_cards(Game.new(seed, rules).start.deal)
    return run(games.new_game, level, rules, start=deal, **options)


def play_out(reply):
    replies = [reply]
    while not reply["ending"]:
        replies.append(reply := run(games.move, reply["token"], reply["view"]["legal_moves"][0]))
    return replies


def test_the_use_cases_load_only_the_standard_library():
    check = (
        "import sys; before = set(sys.modules)\n"
        "from durak.play import operations as o; list(map(o.operation_named, o.OPERATIONS))\n"
        "print({name.partition('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "{'durak'}"


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_whole_game_arrives_as_events_and_replays_from_its_record(rules):
    seat = rules.seats - 1
    *during, last = replies = play_out(seeded_game(rules, seat=seat))
    assert all(reply["view"]["to_move"] == seat for reply in during)
    replay = run(replays.replay, last["ending"]["record"])
    check_described("Reply", during[0], during[-1], last)
    check_described("Replay", replay)

    def public(events):
        return [e | {"cards": None} if e["type"] == "draw" else e for e in events]

    _, _, *events = [event for reply in replies for event in reply["events"]]
    assert public(events) == public(e for frame in replay["frames"] for e in frame["events"])
    assert events[-1] == {"type": "end", **replay["outcome"]}
    bouts = [event for event in events if event["type"] in ("discard", "pickup")]
    assert sum(event.get("ends_bout", False) for event in events) == len(bouts)
    went_out = [event["seat"] for event in events if event["type"] == "out"]
    assert last["view"]["out"][: len(went_out)] == went_out
    assert (replay["players"][seat], len(set(replay["players"]))) == ("Player", rules.seats)


def test_a_pass_does_not_end_the_bout_and_a_player_with_nothing_to_add_is_still_asked():
    reply = scored_game("Ac Kc | 7s Qd | 8s Ad | | h | 1", "7s 8s/7s done", rules={"seats": 3})
    assert (reply["view"]["legal_moves"], reply["view"]["defender"]) == (["done"], 2)
    assert run(games.move, reply["token"], "done")["events"][0]["ends_bout"]
    reply = scored_game("7s Kc | 8s Qd | 9c Ad | | h | 0", "7s 8s/7s", rules={"seats": 3})
    assert run(games.move, reply["token"], "done")["events"][:2] == [
        {"type": "done", "seat": 0, "ends_bout": False},
        {"type": "done", "seat": 2, "ends_bout": True},
    ]


def test_once_the_player_is_out_the_reply_runs_to_the_end():
    reply = scored_game("7s | 8s Qd Kd | 9c Ad 6c | | h | 0", "7s 8s/7s", rules={"seats": 3})
    reply = run(games.move, reply["token"], "done")
    assert {"type": "out", "seat": 0} in reply["events"]
    assert reply["ending"] and 0 not in reply["view"]["outcome"]["fools"]


def test_with_no_deck_the_card_that_names_trumps_is_shown():
    rules = Rules(seats=6)
    reply, last = seeded_game(rules), str(Game.new(3, rules).start.deal[-1])
    assert (reply["events"][0]["shown"], reply["events"][0]["face_up"]) == (last, None)
    assert reply["view"]["shown"] == last
    assert seeded_game(Rules())["view"]["shown"] is None


def test_each_search_is_a_job_of_its_own_that_holds_one_seats_view_and_nothing_else(monkeypatch):
    monkeypatch.setattr(computers, "SEARCHING", {"club"})
    rules, host = Rules(seats=4, teams=True), LocalHost()
    start = "| 7s 8c 9c | 6d 7d | 9s Jc 6h | | h | 1"
    reply = run(games.new_game, "club", rules, start=start, host=host)
    assert reply["ending"]
    assert {tuple(map(type, job.args)) for job in host.searches} == {(str, int, View)}
    views = [job.args[-1] for job in host.searches]
    assert all(view.to_move == view.seat and len(view.legal_moves) > 1 for view in views)
    assert len({view.seat for view in views}) == 3
    assert len({job.args[1] for job in host.searches}) == len(views)


def test_a_move_and_a_hint_are_for_the_players_seat_alone():
    out_of_turn = token(play("7s | 8s | | h | 0"), seat=1)
    with pytest.raises(DurakError, match="not your turn"):
        run(games.move, out_of_turn, "7s")
    with pytest.raises(DurakError, match="Seat 1 is not to move"):
        run(coaching.hint, out_of_turn)


def test_undo_is_of_the_players_move_whoever_is_to_move():
    game = play("7s 9d | 8s Kc | | h | 0", "7s 8s/7s")
    assert run(games.undo, token(game, seat=1))["view"]["history"] == ["7s"]


def test_undo_can_skip_forced_moves():
    first = scored_game("7s 9d | 8s Kc Kd | | h | 0")
    reply = run(games.move, run(games.move, first["token"], "7s")["token"], "done")
    assert (first["game"]["can_undo"], reply["game"]["can_undo"]) == (False, True)
    one_back = run(games.undo, reply["token"])
    assert (one_back["view"]["history"], one_back["game"]["can_undo"]) == (["7s", "8s/7s"], True)
    to_choice = run(games.undo, reply["token"], to_choice=True)
    assert (to_choice["view"], to_choice["game"]["can_undo"]) == (first["view"], False)


def test_with_only_forced_moves_made_there_is_no_choice_to_go_back_to():
    reply = run(games.move, scored_game("7s | 8s Kc | | h | 0")["token"], "7s")
    assert not reply["game"]["can_undo"]
    with pytest.raises(DurakError, match="no choice yet"):
        run(games.undo, reply["token"], to_choice=True)


def test_the_counter_can_be_asked_about_an_earlier_ply():
    game = play("7s 9d | 8s Kc | 6d 6h | h | 0", "7s 8s/7s done Kc")
    assert "8s" in run(coaching.count, token(game))["discard"]
    assert run(coaching.count, token(game), 2) == run(coaching.count, token(game.at(2)))
    assert "8s" not in run(coaching.count, token(game), 2)["discard"]
    with pytest.raises(DurakError, match="only 4 moves"):
        run(coaching.count, token(game), 5)


def test_names_go_into_the_record_and_there_must_be_one_for_each_seat():
    reply = run(games.new_game, "club", Rules(seats=3), names=["Я", "Вера", "Борис"])
    record = run(games.resign, reply["token"])["ending"]["record"]
    assert Game.from_record(record).players == ("Я", "Вера", "Борис")
    with pytest.raises(DurakError, match="Give 2 names"):
        run(games.new_game, names=["Я"])


@pytest.mark.parametrize("rules", [Rules(transfer=True), Rules(seats=4, transfer=True)], ids=str)
def test_every_one_card_move_is_either_legal_or_comes_with_the_referees_refusal(rules):
    for game in random_game(5, rules):
        if (seat := game.to_move) is None or game.ply > 40:
            break
        view = present.view(game, seat)
        meant = {"take", "done", *view["hand"]}
        if seat == view["defender"]:
            meant |= {f"{c}/{a}" for c in view["hand"] for a in open_attacks(game.state.table)}
            meant |= {f">{card}" for card in view["hand"]}
        assert set(view["move_refusals"]) == meant - set(view["legal_moves"])
        for move, why in view["move_refusals"].items():
            with pytest.raises(DurakError) as refused:
                game.play(move)
            assert why == {**why, "code": refused.value.code, **refused.value.details}


def test_a_show_is_an_event_and_its_refusals_are_sent():
    rules = Rules(transfer=True, show_trump=True)
    game = play("7s 9d 10d | 7h 7c 8d | | h | 0", "7s", transfer=True, show_trump=True)
    refused = present.view(game, 1)["move_refusals"]
    assert (refused["^7c"]["code"], "^7h" in refused) == ("show_not_trump", False)
    reply = run(games.new_game, "club", rules, start=game.to_record(), ply=1, seat=1)
    reply = run(games.move, reply["token"], "^7h")
    check_described("Reply", reply)
    assert reply["events"][0] == {"type": "show", "seat": 1, "card": "7h"}
    assert (reply["view"]["trump_shown"], reply["view"]["known"][1]) == (True, ["7h"])
    assert run(games.move, reply["token"], "done")["view"]["history"][:2] == ["7s", "^7h"]
