/** Quiet sounds, synthesised so that there is nothing to download. */

const VOLUME = 0.22;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/**
 * A gain that rises and dies away. Sound that starts or stops at once clicks.
 * @param {AudioContext} context
 * @param {{start: number, rise: number, length: number, level: number}} shape
 */
function envelope(context, { start, rise, length, level }) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(level * VOLUME, start + rise);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(context.destination);
  return node;
}

/** @typedef {(context: AudioContext) => void} Voice */

/**
 * Card on cloth: a breath of filtered noise.
 * @type {(delay: number, frequency: number, length: number, level?: number) => Voice}
 */
const rustle =
  (delay, frequency, length, level = 1) =>
  (context) => {
    if (!hiss) {
      hiss = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
      hiss.getChannelData(0).set(Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
    }
    const start = context.currentTime + delay;
    const source = new AudioBufferSourceNode(context, { buffer: hiss });
    source
      .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.8 }))
      .connect(envelope(context, { start, rise: length / 8, length, level }));
    source.start(start, Math.random() / 2, length);
  };

/**
 * A plucked string.
 * @type {(delay: number, frequency: number, length: number, level?: number) => Voice}
 */
const pluck =
  (delay, frequency, length, level = 0.45) =>
  (context) => {
    const start = context.currentTime + delay;
    const source = new OscillatorNode(context, { type: "triangle", frequency });
    source.connect(envelope(context, { start, rise: 0.006, length, level }));
    source.start(start);
    source.stop(start + length);
  };

/** @type {(...frequencies: number[]) => Voice[]} */
const tune = (...frequencies) => frequencies.map((note, n) => pluck(n * 0.13, note, 0.7));

const SOUNDS = {
  deal: [0, 1, 2, 3, 4, 5].map((n) => rustle(n * 0.08, 2600 + (n % 2) * 600, 0.1, 0.7)),
  draw: [rustle(0, 3000, 0.16, 0.6)],
  lay: [rustle(0, 1900, 0.1), pluck(0.01, 130, 0.08)],
  beat: [rustle(0, 2700, 0.08), pluck(0.01, 175, 0.1, 0.6)],
  transfer: [rustle(0, 1600, 0.16), rustle(0.09, 2800, 0.16)],
  take: [rustle(0, 1100, 0.45, 0.9)],
  discard: [rustle(0, 1800, 0.4, 0.7)],
  refuse: [pluck(0, 165, 0.12), pluck(0.09, 147, 0.16)],
  escaped: tune(440, 554, 659, 880),
  fool: tune(330, 294, 262, 220),
  drawn: tune(440, 330, 440),
  call: tune(659, 880),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @param {(context: AudioContext) => void} [play] */
function wake(play) {
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
    play?.(audio);
  } catch {
    // A device with no sound still plays cards.
  }
}

/**
 * Safari lets sound start only inside the handler of a tap or a key, and stops it again when a
 * call or another app interrupts. Most sounds come later, with the server's answer.
 * @param {() => boolean} wanted
 */
export function unlockSoundOnTaps(wanted) {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => wanted() && wake());
}

/** @param {Sound} name */
export function playSound(name) {
  // Before the first gesture a browser holds sounds back, then lets them all out together.
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Only a call to the table is meant for someone who is looking elsewhere.
  if (document.hidden && name !== "call") return;
  wake((context) => {
    for (const voice of SOUNDS[name]) voice(context);
  });
}
