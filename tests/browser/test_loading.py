"""Loading on demand: with no connection, beside another build, and after the page's own is gone."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from durak.device.site.manifest import PAGE
from tests.browser.table import Table
from tests.support import site as sites
from tests.support.programs import ROOT

SCREENS = sorted(path.parent.name for path in PAGE.glob("js/screens/*/screen.js"))
LOADS = {
    "module": "loadModule('js/screens/help/screen.js')",
    "strings": "loadModule('js/i18n/i18n.js').then((i18n) => i18n.loadStrings('help'))",
    "styles": "loadModule('js/loader.js').then((loader) => loader.loadCss('help'))",
}
HAS_NEWER_STYLES = "getComputedStyle(document.body).getPropertyValue('--newer') === 'yes'"


def loads(page, kind):
    outcome = page.evaluate(f"{LOADS[kind]}.then(() => 'loaded', (error) => error.code)")
    assert outcome in {"loaded", "not_loaded"}
    return outcome == "loaded"


def build(page):
    return page.locator("html").get_attribute("data-build")


@pytest.fixture(scope="module")
def newer_source(tmp_path_factory):
    """Our source with one more line in the page."""
    source = shutil.copytree(ROOT / "src", tmp_path_factory.mktemp("newer") / "src")
    with (source / "durak/page/css/help.css").open("a") as file:
        file.write(":root { --newer: yes; }\n")
    return source


@pytest.fixture(scope="module")
def newer_site(newer_source):
    return sites.build(newer_source.parent / "site", newer_source / "durak/page")


@pytest.fixture(params=["as written", "site"])
def releases(request):
    """The options of an older server and of a newer one."""
    if request.param == "site":
        return [{"args": ["--site", request.getfixturevalue(x)]} for x in ("site", "newer_site")]
    return {}, {"env": {"PYTHONPATH": str(request.getfixturevalue("newer_source"))}}


def test_what_failed_with_no_connection_loads_at_the_next_try(new_page):
    page = new_page(cached=True)
    Table(page)
    page.context.set_offline(True)
    assert not any(loads(page, kind) for kind in LOADS)
    assert not page.evaluate("loadModule('js/loader.js').then((loader) => loader.isOutdated())")
    page.context.set_offline(False)
    assert all(loads(page, kind) for kind in LOADS)


def test_a_sites_screen_that_failed_with_no_connection_opens_at_the_next_try(
    new_page, start_server, site
):
    page = new_page(cached=True)
    table = Table(page, start_server(args=["--site", site]).url)
    page.context.set_offline(True)
    table.button("Menu").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Check the connection")
    page.context.set_offline(False)
    table.button("Try again").click()
    expect(table.button("Settings")).to_be_visible()


def test_a_fetch_that_is_never_answered_fails_and_can_be_waited_for_again(page):
    page.clock.install()
    Table(page)
    held = []
    page.route("**/help/screen.js", lambda route: held.append(route))
    with page.expect_request("**/help/screen.js"):
        page.evaluate(f"window.loaded = {LOADS['module']}.then(() => true, () => false); 0")
    page.clock.fast_forward(20_000)
    assert page.evaluate("loaded") is False
    held[0].continue_()
    assert loads(page, "module")


def test_a_page_that_outlives_its_build_reloads_to_open_a_screen(new_page, start_server, releases):
    page = new_page(cached=True)
    older, newer = releases
    old = start_server(**older)
    table = Table(page, old.url)
    before = build(page)
    old.stop()
    start_server(port=old.port, **newer)
    table.button("Help").click()
    expect(page.locator("html")).not_to_have_attribute("data-build", before)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.wait_for_function(HAS_NEWER_STYLES)


def test_every_part_of_a_site_runs_on_the_pages_own_modules(page, start_server, site):
    table = Table(page, start_server(args=["--site", site]).url, language="ru")
    names = [path.name for path in site.glob("builds/*.js") if not path.name.startswith("worker")]
    assert sum(name.startswith("screen-") for name in names) == len(SCREENS)
    page.evaluate("names => Promise.all(names.map((name) => import(`./builds/${name}`)))", names)
    # A part with its own copy of the strings would speak English.
    table.button("Меню").click()
    expect(table.button("Настройки")).to_be_visible()


@pytest.mark.parametrize("joined", [False, True])
def test_a_browser_that_is_too_old_gets_a_sentence_in_each_language(page, request, joined):
    url = "./"
    if joined:
        options = {"args": ["--site", request.getfixturevalue("site")]}
        url = request.getfixturevalue("start_server")(**options).url
    page.add_init_script("CSS.supports = () => false")
    page.goto(url, wait_until="commit")
    expect(page.locator("[role=alert] [lang=en]")).to_contain_text("Safari 16.5")
    expect(page.locator("[role=alert] [lang=ru]")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    page.wait_for_function("document.readyState === 'complete'")
    expect(page.locator("body")).not_to_have_class(re.compile("ready"))
    assert page.evaluate("typeof loadModule") == "undefined"
