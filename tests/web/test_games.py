import dataclasses
import hashlib
import json
import re

import pytest

from durak import Game, Rules
from durak.rules import PACK, format_cards

DEAL = format_cards(PACK)
CARD = re.compile(r"\b(?:10|[6-9JQKA])[cdhs]\b")


def kinds(reply):
    return [event["type"] for event in reply["events"]]


def test_a_new_game_needs_no_body_and_is_a_scored_club_game(api):
    reply = api.post("api/games").json()
    assert kinds(reply)[:2] == ["deal", "lead"]
    assert reply["view"]["seat"] == 0
    assert reply["view"]["legal_moves"]
    assert reply["view"]["rules"] == dataclasses.asdict(Rules())
    assert (reply["game"]["level"], reply["game"]["scored"]) == ("club", True)


def test_a_bout_arrives_as_ordered_events_with_the_attacker_drawing_first(api):
    reply = api.ask("games", start="7s Ac | 8s Kc | 6d 6h | h | 0")
    reply = api.move(api.move(reply, "7s"), "done")
    assert reply["events"][:4] == [
        {"type": "done", "seat": 0, "ends_bout": True},
        {"type": "discard", "cards": ["7s", "8s"]},
        {"type": "draw", "seat": 0, "count": 2, "cards": ["6d", "6h"]},
        {"type": "attack", "seat": 1, "cards": ["Kc"]},
    ]


@pytest.mark.parametrize("transfer", [False, True])
def test_no_reply_names_a_card_that_the_player_has_not_seen(api, transfer):
    *during, last = api.play_out(api.ask("games", rules={"transfer": transfer}))
    deal, salt = last["ending"]["deal"], last["ending"]["salt"]
    game = Game(Game.from_record(last["ending"]["record"]).start)
    seen = {*deal.split()[:6], deal.split()[-1]}
    for reply in during:
        for move in reply["view"]["history"][len(game.history) :]:
            game.play(move)
            seen |= {*CARD.findall(move), *map(str, game.state.hands[0])}
        text = json.dumps(reply | {"token": None})
        assert set(CARD.findall(text)) <= seen
        assert salt not in text


def test_the_ending_opens_the_commitment_made_at_the_deal(api):
    first = api.ask("games")
    ending = api.ask("resign", token=first["token"])["ending"]
    promise = f"{ending['salt']}:{ending['deal']}".encode()
    assert hashlib.sha256(promise).hexdigest() == first["game"]["commitment"]
    assert sorted(ending["deal"].split()[:6]) == sorted(first["events"][0]["hand"])


@pytest.mark.parametrize("level", ["beginner", "club", "expert", "master"])
def test_the_same_token_and_move_get_the_same_events(api, level):
    reply = api.ask("games", level=level, leader=0)
    for _ in range(3):
        again, reply = api.move(reply), api.move(reply)
        assert again | {"token": None} == reply | {"token": None}
    assert reply["game"]["level"] == level


@pytest.mark.parametrize(("seats", "fool", "leader"), [(2, 0, 1), (2, 1, 0), (4, 0, 3), (4, 2, 1)])
def test_the_last_fool_defends_first(api, seats, fool, leader):
    lead = api.ask("games", rules={"seats": seats}, last_fool=fool)["events"][1]
    assert lead == {"type": "lead", "seat": leader, "reason": "chosen"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"last_fool": 2}, "A seat is 0 or 1"),
        ({"last_fool": 0, "leader": 1}, "last_fool"),
        ({"last_fool": 0, "start": "7s | 8s | | h | 0"}, "last_fool"),
    ],
)
def test_a_last_fool_that_cannot_be_honoured_is_refused(api, body, cause):
    response = api.post("api/games", json=body)
    assert response.is_client_error
    assert cause in response.json()["message"]


def test_the_chosen_leader_leads_and_the_record_keeps_it(api):
    reply = api.ask("games", leader=1)
    assert reply["events"][1] == {"type": "lead", "seat": 1, "reason": "chosen"}
    record = api.ask("resign", token=reply["token"])["ending"]["record"]
    assert api.ask("replay", record=record)["leader"] == 1


def test_a_transfer_turns_the_attack_round(api):
    reply = api.ask("games", start="7c Ad | 7s Ks Kc | | h | 1", rules={"transfer": True})
    reply = api.move(reply, ">7c")
    assert reply["events"][0] == {"type": "transfer", "seat": 0, "cards": ["7c"]}
    assert reply["view"]["attacker"] == 0


def test_each_unplayable_card_comes_with_its_reason(api):
    view = api.ask("games", start="6s 9c As | 7s | | h | 1")["view"]
    assert view["legal_moves"] == ["As/7s", "take"]
    codes = {card: why["code"] for card, why in view["refusals"].items()}
    assert codes == {"6s": "too_low", "9c": "wrong_suit"}
    assert view["refusals"]["6s"]["attack"] == "7s"


def test_a_record_can_be_played_again_from_either_seat_and_is_not_scored(api):
    played = api.play_out(api.ask("games", start=DEAL, rules={"first_bout_five": True}))
    again = api.ask("games", start=played[-1]["ending"]["record"], ply=0, seat=1)
    assert again["events"][0]["hand"] == DEAL.split()[6:12]
    assert again["view"]["rules"]["first_bout_five"]
    assert (again["game"]["scored"], again["game"]["commitment"]) == (False, None)


def test_a_record_can_be_played_on_from_the_middle(api):
    played = api.play_out(api.ask("games", start=DEAL))
    middle = played[3]["view"]
    again = api.ask("games", start=played[-1]["ending"]["record"], ply=len(middle["history"]))
    assert (again["view"], again["events"]) == (middle, [])


def test_resigning_makes_the_player_the_fool_once(api):
    reply = api.ask("resign", token=api.ask("games")["token"])
    assert reply["events"] == [
        {"type": "end", "fool": 0, "fools": [0], "drawn": [], "reason": "resignation"}
        | {"epaulettes": 0, "epaulettes_on": None}
    ]
    for route in "resign", "take-back":
        assert api.refusal(route, token=reply["token"]) == (409, "game_over")
    assert api.refusal("moves", token=reply["token"], move="take") == (409, "game_over")


def test_taking_back_restores_the_view_and_marks_the_game_for_good(api):
    first = api.ask("games")
    assert api.refusal("take-back", token=first["token"]) == (409, "nothing_to_take_back")
    back = api.ask("take-back", token=api.move(first)["token"])
    assert back["view"] == first["view"]
    assert api.move(back)["game"] == api.move(first)["game"] | {"assisted": True}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"level": "wizard"}, "bad_request"),
        ({"rules": {"tranfser": True}}, "bad_request"),
        ({"seat": 1}, "bad_request"),
        ({"start": "7s 8s"}, "deal_size"),
        ({"start": "7s | 7s | | h | 0"}, "dealt_twice"),
        ({"start": DEAL, "ply": 1}, "bad_ply"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(api, body, code):
    assert api.refusal("games", **body) == (422, code)


@pytest.mark.parametrize(
    ("move", "code"), [("8s", "not_in_hand"), ("done", "must_lead"), ("", "bad_move")]
)
def test_a_bad_move_is_refused_with_its_cause(api, move, code):
    token = api.ask("games", start="7s | 8s | | h | 0")["token"]
    assert api.refusal("moves", token=token, move=move) == (422, code)


@pytest.mark.parametrize("spoil", [lambda t: t[:-8], lambda t: "", lambda t: "дурак"])
def test_a_damaged_token_is_refused(api, spoil):
    token = spoil(api.ask("games")["token"])
    assert api.refusal("moves", token=token, move="take") == (410, "game_gone")
