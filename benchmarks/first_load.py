"""Measures a first visit on a slow phone. Run `python -m benchmarks.first_load`."""

from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from tests.support.chromium import launch
from tests.support.server import Server

VISITS = 5
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SLOW_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
CPU_SLOWDOWN = 4

# From inside the page, so that the driver's own round trips are not timed. The times are when
# Play is pressed, when the deal has come back, and when the table can also take a move.
PRESS_PLAY = """
window.dealt = new Promise((resolve) => {
  let pressed, dealing;
  const watch = () => {
    const play = document.querySelector("body[data-phase=idle] #play:enabled");
    if (!pressed && play?.checkVisibility()) {
      pressed = performance.now();
      play.click();
    }
    const requests = performance.getEntriesByType("resource");
    const deal = requests.find(({ name }) => name.endsWith("/api/games"));
    if (deal) dealing ??= performance.now();
    if (deal && "wired" in document.body.dataset) resolve([pressed, dealing, performance.now()]);
    else requestAnimationFrame(watch);
  };
  watch();
});
"""


class Visit(NamedTuple):
    """Bytes on the wire by address, headers included, and seconds from the start of the visit."""

    sizes: dict[str, int]
    play_pressed: float
    dealing: float
    controls: float


def visit(browser: Browser, url: str, locale: str, *, slow: bool) -> Visit:
    """Arrive with an empty cache, press Play as soon as it shows, and wait for the first turn."""
    with browser.new_context(**PHONE, locale=locale) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        requests, finished = [], []
        devtools.on("Network.requestWillBeSent", lambda event: requests.append(event))
        devtools.on("Network.loadingFinished", lambda event: finished.append(event))
        devtools.send("Network.enable")
        if slow:
            devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.add_init_script(PRESS_PLAY)
        page.goto(url)
        page.wait_for_selector("body[data-phase=your-move]")
        times = page.evaluate("dealt")
    addresses = {event["requestId"]: event["request"]["url"] for event in requests}
    sizes: dict[str, int] = {}
    for event in finished:
        address = addresses[event["requestId"]].removeprefix(url)
        sizes[address] = sizes.get(address, 0) + int(event["encodedDataLength"])
    return Visit(sizes, *(milliseconds / 1000 for milliseconds in times))


def spread(seconds: list[float]) -> str:
    return f"{median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def main() -> None:
    print(f"1.6 Mbit/s, 150 ms, CPU slowed {CPU_SLOWDOWN} times; median of {VISITS} first visits")
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for locale in ("en-US", "ru-RU"):
            visits = [visit(browser, server.url, locale, slow=True) for _ in range(VISITS)]
            sizes = visits[0].sizes
            print(f"{locale}: {sum(sizes.values()) / 1000:.0f} KB in {len(sizes)} requests")
            print("  Play pressed at", spread([each.play_pressed for each in visits]))
            print("  dealing at", spread([each.dealing for each in visits]))
            print("  controls loaded at", spread([each.controls for each in visits]))


if __name__ == "__main__":
    main()
