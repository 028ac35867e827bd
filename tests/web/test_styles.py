"""What the style sheets must keep to, for the oldest browsers."""

import re
from collections import Counter

import pytest

from durak.device.site.manifest import PAGE

SHEETS = {
    path.name: re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path in PAGE.rglob("*.css")
}
PREFIXED_IN_SAFARI = [
    "backdrop-filter",
    "box-decoration-break",
    "hyphens",
    "initial-letter",
    "line-clamp",
    "text-size-adjust",
    "user-select",
]


@pytest.mark.parametrize("name", PREFIXED_IN_SAFARI)
def test_a_property_that_safari_knows_only_by_a_prefix_has_it(name):
    for sheet, text in SHEETS.items():
        plain = re.findall(rf"\s{name}: (.+?);", text)
        assert Counter(plain) <= Counter(re.findall(rf"\s-webkit-{name}: (.+?);", text)), sheet


def nested_selectors(text):
    opened = []
    for prelude, mark in re.findall(r"([^{};]*)([{};])", text):
        if mark == "{":
            if not prelude.strip().startswith("@") and any(rule[0] != "@" for rule in opened):
                yield prelude.strip()
            opened.append(prelude.strip())
        elif mark == "}":
            opened.pop()


def test_no_nested_rule_starts_with_an_elements_name():
    """Safari reads `p {…}` inside a rule only from 17.2, and `& p {…}` from 16.5."""
    nested = [(sheet, rule) for sheet, text in SHEETS.items() for rule in nested_selectors(text)]
    assert nested
    assert not [(sheet, rule) for sheet, rule in nested if rule[0].isalpha()]


def test_no_sheet_uses_has_which_firefox_knows_only_from_121():
    assert not [sheet for sheet, text in SHEETS.items() if ":has(" in text]
