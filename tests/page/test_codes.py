"""Every code that the server can send has words in the page."""

import re
from pathlib import Path

import durak
from durak.coach.grading.grades import JUDGEMENTS
from durak.coach.grading.kinds import KINDS
from durak.coach.reasons.sentences import REASONS
from durak.coach.reviews import accuracy
from durak.coach.reviews.reviewer import COACH_VERSION
from durak.coach.reviews.verdicts import VERDICTS
from durak.records.errors import SENTENCES as RECORD_FAULTS
from durak.rules import SENTENCES as REFUSALS

STRINGS = Path(durak.__file__).parent / "page" / "js" / "i18n" / "strings"
# strings.test.js holds the Russian to the same keys.
KEYS = {
    key
    for path in STRINGS.glob("*.en.js")
    for key in re.findall(r'^  "([\w.]+)":', path.read_text(encoding="utf-8"), re.MULTILINE)
}


def unworded(prefix, codes):
    return {f"{prefix}.{code}" for code in codes} - KEYS


def test_every_refusal_reason_and_verdict_has_words():
    assert not unworded("error", REFUSALS)
    assert not unworded("reason", REASONS)
    assert not unworded("verdict", VERDICTS)


def test_a_reason_s_words_ask_only_for_what_the_coach_sends():
    text = (STRINGS / "reasons.en.js").read_text(encoding="utf-8")
    sentences = dict(re.findall(r'"reason\.(\w+)":\s*"(.*)"', text))
    for code, sentence in REASONS.items():
        # The page knows the best move.
        sent = {*re.findall(r"{(\w+)}", sentence), "move"}
        assert set(re.findall(r"{(\w+)}", sentences[code])) <= sent, code


def test_every_judgement_and_kind_of_error_has_words():
    assert not unworded("grade", JUDGEMENTS)
    assert not unworded("kindOfError", KINDS)
    assert not unworded("advice", KINDS)


def test_the_page_has_the_coach_s_version_and_its_levels_means():
    scripts = STRINGS.parents[1]
    reviews = (scripts / "store" / "reviews.js").read_text(encoding="utf-8")
    assert f"const COACH_VERSION = {COACH_VERSION};" in reviews
    levels = (scripts / "screens" / "statistics" / "levels.js").read_text(encoding="utf-8")
    for name in "HEAD_TO_HEAD", "FOUR_SEATS":
        means = ", ".join(f"{level}: {mean}" for level, mean in getattr(accuracy, name).items())
        assert f"const {name} = {{ {means} }};" in levels


def test_every_fault_in_a_record_has_words_that_are_not_the_table_s():
    assert not unworded("error", RECORD_FAULTS)
    assert not unworded("record", REFUSALS)
