import pickle
import re
import textwrap
from pathlib import Path

import pytest

from durak import Game, RecordError
from durak.records import MAX_RECORD_BYTES

SAMPLES = Path(__file__).parent.parent / "data" / "records"
RECORD = (SAMPLES / "v1-house-rules.txt").read_text(encoding="utf-8")
POSITION = (SAMPLES / "v1-position.txt").read_text(encoding="utf-8")


def respell(ranks=None, suits=None):
    def card(match):
        return (ranks or {}).get(match[1], match[1]) + (suits or {}).get(match[2], match[2])

    return re.sub(r"\b(10|[6-9JQKA])([cdhs])\b", card, RECORD)


RUSSIAN = {"J": "В", "Q": "Д", "K": "К", "A": "Т"}
SIGNS = dict(zip("cdhs", "♣♦♥♠", strict=True))
FORGIVEN = {
    "T for ten": respell({"10": "T"}),
    "suit signs": respell(suits=SIGNS),
    "emoji": respell(suits={suit: sign + "\ufe0f" for suit, sign in SIGNS.items()}),
    "a space before the sign": respell(suits={suit: " " + sign for suit, sign in SIGNS.items()}),
    "Russian ranks": respell(RUSSIAN, SIGNS),
    "Cyrillic look-alikes": respell({"A": "А"}, {"c": "с"}),
    "Russian words": RECORD.replace("take", "Беру").replace("done", "бито"),
    "a byte-order mark": "\ufeff" + RECORD,
    "UTF-8 with a mark": RECORD.encode("utf-8-sig"),
    "UTF-16": RECORD.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 LE, no mark": RECORD.encode("utf-16-le"),
    "UTF-16 BE, no mark": RECORD.encode("utf-16-be"),
    "UTF-32": RECORD.encode("utf-32"),
    "Windows-1251": respell(RUSSIAN).encode("cp1251"),
    "Windows line ends": RECORD.replace("\n", "\r\n"),
    "old Mac line ends": RECORD.replace("\n", "\r"),
    "blank lines": "\n" + RECORD.replace("\n", "\n \n"),
    "no-break spaces": RECORD.replace(" ", "\xa0"),
    "tabs": RECORD.replace(" ", "\t "),
    "zero-width spaces": RECORD.replace("/", "/\u200b"),
    "curly quotes": re.sub('"(.*?)"', r"“\1”", RECORD),
    "guillemets": re.sub('"(.*?)"', r"«\1»", RECORD),
    "no quotes": RECORD.replace('"', ""),
    "a title": "Friday: my best Durak record\n1. game\n" + RECORD,
    "a signature": RECORD + "Take care!\nSent from my phone\n12:30",
    "colour codes": RECORD.replace("Deal", "\x1b[32mDeal\x1b[0m"),
    "a code fence": f"```{RECORD.strip()}```",
    "a quoted mail": textwrap.indent(RECORD, "> "),
    "wrapped lines": "\n".join(textwrap.fill(line, 34) for line in RECORD.splitlines()),
    "spaces in moves": RECORD.replace("/", " / ").replace("+", " + ").replace(">", "> "),
    "commas": RECORD.replace(" done", ", done."),
    "no bout numbers": re.sub(r"(?m)^\d+\. ", "", RECORD),
    "no result": RECORD[: RECORD.index("Result")],
    "rules in words": RECORD.replace(", first_bout_five", " and first bout five"),
}


@pytest.mark.parametrize("name", FORGIVEN)
def test_reading_forgives(name):
    assert Game.from_record(FORGIVEN[name]).to_record() == RECORD


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("text", [RECORD, POSITION, respell(RUSSIAN)])
def test_any_letter_case(text, case):
    assert Game.from_record(case(text)).state == Game.from_record(text).state


def test_a_western_name_is_not_read_as_russian():
    data = Game.new(1).to_record(("José", "Müller")).encode("cp1252")
    assert Game.from_record(data).players == ("José", "Müller")


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "cause"),
    [
        ("Durak record 1", "", None, "record_header", "not a Durak record"),
        ("record 1", "record 2", 1, "record_version", "version 2"),
        ("Rules: transfer", "Rules: jokers", 2, "record_rules", "'jokers'"),
        ("Rules: transfer", "Rules: standard, transfer", 2, "record_rules", "'standard'"),
        ("Rules:", "Rulez:", 2, "record_field", "Rulez"),
        (', "Борис"', "", 3, "record_players", "two players"),
        ("Deal: Qh", "Deal: 8c", 4, "dealt_twice", "8c is dealt twice"),
        ("Deal: Qh", "Deal: 5h", 4, "bad_card", "'5h'"),
        ("Deal: Qh", "Deal:", 4, "deal_size", "35"),
        ("Leader: seat 1", "Leader: seat 2", 5, "record_leader", "seat 2"),
        ("Leader: seat 1", "Leader: seat 1 (lowest trump)", 5, "record_leader", "does not fit"),
        ("Leader: seat 1", "Rules: standard", 5, "record_repeated", "Rules"),
        ("Leader: seat 1", "Position: 7s | 8s | | h | 0", 5, "record_repeated", "Position"),
        ("Qh/8h", "Qh-8h", 6, "bad_move", "'Qh-8h'"),
        ("8d+8h", "8d+" * 99 + "8h", 6, "bad_move", "…' is not a move"),
        ("Qh/8h", "As/8h", 6, "wrong_suit", "Cannot play As/8h"),
        ("transfer, ", "", 7, "transfer_off", "not allowed"),
        ("4. 6s 9s/6s done\n", "", 9, "record_bout", "bout 4"),
        ("11. Ac take done", "11. Ac take done 7s", 16, "game_over", "over"),
        ("11. Ac take done\n", "", 16, "record_mismatch", "'unfinished'"),
        ("seat 0 is the fool", "seat 1 is the fool", 17, "record_mismatch", "seat 0 is the fool"),
        ("seat 0 is the fool", "seat 0 resigned", 17, "record_mismatch", "seat 0 is the fool"),
        ("seat 0 is the fool", "1-0", 17, "record_result", "'1-0'"),
        ("is the fool\n", "is the fool\n" + POSITION, 18, "record_several", "second record"),
    ],
)
def test_a_fault_gets_its_line_and_cause(old, new, line, code, cause):
    with pytest.raises(RecordError, match=re.escape(cause)) as caught:
        Game.from_record(RECORD.replace(old, new))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.code) == (line, code)
    assert str(error).startswith(f"Line {line}: ") == (line is not None)


def test_a_latin_t_is_never_taken_for_the_ace():
    with pytest.raises(RecordError, match="10s is dealt twice"):
        Game.from_record(respell({"A": "T"}))


def test_a_record_needs_its_cards():
    with pytest.raises(RecordError, match="Deal or a Position"):
        Game.from_record("Durak record 1\nResult: draw")


def test_broken_bytes_are_named_as_such():
    with pytest.raises(RecordError, match="not text"):
        Game.from_record(RECORD.encode("utf-16")[:-1])


@pytest.mark.parametrize("record", [POSITION, POSITION.encode()])
def test_the_size_limit_is_exact(record):
    assert Game.from_record(record.ljust(MAX_RECORD_BYTES)).outcome
    with pytest.raises(RecordError, match="at most 65536"):
        Game.from_record(record.ljust(MAX_RECORD_BYTES + 1))


def test_a_deal_cannot_wrap_without_end():
    with pytest.raises(RecordError) as caught:
        Game.from_record("Durak record 1\nDeal:" + "\n," * 30_000)
    assert caught.value.line < 300
