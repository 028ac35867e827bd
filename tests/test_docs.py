"""The manual's examples run, and give what it says."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

import durak
from durak.cli import app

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


def test_the_example_bot_plays_in_the_arena(tmp_path, monkeypatch):
    [source] = blocks("bots.md", "python")
    (tmp_path / "mybot.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    _, command = blocks("bots.md", "sh")[0].split(" durak ")
    quickly = ["--games", "10", "--workers", "1", "--json"]
    figures = json.loads(CliRunner().invoke(app, [*shlex.split(command), *quickly]).stdout)
    assert (figures["a"], figures["games"], figures["forfeits"]) == ("mybot:Thrifty", 10, [])


def test_the_example_records_are_as_durak_writes_them():
    first, second, _ = blocks("records.md", "text")
    for record in first, second:
        assert durak.Game.from_record(record).to_record() == record
