"""Keeping the game on a device: with a server, across releases, and when something fails."""

import shutil

import pytest
from playwright.sync_api import expect

from durak.device.site.manifest import PAGE
from tests.browser.device import press, screen
from tests.browser.offline import (
    PATIENCE_MS,
    FileServer,
    make_a_move,
    saved_reply,
    send_a_move,
    shows,
    until,
    until_ready,
    visit,
    was_told,
)
from tests.support.site import build, described, static_host

NO_PYTHON = """
const Real = Worker;
window.Worker = function (...all) {
  if (localStorage.broken) throw new Error("No workers here");
  return new Real(...all);
};"""
UPDATE = "navigator.serviceWorker.ready.then((found) => found.update()).then(() => {})"
ERASE = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


@pytest.fixture
def host(site):
    server = FileServer(site)
    yield server
    server.stop()


@pytest.fixture
def page(new_page):
    return new_page(cached=True)


def build_of(page):
    return page.locator("html").get_attribute("data-build")


def place_of_game(page):
    return "device" if saved_reply(page)["token"].startswith("device.") else "server"


def test_cut_downloads_and_an_erased_cache_are_told_and_made_good(page, host, site):
    stages = described(site)["stages"]
    host.cut = ".bin"
    table = visit(page, host.url)
    shows(page.locator("#start"), "The download was cut off")
    table.button("Play").click()
    was_told(page, "The download was cut off. Trying again")

    host.cut = stages["transfer"][0]["url"]
    make_a_move(table.settle())
    table.button("Menu").click()
    shows(screen(page, "menu"), "The download was cut off")
    expect(table.body).to_have_attribute("data-device", "loading")
    host.cut = None
    page.evaluate("dispatchEvent(new Event('online'))")
    until_ready(page)
    assert host.asked.count(stages["standard"][0]["url"]) == 1
    press(screen(page, "menu"), "Close")

    hand = table.hand
    page.evaluate(ERASE)
    page.reload()
    was_told(page, "The browser erased the offline files")
    until_ready(page)
    with page.expect_event("load"):
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.wait_for_function("() => navigator.serviceWorker.controller")
    host.stop()
    page.reload()
    assert table.settle().hand == hand
    make_a_move(table)


def test_a_full_cache_is_told_and_play_goes_on_from_the_host(page, host):
    quota = {"origin": host.url.removesuffix("/games/durak/"), "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    table = visit(page, host.url)
    shows(page.locator("#start"), "There is no room on this device")
    expect(table.body).to_have_attribute("data-device", "absent")
    make_a_move(table.press("play"))


def test_a_browser_that_cannot_run_it_says_so_on_a_static_site(page, host):
    page.add_init_script(f"localStorage.broken = 1; {NO_PYTHON}")
    table = visit(page, host.url).press("play")
    shows(page.locator("#trouble"), "This browser cannot run the game by itself")
    expect(page.locator(".offline")).to_be_hidden()
    assert not page.evaluate("notices")
    assert (table.phase, table.body.get_attribute("data-device")) == ("idle", "absent")


def test_a_new_release_comes_whole_and_between_games(page, host, site, tmp_path):
    changed = shutil.copytree(PAGE, tmp_path / "page")
    strings = changed / "js/i18n/strings/menu.en.js"
    strings.write_text(strings.read_text("utf-8").replace('"Give up"', '"Concede"'), "utf-8")
    newer = build(tmp_path / "newer", page=changed)
    table = visit(page, host.url).press("play")
    until_ready(page)
    old = build_of(page)

    files = [{str(f.relative_to(s)) for f in s.rglob("*") if f.is_file()} for s in (site, newer)]
    added = files[1] - files[0]
    host.folder, host.cut, host.asked = newer, max(added), []
    page.evaluate(UPDATE)
    was_told(page, "A new version could not be fetched")
    page.reload()
    assert build_of(table.settle().page) == old

    host.cut = None
    other = visit(page.context.new_page(), host.url).page
    page.evaluate(UPDATE)
    status = page.evaluate_handle("loadModule('js/device/status.js')")
    page.wait_for_function("({ device }) => device.release === 'waiting'", arg=status)
    assert max(added) in host.asked
    assert set(host.asked) - added <= {"service-worker.js", "index.html"}
    host.stop()
    make_a_move(table)
    table.give_up()
    assert build_of(page) == old

    table.button("Play").click()
    for tab in page, other:
        until(tab, f"html:not([data-build='{old}']) body[data-phase=your-move]")
    assert table.score == (0, 1, 0)
    table.button("Menu").click()
    expect(table.button("Concede")).to_be_visible()


def test_it_plays_in_a_frame_of_another_site(page, host, tmp_path):
    frame = f'<iframe src="{host.url}" width="400" height="700"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    page.set_default_timeout(PATIENCE_MS)
    with static_host(tmp_path) as outer:
        page.goto(outer)
        inner = page.frame_locator("iframe")
        inner.locator("#play").click()
        inner.locator("body[data-phase=your-move][data-device=ready]").wait_for()


def test_a_server_plays_until_one_tap_keeps_the_game(page, start_server, site):
    server, asked = start_server(args=["--site", site]), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(NO_PYTHON)
    table = visit(page, server.url).press("play")
    assert (place_of_game(page), table.body.get_attribute("data-device")) == ("server", "absent")
    assert not page.workers and not any(url.endswith((".bin", "worker.js")) for url in asked)

    table.button("Menu").click()
    megabytes = -(-described(site)["bytes"] // 10**6)
    screen(page, "menu").get_by_role("button", name=f"play offline · {megabytes} MB").click()
    until_ready(page)
    press(screen(page, "menu"), "Close")
    make_a_move(table)
    assert place_of_game(page) == "server"

    # With no server, its game is set aside for one on the device.
    page.route("**/api/moves", lambda route: route.abort())
    send_a_move(table)
    was_told(page, "Menu can set it aside")
    table.button("Menu").click()
    table.button("Set this game aside and play another").click()
    until(page, "body[data-phase=idle]")
    page.unroute("**/api/moves")
    asked.clear()
    make_a_move(table.press("play"))
    page.goto(f"{server.url.rstrip('/')}/#puzzles")
    until(page, "[data-screen=puzzles] [data-card]")
    assert place_of_game(page) == "device"
    assert not [url for url in asked if "/api/" in url]

    # With a browser that can no longer run it, the server's game goes on and the other waits.
    on_device = saved_reply(page)["token"]
    page.evaluate("localStorage.broken = 1")
    page.goto(server.url)
    was_told(page, "This browser cannot run the game by itself, so the server plays")
    table.button("Menu").click()
    with page.expect_response("**/api/moves"):
        table.button("Back to the game set aside").click()
    table.settle().give_up()
    assert place_of_game(table.press("again").page) == "server"
    assert on_device in page.evaluate("localStorage['durak.shelved']")


def test_installing_to_the_home_screen_keeps_the_game(page, start_server, site):
    table = visit(page, start_server(args=["--site", site]).url)
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    until_ready(page)
    assert place_of_game(table.press("play").page) == "device"
