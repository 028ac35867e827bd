"""Putting data on a browser's device, reading it back, and opening the screens that show it."""

import base64
import json
import zlib
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table import Table

DATA = Path(__file__).parent.parent / "data"
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True}


def sample_record(name, version=1):
    return (DATA / "records" / f"v{version}-{name}.txt").read_text(encoding="utf-8")


def packed(record):
    return "1." + base64.urlsafe_b64encode(zlib.compress(record.encode())).decode().rstrip("=")


def entry(data, version=1):
    return json.dumps({"version": version, "data": data})


def kept_game(game_id, record=None, **fields):
    """The stored entries of one finished game."""
    result = {"id": game_id, "at": 1_790_000_000_000, "outcome": "escaped", "level": "club"}
    result |= {"seat": 0, "scored": True, "trump": "s", **fields}
    return {
        f"durak.result.{game_id}": entry(result),
        f"durak.record.{game_id}": entry(record or sample_record("deal")),
    }


def store(page, entries):
    """Write to the device from a page of the game's origin where the game is not running."""
    page.goto("healthz")
    page.evaluate("entries => Object.assign(localStorage, entries)", entries)


def stored(page):
    return page.evaluate("({ ...localStorage })")


def call(page, module, function, *arguments):
    """Call one of the page's own functions, such as ("store/score", "getScore", "club")."""
    script = """async ([module, name, args]) =>
        (await loadModule(`js/${module}.js`))[name](...args)"""
    page.wait_for_function("() => 'loadModule' in window")
    return page.evaluate(script, [module, function, arguments])


def score(page, level="club", **table):
    counts = call(page, "store/score", "getScore", level, table)
    return counts["escaped"], counts["fool"], counts["drawn"]


def screen(page, name):
    return page.locator(f"dialog[data-screen={name}]")


def open_screen(page, name, argument=None):
    page.goto(f"./#{name}={argument}" if argument else f"./#{name}")
    expect(screen(page, name)).to_be_visible()
    return screen(page, name)


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def unfold(place, title):
    place.locator("summary", has_text=title).click()


def unfold_and_reload(place, title):
    """A reload that overtakes every event that the tap queued, so what they write is lost."""
    script = """async summary => {
      summary.click();
      await null;
      history.replaceState = () => {};
    }"""
    place.locator("summary", has_text=title).evaluate(script)
    place.page.reload()


def choose_file(place, button, content):
    with place.page.expect_file_chooser() as chooser:
        press(place, button)
    chooser.value.set_files({"name": "chosen", "mimeType": "text/plain", "buffer": content})


def download(place, button):
    with place.page.expect_download() as started:
        press(place, button)
    return started.value.suggested_filename, started.value.path().read_bytes()


def faces(place, zone):
    """The cards lying face up in one part of a screen's board."""
    cards = place.locator(f".zone.{zone} [data-face]")
    return set(cards.evaluate_all("cards => cards.map(card => card.dataset.face)"))


def escape(page, scored_game):
    """Play a scored game to its end on the real table."""
    assert Table(page).deal(scored_game("7s | 8s 9c | | h | 0")).play_out().phase == "over"


def fits_sideways(place):
    return place.locator(".screen-body").evaluate("body => body.scrollWidth <= body.clientWidth")
