// The form in which a player taps in what they know of a position.

import { perform } from "../../connection/requests.js";
import { button, el, setAttribute, setChildren } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { kindName, variantName } from "../../i18n/names.js";
import { nextRules } from "../../store/settings.js";
import { failure } from "../../ui/failure.js";
import { fold, onFolding } from "../../ui/fields.js";
import { openerOf } from "../../ui/pasted.js";
import { go } from "../../ui/router.js";
import { tableChooser } from "../options/chooser.js";
import { blank, fieldsOf, unfilled, withRules } from "./draft.js";
import { keep, recall } from "./kept.js";
import { createPad } from "./pad.js";
import { placeRows } from "./places.js";

/** @import { Screen } from "../../ui/router.js" */
/** @import { Draft } from "./draft.js" */

/** The place that a refusal is about. @param {Record<string, any>} params */
function placeAtFault({ field, seat }) {
  if (field === "hand_sizes") return seat ? `count-${seat}` : "hand";
  return { deck_size: "deck", known: `known-${seat}` }[String(field)] ?? field ?? "analyse";
}

/** @param {Screen} screen @param {() => Draft} current @param {(draft: Draft) => void} change */
function rulesFold(screen, current, change) {
  /** @type {(rules: object) => any} */
  const choiceIn = (rules) => (/** @type {string} */ name) => Object(rules)[name];
  /** @param {Record<string, unknown>} changes */
  const choose = (changes) =>
    change(withRules(current(), nextRules(choiceIn({ ...current().rules, ...changes }))));
  const chosen = /** @type {any} */ (
    (/** @type {string} */ name) => choiceIn(current().rules)(name)
  );
  const chooser = tableChooser(screen, chosen, choose, { without: ["escaped_leads"] });
  const name = el("span");
  const title = el("span", {}, el("span", { class: "unseen" }, t("analysis.rules"), " "), name);
  return {
    element: fold(screen, "rules", title, chooser.players, chooser.game, chooser.more),
    draw() {
      const { rules } = current();
      name.textContent = `${kindName(rules)} · ${variantName(rules)}`;
      chooser.draw();
    },
  };
}

/** @param {Screen} screen @param {(text: string) => void} open */
function textFold(screen, open) {
  const example = "Hand: 6s 7h 9d Kc Kh 8c\nTrump: Kd\nDeck: 12\nSeat 1: 6 cards, with Qs";
  const look = { class: "situation-text", rows: 5, spellcheck: "false", autocapitalize: "off" };
  const field = el("textarea", { ...look, placeholder: example }, recall("typed"));
  field.addEventListener("input", () => keep("typed", field.value));
  const fault = el("div");
  const label = el("label", { class: "field" }, t("analysis.paste"), field);
  const opener = button(t("analysis.open"), () => open(field.value));
  return { fault, element: fold(screen, "text", t("analysis.fromText"), label, opener, fault) };
}

/** @param {Screen} screen */
export function showSetup(screen) {
  /** @type {Draft} */
  let draft = recall("draft") ?? blank(nextRules());
  /** What Clear took away, until the next change. @type {Draft | null} */
  let cleared = null;
  /** @type {{place: string, words: HTMLElement} | null} */
  let fault = null;
  let asking = new AbortController();
  screen.signal.addEventListener("abort", () => asking.abort());

  const rows = el("div", { class: "setup-rows" });
  const pad = createPad(() => draft, change);
  const rules = rulesFold(screen, () => draft, change);
  const typed = textFold(screen, openText);
  const clear = button("", () => (cleared ? change(cleared) : startAgain()));
  const analyse = button(t("analysis.analyse"), () => submit(), "primary");
  const trouble = el("div");

  /** @param {string[]} places */
  const faultAt = (...places) => fault && places.includes(fault.place) && fault.words;

  function draw() {
    const focused = rows.contains(document.activeElement) && document.activeElement?.id;
    setChildren(rows, ...placeRows({ draft, change, activate, faultAt }));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    setChildren(typed.fault, faultAt("text"));
    setChildren(trouble, fault && !fault.words.isConnected && fault.words);
    clear.textContent = t(cleared ? "action.undo" : "analysis.clear");
    pad.draw();
    rules.draw();
  }

  /** @param {Draft} changed */
  function change(changed) {
    const moved = changed.active !== draft.active;
    [draft, cleared, fault] = [changed, null, null];
    asking.abort();
    keep("draft", draft);
    keep("analysed", null);
    draw();
    if (moved)
      rows.querySelector(".place[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} active @param {MouseEvent} event */
  function activate(active, event) {
    draft = { ...draft, active };
    keep("draft", draft);
    typed.element.open = false;
    draw();
    // A click with no count came from a keyboard or a screen reader.
    if (!event.detail) pad.focus();
  }

  function startAgain() {
    const before = draft;
    change(blank(draft.rules));
    cleared = before;
    draw();
  }

  /** @param {string} place @param {HTMLElement} words */
  function showFault(place, words) {
    fault = { place, words };
    if (rows.querySelector(`#place-${place}.place`)) draft = { ...draft, active: place };
    draw();
    words.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  function openText(text) {
    const elsewhere = openerOf(text, "analysis");
    return elsewhere ? elsewhere() : ask({ text });
  }

  function submit() {
    const place = unfilled(draft);
    if (!place) return ask({ fields: fieldsOf(draft) });
    const words = el("p", { class: "problem", role: "alert" }, t(`analysis.missing.${place}`));
    return showFault(place, words);
  }

  /** @param {{text: string} | {fields: object}} source */
  async function ask(source) {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    analyse.setAttribute("aria-busy", "true");
    try {
      const { link } = await perform("situations", source, { signal });
      if ("fields" in source) keep("analysed", link);
      await go("analysis", link);
    } catch (/** @type {any} */ error) {
      const place = "text" in source ? "text" : placeAtFault(error.params ?? {});
      const again = () => ask(source);
      if (!signal.aborted) showFault(place, failure(error, again));
    } finally {
      setAttribute(analyse, "aria-busy", signal !== asking.signal && "true");
    }
  }

  const form = el("div", { class: "setup-form" }, rules.element, rows, typed.element);
  const actions = el("div", { class: "setup-actions" }, clear, analyse);
  const keys = el("div", { class: "setup-pad" }, pad.element, trouble, actions);
  const makeWay = () => keys.classList.toggle("typing", typed.element.open);
  onFolding(typed.element, makeWay);
  makeWay();
  screen.body.append(el("div", { class: "setup" }, form, keys));
  draw();
}
