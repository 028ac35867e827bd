"""Nothing that the page can say is missing in either language."""

import re
from pathlib import Path

import pytest

import durak
from durak.coach.wording import REASONS, VERDICTS
from durak.rules.legality import SENTENCES

SCRIPTS = Path(durak.__file__).parent / "web" / "static" / "js"
AREAS = sorted({path.name.split(".")[0] for path in (SCRIPTS / "i18n" / "strings").iterdir()})
# Counts are whole numbers, which never take Russian's "other" form.
PLURALS = {"en": {"one", "other"}, "ru": {"one", "few", "many"}}

LOAD = """(files) => Promise.all(
  files.map(async (file) => (await import(`./js/i18n/strings/${file}.js`)).default)
)"""


@pytest.fixture(scope="module")
def areas(browser, server):
    """The strings as the browser reads them, by language and then by area."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}healthz")
        loaded = {code: page.evaluate(LOAD, [f"{a}.{code}" for a in AREAS]) for code in PLURALS}
    return {code: dict(zip(AREAS, tables, strict=True)) for code, tables in loaded.items()}


@pytest.fixture(scope="module")
def strings(areas):
    return {
        code: {key: entry for area in tables.values() for key, entry in area.items()}
        for code, tables in areas.items()
    }


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def blanks(entry):
    return {name for form in forms(entry) for name in re.findall(r"\{(\w+)\}", form)}


def test_each_area_has_the_same_keys_in_both_languages(areas):
    for area in AREAS:
        assert areas["en"][area].keys() == areas["ru"][area].keys(), area


def test_a_translation_asks_for_no_value_that_the_page_does_not_pass(strings):
    asking = [
        key
        for key, entry in strings["ru"].items()
        if blanks(entry) - blanks(strings["en"][key]) - {"count"}
    ]
    assert not asking


def test_every_plural_has_all_its_language_s_forms(strings):
    for code, needed in PLURALS.items():
        plurals = {key: entry for key, entry in strings[code].items() if isinstance(entry, dict)}
        assert not [key for key, entry in plurals.items() if needed - entry.keys()], code


def test_no_english_is_left_untranslated(strings):
    def is_english(text):
        words = re.sub(r"\{\w+\}", "", text)
        return re.search("[a-z]{3}", words) and not re.search("[а-я]", words, re.IGNORECASE)

    english = [key for key, entry in strings["ru"].items() if any(map(is_english, forms(entry)))]
    assert english == ["start.otherLanguage"]


def test_every_key_that_the_scripts_name_exists(strings):
    source = "".join(path.read_text(encoding="utf-8") for path in SCRIPTS.rglob("*.js"))
    named = set(re.findall(r'\b(?:t|rich)\(\s*"([\w.]+)"', source))
    page = (SCRIPTS.parent / "index.html").read_text(encoding="utf-8")
    named |= set(re.findall(r'data-(?:text|title)="([\w.]+)"', page))
    assert len(named) > 100, "the pattern no longer finds the keys"
    assert not named - strings["en"].keys()


def test_every_refusal_reason_and_verdict_has_words(strings):
    needed = {f"error.{code}" for code in SENTENCES}
    needed |= {f"hint.{code}" for code in REASONS}
    # A review grades only decisions that had a choice.
    needed |= {f"better.{code}" for code in REASONS.keys() - {"only_move"}}
    needed |= {f"verdict.{code}" for code in VERDICTS}
    assert not needed - strings["en"].keys()
