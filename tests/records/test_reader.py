import pickle
import re
import textwrap
from pathlib import Path

import pytest

from durak import Game, RecordError, Rules
from durak.records import MAX_RECORD_BYTES
from durak.rules import PACK, format_cards

SAMPLES = Path(__file__).parent.parent / "data" / "records"
TYPED = SAMPLES.with_name("typed")
RECORD = (SAMPLES / "v1-house-rules.txt").read_text(encoding="utf-8")
WRITTEN = RECORD.replace("record 1", "record 3")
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
    "UTF-8 under zero-width spaces": ("\u200b" * 3 + RECORD).encode(),
    **{
        f"{encoding} with suit signs": respell(suits=SIGNS).encode(encoding)
        for encoding in ("utf-16", "utf-16-le", "utf-16-be")
    },
    "cards run together": re.sub("(?<=[♣♦♥♠]) (?=[0-9JQKA])", "", respell(suits=SIGNS)),
    "lists in brackets": re.sub(r"(?m)^(Deal:|\d+\.) (.*)", r"\1 [\2]", RECORD),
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
    "the suit first": re.sub(r"\b(10|[6-9JQKA])([cdhs])\b", lambda m: SIGNS[m[2]] + m[1], RECORD),
    "the suit, a space, the rank": re.sub(
        r"\b(10|[6-9JQKA])([cdhs])\b", lambda m: f"{SIGNS[m[2]]} {m[1]}", RECORD
    ),
    "a space before the letter": respell(suits={suit: " " + suit for suit in SIGNS}),
    "B and D": respell({"J": "B", "Q": "D"}),
    "Russian suits": respell(RUSSIAN, dict(zip("cdhs", "тбчп", strict=True))),
    "крести": respell(RUSSIAN, dict(zip("cdhs", "кбчп", strict=True))),
    "on": RECORD.replace("/", " on "),
    "на": respell(RUSSIAN, SIGNS).replace("/", " на "),
    "on, wrapped": "\n".join(
        textwrap.fill(line, 27) for line in RECORD.replace("/", " on ").splitlines()
    ),
    "throw-in": RECORD.replace("Rules: ", "Rules: Throw-in, "),
    "the game in Russian": RECORD.replace("transfer", "Переводной дурак"),
    "the game in Latin letters": RECORD.replace("transfer", "perevodnoy"),
    "a chat's prefix": "[25.12.26, 11:20] Anna: " + RECORD,
    "another chat's prefix": "25/12/2026, 11:20 - Anna: " + RECORD,
    "a colon after the header": RECORD.replace("record 1", "record 1:"),
    "a colon in the header": RECORD.replace("record 1", "record: 1"),
    "a subject that quotes the header": "Subject: Durak record 1\n" + RECORD,
    "rules in words": RECORD.replace(", first_bout_five", " and first bout five"),
}


@pytest.mark.parametrize("name", FORGIVEN)
def test_reading_forgives(name):
    assert Game.from_record(FORGIVEN[name]).to_record() == WRITTEN


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("text", [RECORD, POSITION, respell(RUSSIAN)])
def test_any_letter_case(text, case):
    assert Game.from_record(case(text)).state == Game.from_record(text).state


@pytest.mark.parametrize("names", [("Оля", "Tom"), ("Я", "Club"), ("Ян", "Ёж")])
def test_a_short_russian_name_in_windows_1251(names):
    assert Game.from_record(Game.new(1).to_record(names).encode("cp1251")).players == names


