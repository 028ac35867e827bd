"""What a first visit downloads, and what installing the page needs. The benchmark times it."""

import struct

from benchmarks.first_load import visit


def test_the_first_load_is_light_and_leaves_other_screens_for_later(browser, server):
    sizes = visit(browser, server.url, "ru-RU", slow=False).sizes
    assert {"", "js/art/kings.js", "js/i18n/strings/table.ru.js", "api/games"} <= sizes.keys()
    assert sum(sizes.values()) <= 150_000
    assert not [address for address in sizes if "screens/" in address]


def test_the_browser_accepts_the_manifest_and_its_icons_are_the_sizes_it_states(page):
    page.goto("./")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["display"] == "kStandalone"
    sizes = set()
    for icon in page.request.get(found["url"]).json()["icons"]:
        width, height = struct.unpack(">II", page.request.get(icon["src"]).body()[16:24])
        assert icon["sizes"] == f"{width}x{height}"
        sizes.add(width)
    assert sizes == {192, 512}
