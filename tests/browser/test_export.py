"""Exporting everything as one file, and importing it here or on another device."""

import json

from playwright.sync_api import expect

from tests.browser.device import (
    call,
    choose_file,
    download,
    entry,
    kept_game,
    open_screen,
    sample_record,
    score,
    store,
    stored,
    unfold,
)
from tests.support.chromium import INSECURE_HOST

GAMES = kept_game("one") | kept_game("two", outcome="fool")


def open_backup(page, entries):
    store(page, entries)
    history = open_screen(page, "history")
    unfold(history, "Export and import")
    return history


def test_an_export_imported_twice_on_another_device_adds_its_games_once(new_page, server):
    here, there = (new_page(base_url=f"http://{INSECURE_HOST}:{server.port}/") for _ in range(2))
    extras = {
        "durak.settings": entry({"sort": "rank"}),
        "durak.puzzles": entry({"easy:1": [1, "first"]}),
    }
    _, file = download(open_backup(here, GAMES | extras), "Export")

    history = open_backup(there, kept_game("two", outcome="fool") | kept_game("theirs"))
    for report in ["1 new game. 1 was already here.", "0 new games. 2 were already here."]:
        choose_file(history, "Import", file)
        expect(history.get_by_role("status")).to_have_text(f"Imported {report}")
        expect(history.get_by_role("listitem")).to_have_count(3)
        assert score(there) == (2, 1, 0)
        assert call(there, "store/puzzles", "streaks", "2027-01-01")["run"] == 1
    assert call(there, "store/settings", "getSetting", "sort", ["suit", "rank"]) == "rank"
    assert call(there, "store/games", "getRecord", "one") == sample_record("deal")


def test_a_file_from_before_a_reset_brings_the_score_back(page):
    store(page, GAMES)
    before = call(page, "store/backup", "exportAll")
    call(page, "store/games", "resetScore")
    call(page, "store/backup", "importAll", call(page, "store/backup", "exportAll"))
    assert score(page) == (0, 0, 0)
    call(page, "store/backup", "importAll", before)
    assert score(page) == (1, 1, 0)


def test_a_file_that_cannot_be_imported_says_why_and_changes_nothing(page):
    history = open_backup(page, GAMES)
    _, file = download(history, "Export")
    before = stored(page)
    for content, problem in [
        (file[:-20], "damaged or cut short"),
        (sample_record("deal").encode(), "not made by Export"),
        (json.dumps(json.loads(file) | {"version": 2}).encode(), "newer version"),
        (bytes(range(256)), "not made by Export"),
    ]:
        choose_file(history, "Import", content)
        expect(history.get_by_role("alert")).to_contain_text(problem)
    assert stored(page) == before


def test_damaged_entries_are_left_out_and_strange_names_stay_text(page):
    sound = {"id": "a", "at": 1, "outcome": "fool", "level": "<b>x</b>", "seat": 0, "scored": True}
    entries = {
        "result.a": sound,
        "record.a": sample_record("deal"),
        "review.a": {"rows": "none"},
        "result.b": sound | {"id": "b", "at": "yesterday"},
        "result.a-under-another-name": sound,
    }
    file = json.dumps({"format": "durak-export", "version": 1, "entries": entries})
    history = open_backup(page, {})
    choose_file(history, "Import", file.encode())
    expect(history.get_by_role("status")).to_contain_text("1 new game. 3 damaged entries")
    expect(history.get_by_role("listitem")).to_contain_text("<b>x</b>")
