"""Every code that the server can send has words in the page."""

import re
from pathlib import Path

import durak
from durak.coach.wording import REASONS, VERDICTS
from durak.records.errors import SENTENCES as RECORD_FAULTS
from durak.rules import SENTENCES as REFUSALS

STRINGS = Path(durak.__file__).parent / "web" / "static" / "js" / "i18n" / "strings"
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
    assert not unworded("hint", REASONS)
    # A review grades only decisions that had a choice.
    assert not unworded("better", REASONS.keys() - {"only_move"})
    assert not unworded("verdict", VERDICTS)


def test_every_fault_in_a_record_has_words_that_are_not_the_table_s():
    assert not unworded("error", RECORD_FAULTS)
    assert not unworded("record", REFUSALS)
