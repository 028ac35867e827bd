"""What a visit downloads, and what installing the page needs. The benchmark times it."""

import struct

from benchmarks.first_load import PHONE, visit


def test_a_first_visit_is_light_and_a_return_fetches_only_the_deal(browser, start_server, site):
    server = start_server(args=["--site", site])
    with browser.new_context(**PHONE, locale="ru-RU") as context:
        first = visit(context, server.url, slow=False).sizes
        again = visit(context, server.url, slow=False).sizes
    assert {"", "api/games"} <= first.keys()
    assert len(first) <= 4, first
    assert sum(first.values()) <= 75_000
    assert not [address for address in first if "screen" in address]
    assert again.keys() == {"", "api/games"}
    assert again[""] < 1000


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
