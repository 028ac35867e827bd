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
    press,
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
    for known, added in [("1 game is", "1 new game."), ("2 games are", "0 new games.")]:
        choose_file(history, "Import", file)
        expect(history).to_contain_text(f"{known} already here.")
        press(history, "Import this file")
        expect(history.locator("details").get_by_role("status")).to_have_text(f"Imported {added}")
        expect(history.get_by_role("listitem")).to_have_count(3)
        assert score(there) == (2, 1, 0)
        assert call(there, "store/puzzles", "streaks", "2027-01-01")["run"] == 1
    assert call(there, "store/settings", "getSetting", "sort", ["suit", "rank"]) == "rank"
    assert call(there, "store/results", "getRecord", "one") == sample_record("deal")


def test_an_import_says_what_it_will_change_and_waits_to_be_asked(new_page):
    _, file = download(open_backup(new_page(), GAMES | kept_game("new")), "Export")
    page = new_page()
    mine = kept_game("one", cleared=True) | {"durak.settings": entry({"speed": "fast"})}
    history = open_backup(page, mine)
    before = stored(page)
    choose_file(history, "Import", file)
    proposal = history.get_by_role("region", name="What this file will change")
    for words in ["2 new games", "Animation speed: Normal", "game in progress is not in the file"]:
        expect(proposal).to_contain_text(words)
    press(proposal, "Cancel")
    assert stored(page) == before

    choose_file(history, "Import", file)
    proposal.get_by_label("Take its settings").uncheck()
    press(proposal, "Import this file")
    assert (score(page), call(page, "store/settings", "setting", "speed")) == ((1, 1, 0), "fast")

    choose_file(history, "Import", file)
    proposal.get_by_label("Bring back the score that you reset").check()
    press(proposal, "Import this file")
    assert (score(page), call(page, "store/settings", "setting", "speed")) == ((2, 1, 0), "normal")


def test_a_file_that_cannot_be_imported_says_why_and_changes_nothing(page):
    history = open_backup(page, GAMES)
    _, file = download(history, "Export")
    before = stored(page)
    for content, problem in [
        (file[:-20], "damaged or cut short"),
        (sample_record("deal").encode(), "not made by Export"),
        (json.dumps(json.loads(file) | {"version": 5}).encode(), "newer version"),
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
    expect(history).to_contain_text("3 damaged entries")
    press(history, "Import this file")
    expect(history.locator("details").get_by_role("status")).to_contain_text("1 new game.")
    expect(history.get_by_role("listitem")).to_contain_text("<b>x</b>")
