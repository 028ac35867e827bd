"""The synthesised sounds, rendered to samples instead of a speaker."""

NAMES = ["deal", "draw", "lay", "beat", "transfer", "take", "discard", "refuse"]
NAMES += ["escaped", "fool", "drawn"]

RENDER = """async (name) => {
  const recorder = new OfflineAudioContext(1, 2 * 22050, 22050);
  window.AudioContext = function () { return recorder; };
  (await import(`./js/ui/sounds.js?${name}`)).playSound(name);
  const samples = (await recorder.startRendering()).getChannelData(0).map(Math.abs);
  const peak = (part) => part.reduce((a, b) => Math.max(a, b));
  return [peak(samples), peak(samples.slice(1.5 * 22050))];
}"""


def test_every_sound_is_audible_quiet_and_short(page):
    page.goto("healthz")
    page.mouse.click(1, 1)
    for name in NAMES:
        peak, tail = page.evaluate(RENDER, name)
        assert 0.02 < peak < 0.3, name
        assert tail == 0, name
