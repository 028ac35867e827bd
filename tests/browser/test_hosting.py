from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.nginx import nginx


def test_the_page_plays_under_a_prefix_while_a_server_is_killed(page, start_server, tmp_path):
    first, second = start_server(), start_server()
    failed = []
    page.on("response", lambda response: response.status < 400 or failed.append(response.url))
    with nginx(tmp_path, first, second) as url:
        table = Table(page, url)
        table.button("Play").click()
        expect(table.body).to_have_attribute("data-phase", "your-move")
        first.process.kill()
        assert sum(table.play_out().score) == 1
    assert not failed


def test_the_api_docs_are_styled_within_the_policy(page):
    page.goto("docs")
    expect(page.get_by_role("heading", name="POST /api/moves")).to_be_visible()
    expect(page.locator("table").first).to_have_css("border-collapse", "collapse")
