"""The deal of the day is the same everywhere, and Master's game with it shows no new card."""

import json
from datetime import date, timedelta

import pytest

from durak import DurakError, Game, player
from durak.play import daily, games, snapshot
from durak.play.host import Priority
from tests.play.test_hidden_cards import CARD
from tests.support.api import check_described
from tests.support.games import TOKENS, LocalHost, run

MONDAY = date(2027, 1, 4)
# Changing this gives people on different releases different deals.
MONDAYS_DEAL = (
    "6h Qc Qd 9h Ac Kh 6d 8d Jc 7c Qs 9c 9s 8h Jh 10h Ah 6c "
    "Ad Qh 10d Kc 10s 10c Kd 7h 7d 9d Jd Js Ks 7s 8s 8c 6s As"
)


def solo_of(reply):
    return snapshot.read(TOKENS.unseal(reply["token"])).resume()


def given_up(day):
    return run(games.resign, run(daily.deal, day)["token"])["ending"]


def played_out(day):
    reply, club = run(daily.deal, day), player("club")
    while not reply["ending"]:
        reply = run(games.move, reply["token"], str(club.choose(solo_of(reply).game.view(0))))
    return reply


def test_a_days_cards_are_frozen_and_no_other_day_has_them():
    assert given_up(MONDAY)["deal"] == MONDAYS_DEAL
    mondays = [MONDAY + timedelta(weeks=week) for week in range(20)]
    assert len({given_up(day)["deal"] for day in mondays}) == 20


def test_the_same_moves_get_the_same_replies_in_a_game_of_ones_own():
    one, other = played_out(MONDAY), played_out(MONDAY)
    assert one["ending"]["record"] == other["ending"]["record"]
    assert one["game"]["id"] != other["game"]["id"]
    expected = {"daily": "2027-01-04", "level": "beginner", "scored": True, "assisted": False}
    assert expected.items() <= one["game"].items()


def test_a_second_try_is_assisted_and_an_ordinary_game_has_no_date():
    assert run(daily.deal, MONDAY, again=True)["game"]["assisted"]
    assert run(games.new_game)["game"]["daily"] is None


def test_the_deal_names_no_hidden_card():
    reply = run(daily.deal, MONDAY)
    check_described("Reply", reply)
    named = set(CARD.findall(json.dumps(reply | {"token": ""})))
    assert len(named) >= 7
    assert named.isdisjoint(map(str, solo_of(reply).game.view(0).unseen))


def test_masters_game_is_only_for_one_who_has_that_days_cards():
    for record in given_up(MONDAY + timedelta(1))["record"], Game.new(1).to_record():
        with pytest.raises(DurakError, match="'record' is not of that day's deal"):
            run(daily.masters_game, MONDAY, record)


@pytest.mark.slow
def test_master_plays_the_same_cards_from_the_same_seat_and_keeps_no_move_waiting():
    class Studying(LocalHost):
        async def search(self, job, rules, priority):
            assert priority is Priority.STUDY
            return await super().search(job, rules, priority)

    host = Studying()
    found = run(daily.masters_game, MONDAY, given_up(MONDAY)["record"], host=host)
    check_described("MastersGame", found)
    game = Game.from_record(found["record"])
    assert (" ".join(map(str, game.start.deal)), game.players) == (
        MONDAYS_DEAL,
        ("Master", "Beginner"),
    )
    assert found["outcome"]["fool"] == game.outcome.fool
    assert found["hand_sizes"] == [len(hand) for hand in game.state.hands]
    assert len(host.searches) > host.cost > 1
    assert found == run(daily.masters_game, MONDAY, played_out(MONDAY)["ending"]["record"])
