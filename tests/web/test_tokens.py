import base64
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Game, Rules, player
from durak.web import snapshot, wire
from durak.web.errors import ApiError
from durak.web.sitting import Sitting
from durak.web.tokens import Tokens

SAMPLES = Path(__file__).parents[1] / "data" / "tokens"


def sitting(seed=1, rules=None):
    return Sitting.begin(Game.new(seed, rules), "club", scored=True)


@settings(max_examples=20)
@given(
    st.integers(0, 10**6), st.builds(Rules, transfer=st.booleans(), first_bout_five=st.booleans())
)
def test_a_snapshot_restores_every_position_of_a_game(seed, rules):
    live, chance = sitting(seed, rules), player("random", seed)
    while live.game.to_move is not None:
        live.game.play(chance.choose(live.game.view(live.game.to_move)))
        loaded = snapshot.load(snapshot.dump(live))
        assert vars(loaded.game) == vars(live.game)
        loaded.game = live.game
        assert loaded == live


def test_a_token_shows_nothing_of_what_it_holds():
    live = sitting()
    assert live.salt.encode() in snapshot.dump(live)
    assert live.salt.encode() not in base64.urlsafe_b64decode(Tokens(["key"]).seal(live))


def test_the_same_deal_gets_unrelated_random_numbers_for_the_computer():
    assert len({sitting(seed=1).seed for _ in range(5)}) > 1


def test_a_token_from_a_newer_server_says_so():
    with pytest.raises(ApiError, match="newer version"):
        snapshot.load(bytes([snapshot.VERSION + 1]) + b"anything")


@pytest.mark.parametrize("version", range(1, snapshot.VERSION + 1))
def test_tokens_of_every_version_still_open(version):
    frozen = json.loads((SAMPLES / f"v{version}.json").read_text())
    for sample in frozen["samples"]:
        opened = Tokens([frozen["key"]]).open(sample["token"])
        assert wire.game_info(opened).items() >= sample["game"].items()
        assert opened.game.to_record() == sample["record"]
        assert opened.game.state == Game.from_record(sample["record"]).state
