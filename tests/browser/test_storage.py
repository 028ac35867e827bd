"""What is kept on the device, and what happens when the device will not keep it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.device import (
    call,
    entry,
    escape,
    kept_game,
    open_screen,
    sample_record,
    score,
    store,
    stored,
)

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
    const { finishGame } = await import("./js/store/games.js");
    const { putReview } = await import("./js/store/reviews.js");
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


def finish(page, *args, **game):
    return call(page, "store/games", "finishGame", last_answer(*args, **game))


def count_keys(page, start):
    return sum(key.startswith(start) for key in page.evaluate("Object.keys(localStorage)"))


@pytest.fixture
def device(page):
    store(page, {})
    return page


def test_a_game_counts_once_whichever_tab_reports_it(device):
    other_tab = device.context.new_page()
    other_tab.goto("healthz")
    assert finish(device, "one")
    assert not finish(device, "one", 0)
    finish(other_tab, "one")
    finish(other_tab, "two", None)
    device.wait_for_function("() => 'durak.result.two' in localStorage")
    assert score(device) == score(other_tab) == (1, 0, 1)


def test_levels_assisted_games_and_practice_are_counted_apart(device):
    finish(device, "club")
    finish(device, "master", 0, level="master")
    finish(device, "hinted", assisted=True)
    finish(device, "practice", scored=False)
    assert (score(device), score(device, "master")) == ((1, 0, 0), (0, 1, 0))
    assisted = call(device, "store/games", "getScore", "club")["assisted"]
    assert assisted == {"escaped": 1, "fool": 0, "drawn": 0}


def test_a_reset_clears_one_level_keeps_its_games_and_does_not_count_them_again(device):
    finish(device, "club")
    finish(device, "master", level="master")
    call(device, "store/games", "resetScore", "club")
    finish(device, "club")
    assert (score(device), score(device, "master")) == ((0, 0, 0), (1, 0, 0))
    assert call(device, "store/games", "getRecord", "club") == sample_record("deal")


def test_five_hundred_long_games_fit_with_their_reviews(device):
    device.evaluate(PLAY_AND_REVIEW, [500, last_answer(""), LONG_REVIEW])
    device.reload()
    assert count_keys(device, "durak.record.") == count_keys(device, "durak.review.") == 500
    assert score(device) == (500, 0, 0)
    assert len(call(device, "store/reviews", "getReview", "game-0")["decisions"]) == 50


def test_a_full_device_drops_the_oldest_records_past_500_but_no_result(device):
    device.evaluate(PLAY_AND_REVIEW, [505, last_answer(""), {**LONG_REVIEW, "decisions": []}])
    device.evaluate(FILL_THE_DEVICE)
    finish(device, "newest")
    device.reload()
    assert score(device) == (506, 0, 0)
    kept = [call(device, "store/games", "getRecord", n) for n in ("game-0", "game-6", "newest")]
    assert [record is not None for record in kept] == [False, True, True]


def test_a_full_device_gives_up_reviews_before_games(device):
    device.evaluate(PLAY_AND_REVIEW, [2, last_answer(""), LONG_REVIEW])
    device.evaluate(FILL_THE_DEVICE)
    finish(device, "newest")
    assert count_keys(device, "durak.record.") == 3
    assert call(device, "store/games", "getResult", "game-0")["accuracy"] == 80


def test_a_device_with_no_room_says_so_and_the_game_still_counts(page, scored_game):
    store(page, kept_game("earlier"))
    page.evaluate(FILL_THE_DEVICE)
    escape(page, scored_game)
    expect(page.locator("#announcer")).to_contain_text("storage is full")
    assert score(page) == (2, 0, 0)
    assert len(json.loads(call(page, "store/backup", "exportAll"))["entries"]) == 2 + 2 * 2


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


def test_corrupt_data_with_no_room_beside_it_is_left_where_it_is(device):
    store(device, {"durak.settings": "damaged" * 100})
    device.evaluate(FILL_THE_DEVICE)
    call(device, "store/settings", "setSettings", {"sort": "rank"})
    assert device.evaluate("localStorage['durak.settings']") == "damaged" * 100
    assert call(device, "store/settings", "getSetting", "sort", ["suit", "rank"]) == "rank"


def test_a_newer_versions_data_is_never_touched(page, scored_game):
    names = ("settings", "current", "result.later")
    newer = {f"durak.{name}": entry({"from": "the future"}, version=2) for name in names}
    store(page, newer)
    escape(page, scored_game)
    expect(page.locator("#announcer")).to_contain_text("newer version")
    call(page, "store/settings", "setSettings", {"sort": "rank"})
    call(page, "store/games", "resetScore")
    page.reload()
    assert call(page, "store/settings", "getSetting", "sort", ["suit", "rank"]) == "rank"
    assert newer.items() <= stored(page).items()


def test_migrations_run_in_order_from_the_entrys_own_version(device):
    script = """async () => {
        const { migrate } = await import("./js/store/device.js");
        const step = (to) => (name, data) => [...data, `${name} ${to}`];
        return migrate("settings", [], 2, 4, { 1: step(2), 2: step(3), 3: step(4) });
    }"""
    assert device.evaluate(script) == ["settings 3", "settings 4"]


def test_a_setting_with_an_unknown_value_falls_back(device):
    store(device, {"durak.settings": entry({"sort": {"by": "luck"}})})
    assert call(device, "store/settings", "getSetting", "sort", ["suit", "rank"]) == "suit"


def test_puzzle_streaks_count_first_tries_and_consecutive_days(device):
    for name, solved in [
        ("daily:2026-12-29", True),
        ("easy:1", True),
        ("easy:2", True),
        ("daily:2026-12-31", False),
        ("daily:2026-12-31", True),
        ("daily:2027-01-01", True),
        ("daily:2027-01-01", False),
    ]:
        call(device, "store/puzzles", "noteAttempt", name, solved)
    assert call(device, "store/puzzles", "streaks", "2027-01-02") == {
        "run": 1,
        "best": 3,
        "days": 2,
    }
    assert call(device, "store/puzzles", "streaks", "2027-01-03")["days"] == 0
