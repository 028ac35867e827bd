"""No message gives a seat more than its view, an onlooker any hand, or the link alone any card."""

import dataclasses
import itertools
import re

import pytest

from durak import Rules
from durak.play import present as game_present
from durak.play.answers import to_json
from durak.play.room import present, turns
from tests.rooms.table import Table, who
from tests.support.tables import LARGER_TABLES, reshuffled

TABLES = [Rules(), *LARGER_TABLES[2::2]]
CARD = re.compile(r"\b(?:10|[2-9JQKA])[cdhs]\b")


def dealt(rules, people):
    """With one more person, Late, who has no seat."""
    table = Table(people, clock=30, rules=rules).start()
    table.sit("Late")
    return table


def names_a_hidden_card(table, name):
    state = table.room.current.game.state
    hidden = {*state.deck[:-1], *itertools.chain(*state.hands)} - {*itertools.chain(*state.known)}
    return set(CARD.findall(to_json(table.seen(name)))) & set(map(str, hidden))


def after_its_last_move(room, game):
    """The room as if this game's last move had just been made in it."""
    before = game.at(game.ply - 1)
    twin = dataclasses.replace(room, current=dataclasses.replace(room.current, game=before))
    twin.begin_update()
    turns.move(twin, twin.person(game.last.seat), 0, move=str(game.last.move), ply=before.ply)
    return twin


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_an_update_is_the_same_wherever_the_hidden_cards_lie(rules):
    table, compared = dealt(rules, rules.seats), 0
    while table.room.current.game.ply < 60 and not table.move().room.over:
        game = table.room.current.game
        seat = game.ply % rules.seats
        twin = reshuffled(game, seat, seed=game.ply)
        one, other = (after_its_last_move(table.room, each) for each in (game, twin))
        for viewer in (who(table.room, each) for each in (seat, "Late", None)):
            assert present.update(one, viewer, continues=True) == present.update(
                other, viewer, continues=True
            )
        compared += twin.state.hands != game.state.hands
    assert compared > 5


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_no_update_names_a_hidden_card_or_a_secret(rules):
    table = dealt(rules, 2)
    current = table.room.current
    secrets = [current.salt, str(current.seed), table.room.key_salt, *map(table.key_hash, (0, 1))]
    while not table.room.over:
        for seat in 0, 1:
            update, game = table.seen(seat), table.room.current.game
            assert update["view"] == game_present.view(game, seat)
            text = to_json(update)
            assert set(CARD.findall(text)).isdisjoint(map(str, game.view(seat).unseen))
            assert not any(secret in text for secret in secrets)
        assert not names_a_hidden_card(table, "Late")
        assert not CARD.search(to_json(table.seen(None)))
        table.move()
    assert not CARD.search(to_json(table.seen(None)))


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_those_who_wait_see_no_hand_from_the_deal_on_even_in_the_seat_that_they_had(rules):
    table = Table(rules.seats + 2, rules=rules).start()
    for _ in range(2):
        waiting = [person["name"] for person in table.seen()["waiting"]]
        assert len(waiting) == 2 and table.seen(waiting[0])["events"][0]["type"] == "deal"
        while table.room.current.game.ply < 40 and not table.room.over:
            for name in waiting:
                assert not names_a_hidden_card(table, name)
                assert table.seen(name)["view"]["table"] == table.seen(0)["view"]["table"]
            table.move()
        table.play_out().again()
