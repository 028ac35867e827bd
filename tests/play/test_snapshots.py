import base64
import json
from pathlib import Path

import pytest

from durak import DurakError, Game, Rules
from durak.play import games, letters, snapshot
from durak.play.fields import MAX_NAME_LENGTH
from durak.play.solo import SoloGame
from durak.rules import FULL_PACK, PACK, Transfer
from durak.web.guard import MAX_BODY_BYTES
from durak.web.tokens import Tokens
from tests.support.games import TOKENS, LocalHost, run, token
from tests.support.tables import LARGER_TABLES, RULE_SETS, random_game, reshuffled

DATA = Path(__file__).parents[1] / "data"
LONG = (DATA / "long" / "long-no-deck.txt").read_text()


def solo(game):
    return SoloGame.begin(game, "club", scored=True)


def restored(live):
    return snapshot.read(snapshot.dump(live)).resume()


def everything(game):
    views = [game.view(seat) for seat in range(game.rules.seats)]
    return game.start, game.state, game.checkpoint, views, game.outcome and game.outcome.fools


@pytest.mark.parametrize("rules", RULE_SETS + LARGER_TABLES, ids=str)
def test_a_snapshot_restores_the_positions_of_a_game(rules):
    live = solo(Game.new(1, rules))
    for live.game in random_game(1, rules):
        if live.game.ply % 5 == 0 or live.game.outcome:
            loaded = restored(live)
            assert everything(loaded.game) == everything(live.game)
            loaded.game = live.game
            assert loaded == live


def test_a_snapshot_keeps_a_resignation_and_the_names():
    live = SoloGame.begin(Game.new(1, Rules(seats=4, teams=True)), "club", scored=True)
    live.names = ["Анна", '"B"', "\ud800", ""]
    live.game.resign(2)
    loaded = restored(live)
    assert (loaded.game.outcome.fools, loaded.names) == ((0, 2), live.names)


def test_the_card_letters_are_frozen():
    assert letters.write_cards(PACK) == "0123456789abcdefghijklmnopqrstuvwxyz"
    assert letters.write_cards(FULL_PACK[:16]) == "ABCDEFGHIJKLMNOP"
    assert letters.read_cards(letters.write_cards(FULL_PACK)) == FULL_PACK


def test_a_token_shows_nothing_of_what_it_holds():
    live = solo(Game.new(1))
    assert live.salt.encode() in snapshot.dump(live)
    assert live.salt.encode() not in base64.urlsafe_b64decode(TOKENS.seal(snapshot.dump(live)))


@pytest.mark.parametrize("rules", [Rules(), *LARGER_TABLES], ids=str)
def test_a_snapshots_length_tells_no_hidden_card(rules):
    live, differed = solo(Game.new(2, rules)), False
    for game in random_game(2, rules):
        if game.ply in (0, 10, 30):
            twins = [game, *(reshuffled(game, 0, seed) for seed in range(4))]
            dumps = {snapshot.dump(live) for live.game in twins}
            differed |= len(dumps) > 1
            assert len(set(map(len, dumps))) == 1
    assert differed


def test_the_same_deal_gets_unrelated_random_numbers_for_the_computers():
    assert len({solo(Game.new(1)).seed for _ in range(5)}) > 1


def test_a_token_from_a_newer_server_says_so():
    with pytest.raises(DurakError, match="newer version"):
        snapshot.read(bytes([snapshot.VERSION + 1]) + b"anything")


@pytest.mark.parametrize("version", range(1, snapshot.VERSION + 1))
def test_tokens_of_every_version_still_open(version):
    frozen = json.loads((DATA / "tokens" / f"v{version}.json").read_text(encoding="utf-8"))
    for sample in frozen["samples"]:
        plain = Tokens([frozen["key"]]).unseal(sample["token"])
        opened = snapshot.read(plain).resume()
        assert plain[0] == version
        assert {name: getattr(opened, name) for name in sample["game"]} == sample["game"]
        recorded = Game.from_record(sample["record"])
        assert opened.game.to_record() == recorded.to_record()
        assert everything(opened.game) == everything(recorded)


def test_the_longest_game_has_a_token_that_fits_in_a_request():
    """Made of the longest move over and over, which no real game can be."""
    game = Game.new(1, Rules(seats=6, pack=52))
    history = [Transfer(FULL_PACK[:4])] * snapshot.MAX_MOVES
    checkpoint = game.checkpoint._replace(ply=len(history))
    longest = solo(game)
    longest.game = Game.resume(game.start, checkpoint, history, [5] * len(history))
    longest.names = ["🂡" * MAX_NAME_LENGTH] * 6
    body = {"token": TOKENS.seal(snapshot.dump(longest)), "move": "🂡" * 40}
    assert len(json.dumps(body)) <= MAX_BODY_BYTES


@pytest.mark.slow
def test_a_practice_game_from_a_long_record_goes_on_and_is_resumed_by_the_host():
    reply = run(games.new_game, start=LONG, ply=Game.from_record(LONG).ply - 9)
    assert len(reply["token"]) < MAX_BODY_BYTES / 2
    host = LocalHost()
    after = run(games.move, reply["token"], reply["view"]["legal_moves"][0], host=host)
    assert len(after["view"]["history"]) > len(reply["view"]["history"]) > 5000
    assert len(host.replays) == 1


def test_at_the_limit_a_game_takes_no_more_moves_but_can_be_undone_or_resigned(monkeypatch):
    reply = run(games.move, token(Game.from_position("6c 8d | 7c 9d | | h | 0")), "6c")
    monkeypatch.setattr(snapshot, "MAX_MOVES", len(reply["view"]["history"]))
    with pytest.raises(DurakError, match=f"at most {snapshot.MAX_MOVES} moves"):
        run(games.move, reply["token"], "done")
    assert run(games.undo, reply["token"])["view"]["history"] == []
    assert run(games.resign, reply["token"])["ending"]
