// A stand-in for the browser's storage, and visits to the page's store that each start afresh.

import { readFileSync } from "node:fs";
import { register } from "node:module";

// A module imported with a query hands it to those that it imports, so none is shared.
const HOOK = `export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const [query = ""] = context.parentURL?.match(/\\?visit=\\d+$/) ?? [];
  return { ...found, url: found.url + query };
}`;
register(`data:text/javascript,${encodeURIComponent(HOOK)}`);

const STORE = new URL("../../src/durak/page/js/store/", import.meta.url);
const MODULES = [
  ...[
    "backup",
    "course",
    "entries",
    "erasing",
    "errors",
    "games",
    "keeping",
    "practice",
    "puzzles",
  ],
  ...["results", "reviews", "rooms", "score", "settings", "daily", "rating"],
];

export const sample = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), "utf8");
export const RECORD = sample("records/v1-deal.txt");
export const entry = (data, version = 1) => JSON.stringify({ version, data });

export const DECISION = {
  ...{ ply: 100, move: "10h/10s", best: "Js/10s", score: 0.65, best_score: 0.75 },
  ...{ judgement: "mistake", grade: "mistake", proven: false },
  ...{ kind: "early_trump", slip: "early_trump" },
  reason: { code: "keeps_trump", params: { move: "Js/10s", other: "10h/10s", card: "10h" } },
};
export const SUMMARY = {
  ...{ accuracy: 55, accuracy_scale: 2, level: "club", turning_point: 100, result: 1 },
  account: { deal: 0.6, cards: 0.7, errors: 0.1, opponent_errors: 0.3 },
  verdict: { code: "won_by_both", params: {} },
};

/** As in a browser, the entries are the object's own properties. */
export class Disk {
  #room = Infinity;

  constructor(entries = {}) {
    Object.assign(this, entries);
  }

  #used() {
    return Object.entries(this).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  /** Leaves not one character free. */
  fill() {
    this.#room = this.#used();
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const growth = text.length - (this.getItem(key)?.length ?? -key.length);
    if (this.#room < Infinity && this.#used() + growth > this.#room) {
      throw new DOMException("Full.", "QuotaExceededError");
    }
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

let visits = 0;

/** Everything that the store exports, as a new tab or a reload would find it. */
export async function visit(disk = new Disk()) {
  globalThis.localStorage = disk;
  globalThis.navigator ??= {};
  const query = `?visit=${++visits}`;
  const modules = await Promise.all(MODULES.map((name) => import(`${STORE}${name}.js${query}`)));
  const store = Object.assign({ disk }, ...modules);
  return Object.assign(store, {
    /** Reports a game that has ended, by default with the other seat the fool. */
    finish(id, { fool = 1, rules = {}, outcome = {}, ...game } = {}) {
      return store.finishGame({
        game: { id, level: "club", scored: true, ...game },
        view: { seat: 0, trump: "h", hand_sizes: [0, 3], rules, outcome: { fool, ...outcome } },
        ending: { record: RECORD },
      });
    },
    /** Finishes a game and keeps a whole review of it, with these changes to DECISION. */
    reviewed(id, changes, { summary = {}, ...game } = {}) {
      store.finish(id, game);
      const decisions = changes.map((change) => ({ ...DECISION, ...change }));
      const whole = { ...SUMMARY, ...summary };
      store.putReview(id, { decisions, total: decisions.length, marks: [], summary: whole });
    },
    score(level = "club", table = {}) {
      const { escaped, fool, drawn } = store.getScore(level, table);
      return [escaped, fool, drawn];
    },
    importText: (text, choices) => store.importBackup(store.readBackup(text), choices),
    preview: (text) => store.previewImport(store.readBackup(text)),
  });
}
