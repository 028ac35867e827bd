import pytest
from playwright.sync_api import expect

from tests.browser.device import call
from tests.browser.friends import Friend, play
from tests.browser.table import Table
from tests.support.api import Api
from tests.support.caddy import balancer, free_ports, kill_behind
from tests.support.chromium import INSECURE_HOST
from tests.support.site import static_host
from tests.support.tunnel import tunnel


def test_the_page_plays_under_a_prefix_while_a_server_is_killed(page, start_server, tmp_path):
    first, second = start_server(), start_server()
    failed = []
    page.on("response", lambda response: response.status < 400 or failed.append(response.url))
    with balancer(tmp_path, first, second) as url, Api(url) as api:
        table = Table(page, url)
        table.button("Play").click()
        expect(table.body).to_have_attribute("data-phase", "your-move")
        kill_behind(api, first)
        assert sum(table.play_out().score) == 1
    assert not failed


def test_a_friend_plays_through_a_tunnel_that_holds_streams_back(new_page, start_server):
    [port] = free_ports(1)
    with tunnel(port) as public:
        server = start_server(port=port, args=["--public-url", public.removesuffix("/")])
        anna = Friend(new_page(), server.url)
        link = anna.open_table("Anna", "24 cards")
        assert link.startswith(f"{public}?room=")
        expect(anna.lobby.locator(".qr")).to_be_visible()
        assert call(anna.page, "ui/address", "sharedLink", "#daily") == f"{public}#daily"
        boris = Friend(new_page(), link).sit("Boris")
        anna.start()
        play([anna, boris], until=lambda: boris.ply >= 8)
        expect(boris.page.get_by_text("No connection")).to_have_count(0)
    assert f"Links for friends lead to {public}" in server.log


def test_the_api_docs_are_styled_within_the_policy(page):
    page.goto("docs")
    expect(page.get_by_role("heading", name="POST /api/moves")).to_be_visible()
    expect(page.locator("table").first).to_have_css("border-collapse", "collapse")


@pytest.fixture
def framing(page, tmp_path):
    """Opens a page of another origin that shows an address in a frame."""
    (tmp_path / "blog").mkdir()
    with static_host(tmp_path / "blog") as blog:

        def show(url):
            frame = f'<iframe src="{url}" width="360" height="640"></iframe>'
            (tmp_path / "blog" / "index.html").write_text(frame)
            page.goto(blog.replace("127.0.0.1", INSECURE_HOST))
            return page.frame_locator("iframe")

        yield show


def play_in(frame):
    frame.get_by_role("button", name="Play", exact=True).click()
    expect(frame.locator("#hand [data-card]").first).to_be_visible(timeout=120_000)


def test_a_static_site_plays_in_a_frame_of_another_site(framing, site):
    with static_host(site.parent) as url:
        play_in(framing(f"{url}{site.name}/"))


def test_a_server_that_allows_it_plays_in_a_frame(framing, start_server):
    play_in(framing(start_server(env={"DURAK_FRAMED_BY": "*"}).url))
