"""What a site is made of: its size, its names from build to build, and the Python that it runs."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from durak.device.site import tools
from durak.device.site.build import FOR_HOSTS
from durak.device.site.errors import SiteError
from durak.device.site.files import integrity
from durak.device.site.manifest import PAGE, Manifest
from durak.play.operations import OPERATIONS, answer
from tests.support.games import LocalHost, finish
from tests.support.programs import ROOT
from tests.support.requests import requests
from tests.support.site import build, described, run_python

# It runs with the stages that it is given, and so fails on any module that they lack.
ANSWERING = """
import json
from durak.device.host import Request

def ask(name, body):
    request = Request(name, json.dumps(body))
    while "status" not in (reply := json.loads(request.step())):
        pass
    return reply["status"], json.loads(reply["body"])

def with_token(name, body, game):
    return ask(name, body | ({"token": ask("games", game)[1]["token"]} if game else {}))
"""
SEARCHING = (
    "daily/master",
    "hint",
    "review",
    "review/retry",
    "review/moves",
    "analysis",
    "lessons",
    "puzzles",
)


def on_the_device(site, asked, stages=None):
    code = f"{ANSWERING}\nprint(json.dumps([with_token(*x) for x in {[*map(tuple, asked)]!r}]))"
    return json.loads(run_python(site, code, stages))


def here(name, body, game=None):
    token = {"token": here("games", game)[1]["token"]} if game else {}
    reply = finish(answer(LocalHost(), name, json.dumps(body | token).encode()))
    return [reply.status, json.loads(reply.body)]


def steady(name, reply):
    """Without what is drawn afresh for each game, and the last digits of a score."""
    status, body = json.loads(json.dumps(reply), parse_float=lambda text: round(float(text), 9))
    if name in ("games", "moves") and status == 200:
        return status, sorted(body)
    if name == "review":
        # A piece ends when its time is up.
        return status, body["total"], body["decisions"][0]
    return status, {key: value for key, value in body.items() if key not in ("token", "game")}


def check_answers(site, asked, stages=None):
    for request, reply in zip(asked, on_the_device(site, asked, stages), strict=True):
        assert steady(request[0], reply) == steady(request[0], here(*request)), request[0]
        yield reply[0]


def changed(old, new):
    """The files of the new site that the old one lacks, by their names without the hash."""
    names = (
        name
        for name in Manifest.read(new).files
        if not (old / name).exists() or (old / name).read_bytes() != (new / name).read_bytes()
    )
    return sorted(re.sub(r"^builds/(.+)-\w+\.", r"\1.", name) for name in names)


def test_club_and_the_whole_site_keep_to_their_sizes(site):
    first = [file["url"] for file in described(site)["stages"]["club"]]
    first += ["index.html", described(site)["worker"]]
    assert sum((site / name).stat().st_size for name in first) < 4_300_000
    whole = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    assert 0.98 * whole < described(site)["bytes"] < whole < 15_600_000


def test_the_service_worker_lists_every_file_as_it_is(site):
    line = (site / "service-worker.js").read_text(encoding="utf-8").partition(";\n")[0]
    listed = {file["url"]: file for file in json.loads(line.partition("=")[2])["files"]}
    unlisted = set(Manifest.read(site).files) - listed.keys()
    assert unlisted == {"licences.txt", "service-worker.js", *FOR_HOSTS}
    assert listed.pop("index.html")["revision"] == Manifest.read(site).build
    for url, file in listed.items():
        assert file["integrity"] == integrity((site / url).read_bytes())
        assert (file["revision"] is None) == url.startswith("builds/")


def test_names_suit_any_host_and_any_path(site):
    names = Manifest.read(site).files
    assert all(re.fullmatch(r"\.nojekyll|[a-z][\w./-]+", name, re.ASCII) for name in names)
    assert len({name.lower() for name in names}) == len(names)
    links = re.findall(r'<link [^>]*href="(.+?)"', (site / "index.html").read_text("utf-8"))
    assert links and set(links) <= set(names)


def test_git_on_windows_changes_no_file_that_a_browser_checks(site, tmp_path):
    repository = shutil.copytree(site, tmp_path / "repository")
    git = ["git", "-c", "core.autocrlf=true", "-c", "core.safecrlf=false", "-C", repository]
    for words in ["init", "-q"], ["add", "."], ["checkout-index", "-a", "--prefix=../clone/"]:
        subprocess.run([*git, *words], check=True)
    assert set(changed(site, tmp_path / "clone")) == {
        "index.html",
        "licences.txt",
        "service-worker.js",
    }


def test_each_package_in_the_site_has_its_licence(site):
    text = (site / "licences.txt").read_text(encoding="utf-8-sig")
    for words in "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers":
        assert words in text
    for name in "Durak", "Pyodide", "Workbox", "xz-decompress", "chardet", "numpy":
        assert re.search(rf"^{name}.*\n=+\n\n.+", text, re.MULTILINE), name


def test_the_page_is_checked_against_the_versions_that_a_site_has():
    shipped = json.loads((tools.HERE / "package.json").read_text())["dependencies"]
    checked = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    both = shipped.keys() & checked.keys()
    assert "pyodide" in both
    assert {name: shipped[name] for name in both} == {name: checked[name] for name in both}


def test_a_change_to_one_screen_renames_only_its_part(site, tmp_path):
    page = shutil.copytree(PAGE, tmp_path / "page")
    with (page / "js/screens/log/screen.js").open("a") as file:
        file.write('console.debug("</script>");\n')
    with (page / "js/cards.js").open("a") as file:
        file.write('console.debug("</script><!--<script>");\n')
    newer = build(tmp_path / "site", page)
    assert changed(site, newer) == ["index.html", "screen.js", "service-worker.js"]
    inlined = (newer / "index.html").read_text(encoding="utf-8")
    assert inlined.count("</script") == 3 and "<!--" not in inlined


@pytest.mark.parametrize(
    "line, told",
    [
        ('import "./missing.js";', 'screens/log/screen.js:.* Could not resolve "./missing.js"'),
        ("import(`../../store/${name}.js`);", "js/store/.* is in the first turn"),
    ],
)
def test_a_page_that_cannot_be_joined_is_refused_by_name(site, tmp_path, line, told):
    page = shutil.copytree(PAGE, tmp_path / "page")
    with (page / "js/screens/log/screen.js").open("a") as file:
        file.write(line)
    with pytest.raises(SiteError) as refusal:
        build(tmp_path / "site", page)
    assert re.search(told, refusal.value.details)


def test_a_change_to_the_python_leaves_the_large_files_as_they_were(site, tmp_path):
    source = shutil.copytree(ROOT / "src", tmp_path / "src")
    with (source / "durak/play/games.py").open("a") as file:
        file.write("NEWER = ['name', 'shape', 'dtype', 'x']\n")
    command = [sys.executable, "-m", "durak", "site", tmp_path / "site"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(source)}, check=True)
    assert changed(site, tmp_path / "site") == ["club-durak.bin", "index.html", "service-worker.js"]


def test_every_operation_answers_in_the_site_as_it_does_here(site):
    asked = requests("small", 1) + requests("large", 1)
    assert {request.operation for request in asked} == OPERATIONS.keys()
    assert set(check_answers(site, asked)) == {200}


def test_the_first_stage_is_enough_for_all_that_needs_no_search_and_for_refusals(site):
    asked = [each for each in requests("small", 2) if not each.operation.startswith(SEARCHING)]
    asked += [each for each in requests("small", 2) if each.operation == "review/line"]
    refused = [
        ("games", {"levle": "club"}, None),
        ("games", {"start": "7s 7s | 8s | | h | 0"}, None),
        ("replay", {"record": '[Seat0 "Аня"]\n[Dael "é\\u202e"]\n1. туз'}, None),
        ("situations", {"text": "Hnad: 6s 7h; Trump: Kd"}, None),
        ("puzzles", {"date": "31 января"}, None),
        ("nothing", {}, None),
    ]
    statuses = list(check_answers(site, asked + refused, ["club"]))
    assert set(statuses[: len(asked)]) == {200}
    assert all(400 <= status < 500 for status in statuses[len(asked) :])


def test_a_file_in_any_encoding_reads_in_the_site_as_it_does_here(site):
    _, reply = here("games", {"names": ["Аня Иванова", "Борис"]})
    record = here("resign", {"token": reply["token"]})[1]["ending"]["record"]
    files = [record.encode(name) for name in ("utf-8-sig", "utf-16-be", "utf-32", "cp1251")]
    files += [
        b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
        b"\x1b$B$3$s\x1b(B",
        b"<?xml encoding='koi8-r'?>",
    ]
    asked = [("replay", {"file": base64.b64encode(file).decode()}, None) for file in files]
    assert list(check_answers(site, asked, ["files"]))[:5] == [200, 200, 200, 200, 422]


@pytest.mark.parametrize("fault", ["json.dump_s", "import jsno", "jsno", "int(bass=2)"])
def test_a_fault_can_be_reported_with_the_first_stage_alone(site, fault):
    code = f"import json, traceback\ntry: {fault}\nexcept Exception: print(traceback.format_exc())"
    assert re.search(r"^\w+Error: ", run_python(site, code, ["club"]), re.MULTILINE)
