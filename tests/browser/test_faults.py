"""Reloads, lost connections, second tabs and changing servers lose nothing and repeat nothing."""

import json

from playwright.sync_api import expect

from tests.browser.device import DATA, store
from tests.browser.table import DEAL, Table

LAST_CARD = "7s | 8s 9c | | h | 0"


def notices(page):
    return page.locator("#notices")


def test_a_reload_resumes_mid_bout(page, scored_game):
    table = Table(page).deal(scored_game(DEAL)).press("7s")
    hand = table.hand
    page.reload()
    assert (table.settle().laid, table.hand) == (["7s", "8s"], hand)
    assert table.press("7c").laid == ["7s", "8s", "7c", "8c"]


def test_a_reload_keeps_a_beaten_table_behind_done(page, scored_game):
    table = Table(page).deal(scored_game("9s | 7s Ad | | h | 1", "7s")).press("9s")
    page.reload()
    assert (table.settle().laid, table.score) == (["7s", "9s"], (0, 0, 0))
    page.locator("#score").click()
    expect(page.get_by_role("dialog")).to_contain_text("from the next deal")
    page.keyboard.press("Escape")
    table.press("done")
    assert (table.phase, table.score) == ("over", (1, 0, 0))


def test_games_saved_by_version_1_at_a_pending_move_and_at_a_gate_go_on(page):
    store(page, json.loads((DATA / "browser" / "v1-pending-and-pause.json").read_text()))
    table = Table(page)
    assert table.laid == ["7s", "8s"]
    table.button("Leave").click()
    assert table.settle().laid == ["7s", "9s"]
    table.press("6d")
    expect(table.prompt).to_have_text("You beat everything. Press Done.")
    assert table.press("done").laid == []
    assert table.press("6d").laid == ["6d", "Ad"]


