"""`durak site` as its user meets it: what it prints, and what it does to a folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from durak.device.site import folder as folders
from durak.device.site.cache import MOST_KEPT, cached
from durak.device.site.errors import SiteError
from durak.device.site.manifest import NAME, Manifest

COMMAND = "from durak.cli import main; main()"


def durak_site(folder, *, before="pass", **env):
    return subprocess.run(
        [sys.executable, "-c", f"import sys; {before}; {COMMAND}", "site", folder],
        env=os.environ | env,
        capture_output=True,
        text=True,
    )


def refusal(done):
    assert (done.returncode, done.stdout) == (1, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def programs(folder, **scripts):
    """A PATH that has only these."""
    folder.mkdir()
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return str(folder)


def contents(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def write(folder, **files):
    files = {name.replace("__", "/"): text.encode() for name, text in files.items()}
    folders.write(folder, Manifest("build", "messages", "policy", sorted(files)), files)


def test_it_names_each_step_and_writes_the_same_site_again(site, tmp_path):
    target = tmp_path / "a new" / "папка"
    done = durak_site(target)
    assert done.returncode == 0, done.stderr
    assert "with npm" in done.stderr and "Joining the page" in done.stderr
    assert f"The site is in {target}" in done.stdout
    assert contents(target) == contents(site)


@pytest.mark.slow
@pytest.mark.parametrize(
    "scripts, told",
    [
        ({}, "node was not found"),
        ({"node": "echo v22.1.0"}, "npm was not found"),
        ({"node": "echo v18.19.0", "npm": ""}, "Node.js 20 or newer, with npm, and this is v18"),
        (
            {"node": "echo v22.1.0", "npm": "echo no connection >&2; exit 1"},
            "Could not fetch packages with npm:\nno connection",
        ),
    ],
)
def test_trouble_with_node_is_said_plainly_and_nothing_is_written(tmp_path, scripts, told):
    path = programs(tmp_path / "bin", **scripts)
    done = durak_site(tmp_path / "site", PATH=path, DURAK_CACHE_DIR=str(tmp_path / "cache"))
    assert told in refusal(done)
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_a_missing_extra_is_named_with_the_line_that_installs_it(tmp_path):
    done = durak_site(tmp_path, before="sys.modules['ziglang'] = None")
    assert 'pip install ".[site]"' in refusal(done)


@pytest.mark.slow
def test_a_folder_of_other_files_is_refused_and_left_whole(tmp_path):
    (tmp_path / "index.html").write_text("My home page")
    assert "did not write, such as index.html" in refusal(durak_site(tmp_path))
    assert "is a file" in refusal(durak_site(tmp_path / "index.html"))
    assert contents(tmp_path) == {"index.html": b"My home page"}


def test_a_rebuild_removes_only_its_own_old_files_and_keeps_the_dates_of_the_rest(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / "CNAME").write_text("durak.example")
    write(tmp_path, builds__old="old", builds__same="same", page="one")
    (tmp_path / "builds" / "mine").write_text("mine")
    os.utime(tmp_path / "builds" / "same", (1, 1))
    write(tmp_path, builds__new="new", builds__same="same", page="two")
    left = contents(tmp_path)
    assert left.keys() == {"CNAME", NAME, "builds/mine", "builds/new", "builds/same", "page"}
    assert left["page"] == b"two"
    assert (tmp_path / "builds" / "same").stat().st_mtime == 1


def test_a_file_that_was_added_by_hand_is_not_overwritten(tmp_path):
    write(tmp_path, page="one")
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(SiteError, match="notes is not from `durak site`"):
        write(tmp_path, page="two", notes="ours")
    assert (tmp_path / "notes").read_text() == "mine"
    assert (tmp_path / "page").read_text() == "one"


def test_a_build_that_was_cut_short_is_tidied_by_the_next(tmp_path):
    (tmp_path / ".two.draft").mkdir()
    with pytest.raises(OSError):
        write(tmp_path, one="1", two="2")
    assert (tmp_path / "one").exists()
    write(tmp_path, three="3")
    assert contents(tmp_path).keys() == {NAME, "three"}


@pytest.mark.parametrize(
    "change, told",
    [
        ({"files": ["../mine"]}, "damaged"),
        ({"files": "mine"}, "damaged"),
        ({"files": [1]}, "damaged"),
        ({"build": None}, "damaged"),
        ({"version": 2}, "newer Durak"),
    ],
)
def test_a_manifest_that_cannot_be_trusted_deletes_nothing(tmp_path, change, told):
    (tmp_path / "mine").write_text("mine")
    write(target := tmp_path / "site", page="one")
    (target / NAME).write_text(json.dumps(json.loads((target / NAME).read_text()) | change))
    before = contents(tmp_path)
    with pytest.raises(SiteError, match=told):
        write(target, other="two")
    assert contents(tmp_path) == before


def test_a_site_of_the_first_version_is_written_over(tmp_path):
    first = {"version": 1, "build": "b", "messages": "m", "policy": "p", "files": ["old"]}
    (tmp_path / NAME).write_text(json.dumps(first))
    (tmp_path / "old").touch()
    write(tmp_path, new="new")
    assert contents(tmp_path).keys() == {NAME, "new"}


def test_the_cache_makes_a_result_once_forgets_a_failed_one_and_stays_small(tmp_path, monkeypatch):
    monkeypatch.setenv("DURAK_CACHE_DIR", str(tmp_path))

    def fails(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("step", ["a"], fails)
    made = cached("step", ["a"], lambda folder: (folder / "whole").touch())
    assert (made / "whole").exists() and not (made / "half").exists()
    for number in range(2 * MOST_KEPT):
        os.utime(cached("step", [str(number)], lambda folder: None), (number, number))
        assert cached("step", ["a"], fails) == made
    assert len(list(made.parent.iterdir())) == MOST_KEPT + 1


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("cu")])
def test_a_damaged_result_is_made_again(tmp_path, monkeypatch, spoil):
    def result():
        return cached("step", [], lambda folder: (folder / "file").write_text("whole")) / "file"

    monkeypatch.setenv("DURAK_CACHE_DIR", str(tmp_path))
    spoil(result())
    assert result().read_text() == "whole"


def test_a_cache_that_cannot_be_written_names_the_setting(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DURAK_CACHE_DIR", str(tmp_path / "file"))
    with pytest.raises(SiteError, match="Set DURAK_CACHE_DIR"):
        cached("step", [], print)
