"""What a real browser's storage holds, and what the page says when it will not keep something."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.device import (
    call,
    download,
    entry,
    escape,
    kept_game,
    open_screen,
    press,
    sample_record,
    score,
    store,
    stored,
    unfold,
)
from tests.browser.table import Table

# Halving the size of each piece leaves not one character free.
FILL_THE_DEVICE = """() => {
    for (let size = 1 << 20, n = 0; size >= 1; ) {
        try { localStorage.setItem(`other-${n++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
BLOCK_THE_DEVICE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError") },
})"""
PLAY_AND_REVIEW = """async ([count, answer, review]) => {
    const { finishGame } = await loadModule("js/store/games.js");
    const { putReview } = await loadModule("js/store/reviews.js");
    for (let n = 0; n < count; n++) {
        Date.now = () => 1e12 + n;
        finishGame({ ...answer, game: { ...answer.game, id: `game-${n}` } });
        putReview(`game-${n}`, review);
    }
}"""
DECISION = {
    **{"ply": 100, "move": "10h/10s", "best": "Js/10s", "score": 1 / 3, "best_score": 2 / 3},
    **{"grade": "inaccuracy", "proven": False},
    "reason": {"code": "beat_no_new_rank", "params": {"card": "Js", "attack": "10s"}},
}
LONG_REVIEW = {
    **{"decisions": [DECISION] * 50, "total": 50, "marks": []},
    "summary": {
        **{"accuracy": 80, "turning_point": 100, "result": 1, "luck": 0.25},
        "split": {"deal": 0.125, "draws": 0.125, "player": -0.25, "opponent": 0.5},
        "verdict": {"code": "won_by_both", "params": {}},
    },
}


def last_answer(game_id, fool=1, **game):
    return {
        "game": {"id": game_id, "level": "club", "scored": True, **game},
        "view": {"seat": 0, "trump": "h", "rules": {}, "outcome": {"fool": fool}},
        "ending": {"record": sample_record("deal")},
    }


def count_keys(page, start):
    return sum(key.startswith(start) for key in page.evaluate("Object.keys(localStorage)"))


@pytest.fixture
def device(page):
    return Table(page).page


def test_five_hundred_long_games_fit_with_their_reviews(device):
    device.evaluate(PLAY_AND_REVIEW, [500, last_answer(""), LONG_REVIEW])
    device.reload()
    assert count_keys(device, "durak.record.") == count_keys(device, "durak.review.") == 500
    assert score(device) == (500, 0, 0)
    assert len(call(device, "store/reviews", "getReview", "game-0")["decisions"]) == 50


def test_a_device_with_no_room_says_so_and_the_game_still_counts(page, scored_game):
    store(page, kept_game("earlier"))
    page.evaluate(FILL_THE_DEVICE)
    escape(page, scored_game)
    expect(page.locator("#announcer")).to_contain_text("storage is full")
    assert score(page) == (2, 0, 0)
    assert len(json.loads(call(page, "store/backup", "exportAll"))["entries"]) == 2 + 2 * 2


def test_a_full_device_loses_nothing_and_erases_only_what_the_player_chooses(page, scored_game):
    old = [kept_game(f"old-{n}", at=1_700_000_000_000 + n) for n in range(8)]
    store(page, {key: text for game in old for key, text in game.items()})
    page.evaluate(FILL_THE_DEVICE)
    escape(page, scored_game)
    module = page.evaluate_handle("loadModule('js/store/entries.js')")
    page.wait_for_function("module => module.isSaving()", arg=module)
    later = page.context.new_page()
    page.close()

    history = open_screen(later, "history")
    expect(history.get_by_role("listitem")).to_have_count(9)
    assert count_keys(later, "durak.record.") == 8
    unfold(history, "Storage is full")
    assert download(history, "Export")[1].count(b"Durak record") == 9
    history.get_by_label("The oldest games").select_option(label="5 of 9")
    question = later.get_by_role("dialog", name="Erase the 5 oldest games?")
    for answer, left in [("Cancel", 9), ("Erase", 4)]:
        press(history, "Erase…")
        press(question, answer)
        expect(history.get_by_role("listitem")).to_have_count(left)
    assert count_keys(later, "durak.record.") == 4
    assert "durak.record.old-5" in stored(later)
    later.reload()
    expect(history.get_by_role("listitem")).to_have_count(4)
    assert score(later) == (9, 0, 0)


def test_a_blocked_device_says_so_and_keeps_games_for_the_visit(page, scored_game):
    page.add_init_script(BLOCK_THE_DEVICE)
    escape(page, scored_game)
    expect(page.locator("#announcer")).to_contain_text("not letting the game save")
    assert score(page) == (1, 0, 0)
    expect(open_screen(page, "history").get_by_role("listitem")).to_have_count(1)


def test_corrupt_entries_are_set_aside_and_the_rest_still_work(page, scored_game):
    damaged = {
        "durak.settings": '{"version":1,"da',
        "durak.current": entry({"token": 7}),
        "durak.result.a": entry({"id": "a", "outcome": "won"}),
        "durak.result.b": "null",
        "durak.result.c": entry([], version=0),
    }
    store(page, kept_game("sound") | damaged)
    escape(page, scored_game)
    expect(page.locator("#announcer")).to_contain_text("could not be read")
    assert score(page) == (2, 0, 0)
    aside = json.loads(call(page, "store/backup", "exportAll"))["aside"]
    assert aside == {f"durak-aside.1.{key}": text for key, text in damaged.items()}


def test_a_newer_versions_data_is_never_touched(page, scored_game):
    names = ("settings", "current", "result.later")
    newer = {f"durak.{name}": entry({"from": "the future"}, version=99) for name in names}
    store(page, newer)
    escape(page, scored_game)
    expect(page.locator("#announcer")).to_contain_text("newer version")
    call(page, "store/settings", "setSettings", {"sort": "rank"})
    call(page, "store/score", "resetScore", "club")
    page.reload()
    assert call(page, "store/settings", "getSetting", "sort", ["suit", "rank"]) == "rank"
    assert newer.items() <= stored(page).items()
