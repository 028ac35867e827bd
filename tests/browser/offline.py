"""A static host that can fail, and what the tests of a game on the device share."""

import contextlib
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.table import Table

# Python starts in a few seconds on an idle machine, and tests share theirs.
PATIENCE_MS = 60_000
PATH = "/games/durak/"
NOTE_NOTICES = """
window.notices = [];
new MutationObserver(() => {
  notices.push(...[...document.querySelectorAll(".notice")].map((one) => one.textContent));
}).observe(document, { childList: true, subtree: true });
"""


class FileServer:
    """Serves `folder` under a path. A file whose address ends with `cut` breaks off halfway."""

    def __init__(self, folder):
        self.folder, self.cut, self.asked = folder, None, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def _handler(host):
        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                self.directory = str(host.folder)
                inside = path.startswith(PATH)
                return super().translate_path(path.removeprefix(PATH) if inside else "nothing")

            def do_GET(self):
                host.asked.append(self.path.removeprefix(PATH))
                # It counts in whole seconds, which two releases may share.
                del self.headers["If-Modified-Since"]
                with contextlib.suppress(ConnectionError):
                    super().do_GET()

            def copyfile(self, source, target):
                content = source.read()
                whole = not (host.cut and self.path.endswith(host.cut))
                target.write(content if whole else content[: len(content) // 2])

            def log_message(self, *_):
                pass

        return Handler

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def visit(page, url, **settings):
    page.context.set_default_timeout(PATIENCE_MS)
    page.add_init_script(NOTE_NOTICES)
    return Table(page, url, **settings)


def until(page, selector):
    page.wait_for_selector(selector, state="attached")


def until_ready(page):
    until(page, "body[data-device=ready]")


def shows(place, text):
    expect(place).to_contain_text(text, timeout=PATIENCE_MS)


def was_told(page, text):
    page.wait_for_function("text => notices.some((one) => one.includes(text))", arg=text)


def saved_reply(page):
    return page.evaluate("JSON.parse(localStorage['durak.current']).data.scored.reply")


def make_a_move(table):
    """Presses until one has been answered."""
    before = saved_reply(table.page)["token"]
    while saved_reply(table.page)["token"] == before:
        table.next_press().dispatch_event("click")
        table.settle()


def send_a_move(table):
    """Presses until one is waiting for its answer. A Done that clears the table is none."""
    pending = "JSON.parse(localStorage['durak.current']).data.scored.pending"
    while not table.page.evaluate(pending):
        table.next_press().dispatch_event("click")
        table.page.wait_for_function(f"() => {pending} || document.body.dataset.phase !== 'busy'")
