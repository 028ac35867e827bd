from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Game, Outcome, Rules, player
from durak.records import looks_like_record

SAMPLES = Path(__file__).parent.parent / "data" / "records"


@pytest.mark.parametrize(
    ("name", "moves", "outcome", "players", "rules"),
    [
        ("v1-deal", 60, Outcome(1), ("Anna", "Club"), Rules()),
        (
            "v1-house-rules",
            49,
            Outcome(0),
            ("Анна", "Борис"),
            Rules(transfer=True, first_bout_five=True),
        ),
        ("v1-position", 3, Outcome(None), ("", ""), Rules()),
        ("v1-resigned", 8, Outcome(0, "resignation"), ("You", "Master"), Rules()),
        ("v1-unfinished", 1, None, ("", ""), Rules()),
    ],
)
def test_version_1_still_opens_whole(name, moves, outcome, players, rules):
    text = (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")
    game = Game.from_record(text)
    assert (len(game.history), game.outcome) == (moves, outcome)
    assert (game.players, game.rules) == (players, rules)
    assert game.to_record() == text.replace("record 1", "record 3")


@pytest.mark.parametrize("seed", range(36))
def test_any_game_comes_back_the_same(seed):
    rules = Rules(transfer=bool(seed & 1), first_bout_five=bool(seed & 2))
    game = Game.new(seed, rules, leader=[None, 0, 1][seed % 3])
    chance = player("random", seed)
    while game.to_move is not None and len(game.history) < seed * 6:
        game.play(chance.choose(game.view(game.to_move)))
    if game.outcome is None and seed % 5 < 2:
        game.resign(seed % 5)
    copy = Game.from_record(game.to_record())
    assert (copy.start, copy.state, copy.view(0)) == (game.start, game.state, game.view(0))


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("O'Neil, Jr.", "O'Neil, Jr."),
        ('Ivan "Ace"', 'Ivan "Ace"'),
        ("<b>[red]José 👩‍💻", "<b>[red]José 👩‍💻"),
        ("", ""),
        ("A\nResult: draw", "A Result: draw"),
        ("\x1b[2J\u202eAnna\x9b", "Anna"),
        ('A", "B', "A, B"),
    ],
)
def test_a_name_is_only_ever_a_name(name, kept):
    text = Game.new(1).to_record((name, "Club"))
    assert Game.from_record(text).players == (kept, "Club")


NAMES = st.text("\"'«», ;vs.\n`a", max_size=8) | st.text(max_size=8)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(NAMES, NAMES)
def test_no_names_spoil_a_record(first, second):
    game = Game.from_position("7s | 8s | | h | 0")
    assert Game.from_record(game.to_record((first, second))).state == game.state


def test_a_record_is_told_from_a_position():
    assert looks_like_record(Game.new(1).to_record().upper())
    assert not looks_like_record("7s | 8s | | h | 0")
