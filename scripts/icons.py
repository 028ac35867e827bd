"""Draws the home-screen icons from the deck. Run `python -m scripts.icons`."""

from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.server import Server

ICONS = Path(str(files("durak"))) / "page" / "icons"
SIZES = (180, 192, 512)

# Android may crop an icon to a circle of 80% of its width, so the cards stay inside that.
DRAW = """async () => {
  const { cardBack, cardFace, loadFigures } = await import("./js/art/deck.js");
  await loadFigures();
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  await new Promise((onload) => {
    document.head.append(Object.assign(sheet, { href: "css/deck.css", onload }));
  });
  const cards = [[cardBack(), 20, -12], [cardFace("Qh"), 37, 8]];
  for (const [card, left, turn] of cards) {
    card.style.cssText = `position: fixed; width: 42vw; left: ${left}vw; top: 20.6vw;
      rotate: ${turn}deg; filter: drop-shadow(0 1vw 1.5vw #0008)`;
  }
  document.body.style.cssText = "height: 100vh; margin: 0; background: #14573f";
  document.body.replaceChildren(...cards.map(([card]) => card));
}"""


def main() -> None:
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(color_scheme="light")
        page.goto(f"{server.url}healthz")
        page.evaluate(DRAW)
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
