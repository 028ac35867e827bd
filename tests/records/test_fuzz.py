"""Whatever the input, a parser gives a clear error or something that it can write and reread."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Game, NotationError, RecordError
from durak.rules import format_position, parse_move, parse_position

SAMPLES = sorted((Path(__file__).parent.parent / "data" / "records").iterdir())
RECORDS = [path.read_text(encoding="utf-8") for path in SAMPLES]
PIECES = st.sampled_from(
    [*"0167TAКТcdhs♠\ufe0f/+>|:., \n\x00\ud800İſ²", "take", "done", " on ", "2:", "9" * 5000]
)
NOISE = st.lists(PIECES, max_size=3).map("".join) | st.text(max_size=3)
fuzz = settings(derandomize=True, max_examples=300, deadline=None)


@st.composite
def damaged(draw, texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(NOISE) + text[at + draw(st.integers(0, 4)) :]
    return text


def saved(text, encoding):
    return text.encode(encoding, "replace")


@fuzz
@given(
    damaged(RECORDS)
    | st.builds(saved, damaged(RECORDS), st.sampled_from(["utf-16", "utf-16-be", "cp1251"]))
    | st.binary()
)
def test_records(source):
    try:
        game = Game.from_record(source)
    except RecordError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 600
    else:
        assert Game.from_record(game.to_record()).state == game.state


@fuzz
@given(damaged(["7s | 8s 9c | 6h | h | 0", "6s Ac | 7s | | h | 1"]) | st.text())
def test_positions(text):
    try:
        state = parse_position(text)
    except NotationError as error:
        assert str(error).isprintable()
    else:
        assert parse_position(format_position(state)) == state


@fuzz
@given(damaged(["7s", "7c+7s", "9s/7s", ">7c+7d", "take"]) | st.text())
def test_moves(text):
    try:
        move = parse_move(text)
    except NotationError as error:
        assert str(error).isprintable()
    else:
        assert parse_move(str(move)) == move
