// The keys under the form. They fill whichever of its places is active.

import { suitSign } from "../../art/deck.js";
import { SUITS } from "../../cards.js";
import { button, el, setChildren } from "../../dom.js";
import { rich, t } from "../../i18n/i18n.js";
import { cardLabel } from "../../i18n/words.js";
import { HAND_SIZE } from "../../store/tables.js";
import { placeOf, sizeOf, tapCard, tapCount, tapTrump } from "./draft.js";
import { cardKeys, ignoreSecondTaps, numberKeys } from "./keys.js";
import { placeName } from "./places.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {string} card @returns {import("./keys.js").KeyState} */
function cardState(draft, card) {
  const { active, hand, known } = draft;
  if (active === "known-0") return { pressed: known[0].includes(card), off: !hand.includes(card) };
  const place = placeOf(draft, card);
  const elsewhere = place === active ? null : place && placeName(draft, place);
  return { pressed: place === active, elsewhere };
}

/** @param {Draft} draft @param {number} count @returns {import("./keys.js").KeyState} */
function numberState(draft, count) {
  const { active, deck_size, rules } = draft;
  if (active !== "deck") return { pressed: sizeOf(draft, Number(active.split("-")[1])) === count };
  return { pressed: deck_size === count, off: count > rules.pack - rules.seats * HAND_SIZE };
}

/** @param {Draft} draft */
function prompt(draft) {
  const [kind, which] = draft.active.split("-");
  if (kind === "cover") return rich("analysis.ask.cover", { card: cardLabel(which) });
  if (draft.active === "known-0") return t("analysis.ask.seen");
  return t(`analysis.ask.${kind}`, { name: which && placeName(draft, `known-${which}`) });
}

/** @param {() => Draft} current @param {(draft: Draft) => void} change */
export function createPad(current, change) {
  const asked = el("p", { role: "status" });
  const extras = el("div", { class: "pad-extras" });
  const slot = el("div");
  const element = el("div", {}, el("div", { class: "pad-ask" }, asked, extras), slot);
  /** @type {ReturnType<typeof cardKeys> | null} */
  let keys = null;
  let showing = { shape: "", active: "" };

  /** @param {string} suit */
  function suitKey(suit) {
    const onclick = () => change(tapTrump(current(), suit));
    const look = { class: `key paper suit-${suit}`, "aria-label": t(`suit.${suit}`) };
    return el("button", { ...look, type: "button", onclick }, suitSign(suit));
  }

  /** @param {Draft} draft */
  function extrasFor({ active, rules }) {
    if (active === "trump") return SUITS.map(suitKey);
    if (!active.startsWith("count") || rules.seats === 2) return [];
    return [button(t("analysis.out"), () => change(tapCount(current(), "out")))];
  }

  function draw() {
    const draft = current();
    const { active, rules } = draft;
    const counting = /^(deck|count)/.test(active);
    const shape = `${counting} ${rules.pack} ${rules.seats}`;
    const hadFocus = element.contains(document.activeElement);
    if (!keys || shape !== showing.shape) {
      keys = counting
        ? numberKeys(rules.pack, (count) => change(tapCount(current(), count)))
        : cardKeys(rules.pack, (card) => change(tapCard(current(), card)));
      setChildren(slot, keys.element);
    }
    if (shape !== showing.shape || active !== showing.active) {
      setChildren(asked, prompt(draft));
      setChildren(extras, ...extrasFor(draft));
    }
    showing = { shape, active };
    keys.draw(placeName(draft, active), (key) =>
      counting ? numberState(draft, Number(key)) : cardState(draft, key),
    );
    if (hadFocus && !element.contains(document.activeElement)) keys.focus();
  }

  ignoreSecondTaps(element);
  return { element, draw, focus: () => keys?.focus() };
}
