"""Loading on demand: with no connection, beside another build, and after the page's own is gone."""

import shutil

import pytest
from playwright.sync_api import expect

from durak.web.assets import FOLDER
from tests.browser.table import Table
from tests.support.nginx import nginx
from tests.support.programs import ROOT

LOADS = {
    "module": "loadModule('js/screens/help/screen.js')",
    "strings": "loadModule('js/i18n/i18n.js').then((i18n) => i18n.loadStrings('help'))",
    "styles": "loadModule('js/loader.js').then((loader) => loader.loadCss('help'))",
}


def loads(page, kind):
    outcome = page.evaluate(f"{LOADS[kind]}.then(() => 'loaded', (error) => error.code)")
    assert outcome in {"loaded", "not_loaded"}
    return outcome == "loaded"


def build(page):
    return page.locator("html").get_attribute("data-build")


@pytest.fixture
def newer(tmp_path):
    """Settings for a server whose page differs from ours by a line."""
    shutil.copytree(ROOT / "src", tmp_path / "src")
    with (tmp_path / FOLDER.relative_to(ROOT) / "css" / "help.css").open("a") as file:
        file.write(":root { --newer: yes; }\n")
    return {"PYTHONPATH": str(tmp_path / "src")}


def has_newer_styles(page):
    return page.evaluate("getComputedStyle(document.body).getPropertyValue('--newer')") == "yes"


def test_what_failed_with_no_connection_loads_at_the_next_try(new_page):
    page = new_page(cached=True)
    Table(page)
    page.context.set_offline(True)
    assert not any(loads(page, kind) for kind in LOADS)
    assert not page.evaluate("loadModule('js/loader.js').then((loader) => loader.isOutdated())")
    page.context.set_offline(False)
    assert all(loads(page, kind) for kind in LOADS)


def test_a_fetch_that_is_never_answered_fails_and_is_made_again(page):
    page.clock.install()
    Table(page)
    page.route("**/help/screen.js", lambda route: None)
    with page.expect_request("**/help/screen.js"):
        page.evaluate(f"window.loaded = {LOADS['module']}.then(() => true, () => false); 0")
    page.clock.fast_forward(20_000)
    assert page.evaluate("loaded") is False
    assert loads(page, "module")


def test_a_page_gets_its_own_builds_files_while_two_builds_take_turns(
    new_page, start_server, newer, tmp_path
):
    first, second = start_server(), start_server(env=newer)
    with nginx(tmp_path, first, second) as url:
        for server in first, second:
            page = new_page()
            served = page.request.get(server.url)
            page.route(url, lambda route, _, served=served: route.fulfill(response=served))
            Table(page, url)
            assert all(loads(page, kind) for kind in LOADS)
            assert has_newer_styles(page) == (server is second)


def test_a_page_that_outlives_its_build_reloads_to_open_a_screen(new_page, start_server, newer):
    page = new_page(cached=True)
    old = start_server()
    table = Table(page, old.url)
    before = build(page)
    old.stop()
    start_server(port=old.port, env=newer)
    table.button("Help").click()
    expect(page.locator("html")).not_to_have_attribute("data-build", before)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.wait_for_function("getComputedStyle(document.body).getPropertyValue('--newer')")


def test_a_browser_that_is_too_old_gets_a_sentence_in_each_language(page):
    page.add_init_script("CSS.supports = () => false")
    page.goto("./")
    expect(page.locator("[role=alert] [lang=en]")).to_contain_text("Safari 16.5")
    expect(page.locator("[role=alert] [lang=ru]")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