def test_a_file_in_windows_1252_still_gives_its_game():
    assert Game.from_record((TYPED / "cp1252-name.txt").read_bytes()).ply == 8


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "cause"),
    [
        ("Durak record 1", "", None, "record_header", "not a Durak record"),
        ("record 1", "record 4", 1, "record_version", "version 4"),
        ("Rules: transfer", "Rules: jokers", 2, "record_rules", "'jokers'"),
        ("Rules: transfer", "Rules: standard, transfer", 2, "record_rules", "'standard'"),
        ("Rules:", "Rulez:", 2, "record_field", "Rulez"),
        (', "Борис"', "", 3, "record_players", "2 names"),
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
        ("4. 6s 9s/6s done\n", "4. 6s 9s/6s\n", 9, "record_done_missing", "Bout 4"),
        ("4. 6s 9s/6s done\n", "4. 6s\n", 9, "record_done_missing", "Bout 4"),
        ("4. 6s 9s/6s done\n5.", "4. 6s 9s/6s\n", 9, "record_done_missing", "Bout 4"),
        ("11. Ac take done", "11. Ac take", 16, "record_done_missing", "Bout 11"),
        ("4. 6s 9s/6s", "4. Qh 9s/6s", 9, "not_in_hand", "does not hold the Qh"),
        ("Rules: transfer", "Rules: 7 seats", 2, "bad_seats", "2 to 6 seats"),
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


@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("cp1251-title", ("Иван", "Маша")),
        ("cp1251-mixed-name", ("Петяpro", "Маша")),
        ("chat-prefix", ("You", "Master")),
    ],
)
def test_a_file_as_it_was_saved_keeps_its_names(name, players):
    game = Game.from_record((TYPED / f"{name}.txt").read_bytes())
    assert (game.players, game.ply) == (players, 8)


def refusal(record):
    with pytest.raises(RecordError) as caught:
        Game.from_record(record)
    return caught.value


def test_a_forgotten_done_is_blamed_on_its_own_line():
    error = refusal((TYPED / "done-forgotten.txt").read_bytes())
    assert error.details == {"line": 6, "line_text": "4. 6h Kh/6h", "bout": 4}


def test_a_refused_move_is_named_with_its_line_seat_and_bout():
    error = refusal("Durak record 1\nPosition: 7s 8d | 8s 9c | | h | 0\n1. 7s\n9♣ on 7♠ done")
    assert error.code == "wrong_suit"
    assert (error.line, error.details["line_text"]) == (4, "9♣ on 7♠ done")
    assert [error.details[key] for key in ("move", "seat", "bout")] == ["9c/7s", 1, 1]


@pytest.mark.parametrize("move", ["7d", "take", "done", "8s/7s"])
def test_an_error_never_speaks_to_the_reader_as_a_player(move):
    for before in ("", "7s"):
        try:
            Game.from_record(f"Durak record 1\nPosition: 7s | 8s | | h | 0\n1. {before} {move}")
        except RecordError as error:
            assert not re.search("you|Beat the|Lead a", str(error)), error


@pytest.mark.parametrize(("slip", "code"), [("5x", "bad_card"), ("6c", "dealt_twice")])
@pytest.mark.parametrize("start", ["Deal: {} {}", "Position: 6c | 6d | {1} | s | 0"])
def test_a_bad_card_is_blamed_on_the_wrapped_line_that_has_it(start, slip, code):
    cards = format_cards(PACK[2:]).replace("Kd", slip)
    lines = ["Durak record 1", *textwrap.wrap(start.format("6c 6d", cards), 30)]
    error = refusal("\n".join(lines))
    assert (error.code, error.line) == (code, max(n for n, s in enumerate(lines, 1) if slip in s))
    assert error.line > 3


@pytest.mark.parametrize("name", ["throw-in", "Podkidnoy", "подкидной", "Подкидной дурак"])
def test_the_plain_game_has_other_names(name):
    assert Game.from_record(POSITION.replace("standard", name)).rules == Rules()


RUSSIAN_SUITS = dict(zip("cdhs", "тбчп", strict=True))


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ranks", [None, RUSSIAN, {"A": "А"}])
@pytest.mark.parametrize("suits", [None, RUSSIAN_SUITS, {"c": "с"}])
def test_russian_cards_read_in_every_encoding(encoding, ranks, suits):
    assert Game.from_record(respell(ranks, suits).encode(encoding)).to_record() == WRITTEN


def test_a_slip_in_a_russian_file_is_not_blamed_on_its_letters():
    error = refusal(respell(RUSSIAN).replace("9s/6s", "9x/6s").encode("cp1251"))
    assert (error.line, error.details["text"]) == (9, "9x/6s")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "names", [("王伟", "李娜"), ("さくら", "👩‍💻"), ("Я", "é"), ("Νίκος", "דוד")]
)
def test_a_unicode_file_keeps_any_names(names, encoding):
    assert Game.from_record(Game.new(1).to_record(names).encode(encoding)).players == names
