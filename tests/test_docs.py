"""The manual's examples run, and give what it says."""

import dataclasses
import doctest
import re
import typing
from pathlib import Path

import pytest

import durak
from durak.rules import Event, Opening

DOCS = Path(__file__).parent.parent / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


@pytest.mark.slow
def test_the_librarys_examples():
    examples = "\n".join(blocks("library.md", "pycon"))
    session = doctest.DocTestParser().get_doctest(examples, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert failed == 0
    assert attempted == page("library.md").count(">>> ")


def test_the_library_page_names_everything_public():
    assert [name for name in durak.__all__ if f"`{name}`" not in page("library.md")] == []


def section(heading):
    return page("library.md").split(f"\n## {heading}\n")[1].split("\n## ")[0]


def test_the_library_page_describes_every_field_of_a_view():
    rows = "".join(re.findall(r"^\| (`.*?) \|", section("Views"), re.MULTILINE))
    fields = {name for name in dir(durak.View) if not name.startswith("_")}
    assert set(re.findall(r"`(\w+)`", rows)) == fields
    assert [name for name in Opening._fields if f"`{name}`" not in section("Views")] == []


def test_the_library_page_describes_every_event():
    for event in typing.get_args(Event):
        fields = ", ".join(field.name for field in dataclasses.fields(event))
        assert f"| `{event.__name__}({fields})` |" in section("Events")
        assert getattr(durak, event.__name__) is event


def test_the_example_records_are_as_durak_writes_them():
    first, second, _ = blocks("records.md", "text")
    for record in first, second:
        assert durak.Game.from_record(record).to_record() == record
