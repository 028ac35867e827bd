"""Takes the README's pictures from the running game. Run `python -m scripts.screenshots`."""

import base64
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.device import kept_game, open_screen, store
from tests.browser.table import PHONE, Table
from tests.support.chromium import launch
from tests.support.games import scored_game
from tests.support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
DESKTOP = {"viewport": {"width": 1280, "height": 760}}
SHARP_PHONE = {**PHONE, "viewport": {"width": 360, "height": 740}, "device_scale_factor": 2}
ENGINE_PATIENCE_MS = 300_000

HANDS = "10s Jd Qd Kd Qs Ac Jh Kh | 8s 10d Js 9c Ks 6h 7d 8d"
POSITION = f"{HANDS} | 6c 7s 8c 9d Ad Kc 9s 7h 9h Qh | h | 1"
BOUT = "8s 10s/8s 10d Qd/10d 8d"
FOUR_HANDS = "7c 9d Qs Kc Ad 10h | 8s 8c Jc Kd 7h 6d | 10s Jd Qc As 9h 7d | 10d 10c 6s Ks Ac Jh"
FOUR_POSITION = f"{FOUR_HANDS} | 6c 7s 8d 9c 9s Js Qd 6h 8h Kh Ah Qh | h | 2"
FOUR_BOUT = "7d 10d/7d 10s Ks/10s done"
LAST_CARDS = "6c 6s | 9d Kd | | h | 0"


def photograph(page: Page) -> bytes:
    page.evaluate("loadModule('js/art/deck.js').then((deck) => deck.loadFigures())")
    page.evaluate("document.activeElement.blur()")
    return page.screenshot(animations="disabled")


def mid_bout(page: Page) -> Page:
    return Table(page).deal(scored_game(POSITION, BOUT)).page


def four_seats(page: Page) -> Page:
    game = scored_game(FOUR_POSITION, FOUR_BOUT, level="beginner", rules={"seats": 4})
    return Table(page, seats=4, felt="blue", back="gzhel").deal(game).page


def chooser(page: Page) -> Page:
    open_screen(page, "options")
    return page


def ending(page: Page) -> Page:
    Table(page, felt="wine").deal(scored_game(LAST_CARDS)).press("6c", "6s", "done")
    page.locator("#stage .bust").wait_for()
    page.locator("#news").wait_for()
    return page


def reviewed(page: Page) -> Page:
    store(page, kept_game("sample"))
    open_screen(page, "review", "sample").locator(".verdict").wait_for(timeout=ENGINE_PATIENCE_MS)
    return page


def side_by_side(browser: Browser, pictures: list[bytes]) -> bytes:
    page = browser.new_page(viewport={"width": 1600, "height": 800})
    images = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(picture).decode()}">'
        for picture in pictures
    )
    page.set_content(f"""<style>
        main {{ display: inline-flex; gap: 16px }}
        img {{ width: 360px; border: 6px solid #101412; border-radius: 26px }}
    </style><main>{images}</main>""")
    return page.locator("main").screenshot(omit_background=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)

        def device(screen: dict, locale: str = "en-US") -> Page:
            options = {"base_url": server.url, "locale": locale, "reduced_motion": "reduce"}
            return browser.new_page(**screen, **options)

        (IMAGES / "desktop.png").write_bytes(photograph(mid_bout(device(DESKTOP))))
        (IMAGES / "four-seats.png").write_bytes(photograph(four_seats(device(DESKTOP))))
        phones = [
            Table(device(SHARP_PHONE)).page,
            chooser(device(SHARP_PHONE)),
            ending(device(SHARP_PHONE, "ru-RU")),
            reviewed(device(SHARP_PHONE)),
        ]
        pictures = [photograph(phone) for phone in phones]
        (IMAGES / "phone.png").write_bytes(side_by_side(browser, pictures))


if __name__ == "__main__":
    main()
