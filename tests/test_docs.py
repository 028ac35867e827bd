"""The manual's examples run, and give what it says."""

import dataclasses
import doctest
import re
import typing
from pathlib import Path

import pytest

import durak
from durak.rules import Event, Opening

ROOT = Path(__file__).resolve().parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"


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


def prose(path):
    return re.sub(r"^```.*?^```", "", path.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(path):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(path):
    """The file and the anchor that each link within the repository leads to."""
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(path)):
        file, _, anchor = target.partition("#")
        yield (path.parent / file).resolve() if file else path, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{path.name}: {file.name}#{anchor}"
        for path in [README, *DOCS.glob("*.md")]
        for file, anchor in links(path)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(DOCS.glob("*.md")) - {file for file, _ in links(README)} == set()


def test_the_files_that_the_guide_to_house_rules_names_exist():
    package = Path(durak.__file__).parent
    roots = ROOT, package, package / "page/js/i18n/strings"
    named = re.findall(r"`([\w/.*-]+\.(?:py|js))`", page("house-rules.md"))
    assert len(named) > 15
    assert [name for name in named if not any(any(root.glob(name)) for root in roots)] == []


def test_the_pages_states_are_those_of_its_code():
    scripts = Path(durak.__file__).parent / "page/js"
    [phases] = re.findall(r"phase: (.*);", (scripts / "table/types.d.ts").read_text("utf-8"))
    screens = [path.parent.name for path in scripts.glob("screens/*/screen.js")]
    states = [*re.findall(r"[\w-]+", phases), *screens]
    assert [name for name in states if f"`{name}`" not in page("page.md")] == []


def test_the_benchmarks_that_the_docs_name_exist():
    text = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("*.md"))
    named = set(re.findall(r"python (?:-m )?benchmarks[./](\w+)(?: ([a-z]+)(?![\w.]))?", text))
    assert ("coach", "grades") in named
    for module, command in named:
        source = (ROOT / "benchmarks" / f"{module}.py").read_text(encoding="utf-8")
        assert not command or f"@app.command()\ndef {command}(" in source
