"""Two games that differ only in cards that the player cannot see get the same replies."""

import dataclasses
import json
import re

import pytest

from durak import Game, Rules, player
from durak.play import coaching, games, present, snapshot
from durak.play.solo import SoloGame
from tests.support.games import TOKENS, run
from tests.support.tables import LARGER_TABLES, reshuffled

TABLES = [Rules(), Rules(transfer=True), *LARGER_TABLES]
CARD = re.compile(r"\b(?:10|[2-9JQKA])[cdhs]\b")
SEAT = 1


def twins(rules, every):
    """At some of the player's turns: the tokens of a game, and of one with other hidden cards."""
    game, club, turns = Game.new(7, rules), player("club"), 0
    solo = SoloGame.begin(game, "club", seat=SEAT, scored=False)
    while game.to_move is not None:
        turns += game.to_move == SEAT
        if game.to_move == SEAT and turns % every == 1:
            twin = reshuffled(game, SEAT, seed=turns)
            if twin.state.hands != game.state.hands:
                pair = (dataclasses.replace(solo, game=each) for each in (game, twin))
                yield [TOKENS.seal(snapshot.dump(each)) for each in pair]
        game.play(club.choose(game.view(game.to_move)))


def shown(message):
    """All that the player can read of a message. Of a token, that is its length."""
    return message | {"token": len(message.get("token", ""))}


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_no_view_count_or_deal_depends_on_hidden_cards(rules):
    pairs = list(twins(rules, every=3))
    assert pairs
    for tokens in pairs:
        solos = [snapshot.read(TOKENS.unseal(token)).resume() for token in tokens]
        assert shown(run(games.first_reply, solos[0])) == shown(run(games.first_reply, solos[1]))
        assert run(coaching.count, tokens[0]) == run(coaching.count, tokens[1])
    one, other = (present.opening_events(solo.game, SEAT) for solo in solos)
    assert one == other


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_no_hint_depends_on_hidden_cards(rules):
    pairs = list(twins(rules, every=6))[:3]
    assert pairs
    for one, other in pairs:
        assert shown(run(coaching.hint, one)) == shown(run(coaching.hint, other))


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_no_reply_to_a_move_names_a_card_that_is_still_hidden_after_it(rules):
    """The computers answer from their own cards, so these replies cannot be the same."""
    reply = run(games.first_reply, SoloGame.begin(Game.new(7, rules), "club", scored=True))
    while not reply["ending"]:
        solo = snapshot.read(TOKENS.unseal(reply["token"])).resume()
        text = json.dumps(shown(reply))
        assert set(CARD.findall(text)).isdisjoint(map(str, solo.game.view(0).unseen))
        assert solo.salt not in text
        reply = run(games.move, reply["token"], reply["view"]["legal_moves"][0])
