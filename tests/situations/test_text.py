"""A situation's text and its link."""

import random
from pathlib import Path

import pytest

from durak import DurakError, Rules, situation
from durak.situations import read_situation, to_link, write_situation

SAMPLES = Path(__file__).parent.parent / "data" / "situations"
LEAD = (SAMPLES / "v1-lead.txt").read_text()
LEAD_VIEW = situation("6s 7h 9d Kc Kh 8c", "Kd", 12, (6, 6), ("", "Qs"))


def test_the_samples_open_whole_and_are_written_as_they_were():
    assert read_situation(LEAD) == LEAD_VIEW
    assert read_situation((SAMPLES / "v1-link.txt").read_bytes()) == LEAD_VIEW
    text = (SAMPLES / "v1-every-field.txt").read_text()
    view = situation(
        *("7c 9d Kh", "d", 0, (3, 1, 4, 0), ("Kh", "", "Qs Ah", "")),
        **{"table": "7s 7h", "attacker": 1, "taking": True, "leader": 0, "discard": "6c 6d 10h Js"},
        rules=Rules(seats=4, transfer=True),
    )
    assert read_situation(text) == view
    assert [write_situation(view), write_situation(LEAD_VIEW)] == [text, LEAD]


@pytest.mark.parametrize(
    "typed",
    [
        "hand: 6s 7h 9d Kc Kh 8c; trump: Kd; deck: 12; opponent: 6 with Qs",
        "HAND = 6♠,7♥,9♦,K♣,K♥,8♣\r\nTrumps: K♦\r\nDeck: 12 cards\r\nSeat 1: 6 (Q♠)\r\nTable: -",
        "Рука: 6п 7ч 9б Кт Кч 8т\nКозырь: Кб\nКолода: 12\nСоперник: 6 карт, из них Дп".encode(
            "cp1251"
        ),
        LEAD.encode("utf-16"),
        f"Last night's hand: look!\n[21:04] Anna: {LEAD}\nWhat would you lead? I played 8c.",
        f"```\n{LEAD}```",
        "".join(f"> {line}\n" for line in LEAD.splitlines()),
        "**Hand:** 6s 7h 9d\nKc Kh 8c\n- Trump: Kd\n- Deck:\n12\nSeat 1: 6, known:\nQs",
        "Hand: 6s 7h 9d Kc Kh 8c\nTrump: Kd\nDeck: 12\nSeat 1: 6 cards, with\nQs",
        LEAD.replace("\n", " "),
        f"See http://example.org/durak/#analysis={to_link(LEAD)}.",
        to_link(LEAD),
        "Hand: 6♠7♥9♦K♣K♥8♣\nTrump: [K♦]\nDeck: 12\nSeat 1: 6 [Q♠]".encode("utf-16-le"),
        "Hand: [6♠, 7♥, 9♦, K♣, K♥, 8♣]\nTrump: K♦\nDeck: 12\nSeat 1: 6\ncards, with Q♠",
        ("\u200b" * 3 + LEAD).encode(),
    ],
)
def test_it_is_read_as_people_type_and_pass_it_on(typed):
    assert read_situation(typed) == LEAD_VIEW


def test_a_short_file_with_a_terminal_s_colours_is_text():
    view = read_situation((SAMPLES.with_name("typed") / "colours.txt").read_bytes())
    assert view == situation("6s 7h 8c 9d Kc Kh", "Kd", 12, (6, 6))


FIELDS = ["Hand: 6s 7h 9d Kc Kh 8c", "Trump: Kd", "Deck: 12", "Seat 1: 6 cards, with Qs"]


@pytest.mark.parametrize(
    "talk",
    [
        "What would you lead?",
        "6s or 7h?",
        "6s, 7h or 8c?",
        "8c looks best to me",
        "2 kings and a trump",
        "Deck is nearly gone, so I led 8c",
        "Anna: I would lead 6s",
        "[21:04] Anna: no idea",
        "PS: thanks",
        "Ход мой, что делать?",
        "Оля: с шестёрки",
        "https://example.org/chat",
        "12:30",
        "🤔",
    ],
)
def test_a_line_of_talk_is_left_out_whichever_field_it_is_next_to(talk):
    for last in FIELDS:
        text = "\n".join([*(field for field in FIELDS if field != last), last])
        assert read_situation(f"{text}\n{talk}") == read_situation(f"{talk}\n{text}") == LEAD_VIEW