def test_giving_up_with_no_connection_survives_a_reload(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    page.route("**/api/resign", lambda route: route.abort())
    table.button("Menu").click()
    table.button("Give up").click()
    page.locator("dialog.question .danger").click()
    expect(notices(page)).to_contain_text("No connection")
    page.reload()
    expect(notices(page)).to_contain_text("No connection")
    page.unroute("**/api/resign")
    assert (table.settle().phase, table.score) == ("over", (0, 1, 0))


def test_a_move_made_just_before_the_tab_closed_is_sent_by_the_next(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    page.route("**/api/moves", lambda route: route.abort())
    table.card("7s").click()
    context = page.context
    page.close()
    assert Table(context.new_page()).laid == ["7s", "8s"]


def test_play_goes_on_through_a_restart_of_the_server(page, start_server, scored_game):
    server = start_server()
    table = Table(page, server.url).deal(scored_game(DEAL))
    server.stop()
    table.card("7s").click()
    expect(notices(page)).to_contain_text("No connection")

    start_server(port=server.port)
    assert table.settle().laid == ["7s", "8s"]
    expect(notices(page)).to_be_empty()


def test_a_reply_lost_after_the_server_acted_counts_once(page, scored_game):
    table = Table(page).deal(scored_game(LAST_CARD)).press("7s")

    def lose(route):
        assert route.fetch().json()["ending"]
        route.abort()

    page.route("**/api/moves", lose, times=1)
    table.press("done")
    assert (table.phase, table.score) == ("over", (1, 0, 0))


def test_a_reply_that_comes_after_a_later_one_is_ignored(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    # Held inside the page and deaf to cancelling, as a reply already on its way would be.
    page.evaluate("""() => {
        const real = fetch;
        const released = new Promise((release) => (window.release = release));
        window.fetch = (url, init) => {
            if (url !== "api/moves") return real(url, init);
            window.late = real(url, { ...init, signal: null }).then((reply) => reply.text());
            return released.then(async () => new Response(await late));
        };
    }""")
    table.card("7s").click()
    table.give_up()

    page.evaluate("release(), late.then(() => new Promise((done) => setTimeout(done, 100)))")
    assert (table.phase, table.score) == ("over", (0, 1, 0))
    assert "8s" not in table.laid


def test_two_tabs_follow_one_game_and_count_it_once(page, scored_game):
    first = Table(page).deal(scored_game(LAST_CARD))
    second = Table(page.context.new_page())
    first.press("7s")
    expect(second.page.locator("#table [data-face]")).to_have_count(2)

    second.settle().press("done")
    for table in (first, second):
        expect(table.page.locator("[data-score]")).to_have_text(["1", "0", "0"])
        expect(table.card("7s")).to_have_count(0)
    assert second.phase == "over"


def test_a_tab_that_slept_catches_up_instead_of_playing_a_stale_move(page, scored_game):
    first = Table(page).deal(scored_game(DEAL))
    asleep = page.context.new_page()
    asleep.add_init_script("addEventListener('storage', (news) => news.stopImmediatePropagation())")
    second = Table(asleep)
    first.press("7s")
    asleep.wait_for_function("() => localStorage['durak.current'].includes('8s/7s')")
    assert second.laid == []
    assert second.press("Qd").laid == ["7s", "8s"]


def test_a_busy_server_is_waited_out_for_as_long_as_it_asks(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    page.clock.install()
    busy = {"status": 503, "headers": {"Retry-After": "60"}, "json": {"code": "busy"}}
    page.route("**/api/moves", lambda route: route.fulfill(**busy), times=1)
    table.card("7s").dispatch_event("click")
    expect(notices(page)).to_contain_text("The server is busy")

    page.clock.fast_forward(30_000)
    page.evaluate("fetch('healthz')")
    assert table.laid == ["7s"]
    page.clock.fast_forward(30_000)
    assert table.settle().laid == ["7s", "8s"]


def test_a_server_error_takes_the_card_back_and_says_so(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    page.route("**/api/moves", lambda route: route.fulfill(status=500, body="Oops"), times=1)
    assert table.press("7s").laid == []
    expect(notices(page)).to_contain_text("error 500")
    assert table.press("7s").laid == ["7s", "8s"]


def test_a_game_whose_key_is_gone_says_so_and_is_not_counted(page, start_server, scored_game):
    table = Table(page, start_server(key="another key, which opens no earlier game").url)
    table.deal(scored_game(DEAL)).press("7s")
    expect(page.get_by_role("alert")).to_contain_text("no longer has the key")
    assert (table.phase, table.score) == ("idle", (0, 0, 0))

    table.button("Play").click()
    assert len(table.settle().hand) == 6


def test_an_upgrade_of_the_server_reloads_the_page_once_at_the_same_move(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))

    def upgraded(route):
        response = route.fetch()
        route.fulfill(response=response, headers={**response.headers, "durak-build": "newer"})

    page.route("**/api/**", upgraded)
    with page.expect_event("load"):
        table.card("7s").click()
    assert table.settle().laid == ["7s", "8s"]

    # The page's own address still answers as the old build, as it might behind a proxy.
    page.evaluate("window.stayed = true")
    assert table.press("7c").laid == ["7s", "8s", "7c", "8c"]
    assert page.evaluate("window.stayed")
    page.unroute_all(behavior="ignoreErrors")


def test_a_game_can_be_played_with_storage_blocked(page, scored_game):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("No", "SecurityError") } })""")
    table = Table(page)
    expect(notices(page)).to_contain_text("not letting the game save")
    assert table.deal(scored_game(LAST_CARD)).press("7s", "done").score == (1, 0, 0)


def test_a_damaged_saved_game_is_set_aside(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    page.evaluate(
        "localStorage['durak.current'] = localStorage['durak.current'].replaceAll('hand', 'foot')"
    )
    page.reload()
    expect(notices(page)).to_contain_text("set aside")
    assert table.settle().phase == "idle"
    assert "foot" in page.evaluate("Object.values(localStorage).join()")
