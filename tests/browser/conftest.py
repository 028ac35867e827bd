from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.api import Api
from tests.support.chromium import INSECURE_HOST, launch

OWN_HOSTS = {"127.0.0.1", INSECURE_HOST, None}
DESKTOP = {
    "viewport": {"width": 1440, "height": 900},
    "reduced_motion": "reduce",
    "locale": "en-US",
}
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_page(browser, server):
    """Opens pages, each a device of its own, and fails the test on anything they should not do."""
    contexts, faults = [], []

    def check_host(request):
        if urlsplit(request.url).hostname not in OWN_HOSTS:
            faults.append(f"Request to another host: {request.url}")

    def check_policy(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(cached=False, **options):
        context = browser.new_context(**{"base_url": server.url, **DESKTOP, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        context.on("request", check_host)
        context.on("console", check_policy)
        if not cached:
            # Chromium starts to intercept a moment after a page's first `route` returns, so a
            # request could slip past it. This route keeps interception on, and so the cache off.
            context.route("**/never-requested", lambda route: route.abort())
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def api(server):
    with Api(server.url) as client:
        yield client


@pytest.fixture
def page(new_page):
    return new_page()