@pytest.mark.parametrize(
    "line",
    ["Ah Ax", "Ah Ac too", "Tabel 7s", "Beaten: 6c 6d", "Rulez: transfer", "Taking yes"],
)
def test_a_slip_below_the_last_field_is_never_dropped_as_talk(line):
    with pytest.raises(DurakError):
        read_situation("\n".join([*FIELDS, "", line]))


ALONE = "Rules: teams; Hand: 6s 7h; Trump: d; Deck: 0; Seat 1: 2; Seat 2: out; Seat 3: 2; "


@pytest.mark.parametrize(
    ("roles", "defender"),
    [
        ("Attacker: me", 1),
        ("Attacker: me; Defender: seat 3", 3),
        ("Отбивается: игрок 3", 3),
        ("Attacker: seat 2", 3),
    ],
)
def test_with_the_partner_out_the_text_says_whom_one_attacks(roles, defender):
    view = read_situation(ALONE + roles)
    assert (view.attacker, view.defender) == (0, defender)
    assert f"Attacker: me\nDefender: seat {defender}\n" in write_situation(view)
    assert read_situation(write_situation(view)) == view


def test_the_seats_are_counted_from_their_lines():
    assert (
        read_situation(f"{LEAD}Seat 3: 6\nRules: teams".replace("12", "2")).hand_sizes == (6,) * 4
    )


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "situation_missing", "a line for Hand"),
        (LEAD.replace("Deck: 12\n", ""), "situation_missing", "a line for Deck"),
        (LEAD.replace("situation 1", "situation 2"), "situation_version", "version 2"),
        (LEAD * 2, "situation_several", "two situations"),
        ("Durak record 1\nRules: standard", "situation_is_record", "whole game"),
        (f"{LEAD}Discrd: 6c 6d", "situation_field", "'Discrd' is not a field"),
        (f"{LEAD}Table 7s", "situation_seat", "'me Table 7s'"),
        (f"Tabel: 7s{LEAD[17:]}", "situation_field", "'Tabel: 7s'"),
        (f"{LEAD}Deck: 10", "situation_repeated", "'Deck' is given twice"),
        (f"{LEAD}Defender: me", "cannot_defend", "clockwise"),
        (f"{ALONE}Defender: seat 2", "cannot_defend", "Seat 2"),
        (f"{LEAD}Seat 0: 6", "situation_field", "Seat 0"),
        (f"{LEAD}Rules: jokers", "record_rules", "^'jokers' is not a rule"),
        (f"{LEAD}Rules: 2 seats\nSeat 2: 6", "bad_seat", "0 or 1"),
        (f"{LEAD}Taking: maybe", "situation_yes_or_no", "'maybe'"),
        (LEAD.replace("12", "12 or 14"), "bad_number", "'12 or 14'"),
        (LEAD.replace("6 cards, with", ""), "bad_number", "'Qs'"),
        (LEAD.replace("Qs", "\x1b[31mKd"), "two_places", "The Kd cannot"),
        (f"#analysis={to_link(LEAD)[:-3]}", "situation_link", "cut short"),
        (f"#analysis={to_link(LEAD + ' ' * 9000)}", "situation_link", "damaged"),
        (f"#analysis=2{to_link(LEAD)[1:]}", "situation_version", "version 2"),
        (LEAD + " " * 9000, "situation_too_long", "8192"),
    ],
)
def test_a_text_that_cannot_be_read_says_why(text, code, words):
    with pytest.raises(DurakError, match=words) as caught:
        read_situation(text)
    assert caught.value.code == code


def test_a_damaged_text_is_read_or_refused_and_never_crashes():
    rng, text = random.Random(1), (SAMPLES / "v1-every-field.txt").read_text()
    pieces, opened = [*text.replace("\n", " \n ").split(" "), "", "0", "9", "teams", "9s/7s"], 0
    for _ in range(600):
        damaged = text.replace("\n", " \n ").split(" ")
        damaged[rng.randrange(len(damaged))] = rng.choice(pieces)
        try:
            view = read_situation(" ".join(damaged))
        except DurakError:
            continue
        opened += 1
        assert read_situation(write_situation(view)).legal_moves == view.legal_moves
    assert opened > 30
