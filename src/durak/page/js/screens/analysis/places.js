// The form's rows. Each shows what has been put in a place, and a tap makes that place active.

import { suitSign } from "../../art/deck.js";
import { sortHand, suitOf } from "../../cards.js";
import { el } from "../../dom.js";
import { t } from "../../i18n/i18n.js";
import { cardLabel, cardLabels, cardName, moveLabel } from "../../i18n/words.js";
import { setting } from "../../store/settings.js";
import { dropdown, segmented, toggle } from "../../ui/fields.js";
import {
  boutOf,
  discardSize,
  faceUp,
  hasOpenAttack,
  isAsking,
  mayBeShown,
  mayBeTransferred,
  possibleBouts,
  seatsOf,
  settled,
  sizeOf,
  withPart,
} from "./draft.js";
import { seatName } from "./names.js";

/** @import { Child } from "../../dom.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Form
 * @property {Draft} draft
 * @property {(draft: Draft) => void} change
 * @property {(place: string, event: MouseEvent) => void} activate
 * @property {(...places: string[]) => Child} faultAt What is wrong, if it is in one of these.
 */

/** @param {Draft} draft @param {string} place */
export function placeName({ rules }, place) {
  const [kind, which] = place.split("-");
  if (place === "known-0") return t("analysis.place.seen");
  if (kind !== "known" && kind !== "count") {
    return t(`analysis.place.${kind === "cover" ? "table" : kind}`);
  }
  const name = seatName(rules, Number(which));
  return rules.teams && Number(which) % 2 === 0 ? t("analysis.partner", { name }) : name;
}

/** @param {Form} form @param {string} place @param {Record<string, unknown>} more
 * @param {Child[]} children */
const placeButton = ({ draft, activate }, place, more, ...children) =>
  el(
    "button",
    {
      ...{ type: "button", class: "place", id: `place-${place}`, ...more },
      "aria-pressed": String(draft.active === place),
      onclick: (/** @type {MouseEvent} */ event) => activate(place, event),
    },
    ...children,
  );

/** @param {string} words */
const hint = (words) => el("span", { class: "muted" }, words);

/** @param {Form} form @param {string} place @param {Child} content @param {Child} [note] */
function labelled(form, place, content, note) {
  const name = el("span", { class: "place-name" }, placeName(form.draft, place), " ", note);
  return placeButton(form, place, {}, name, " ", el("span", { class: "place-holds" }, content));
}

/** @param {Draft} draft @param {string[]} cards @param {string} otherwise */
const sorted = ({ trump }, cards, otherwise) =>
  cards.length ? cardLabels(sortHand(cards, suitOf(trump), setting("sort"))) : hint(otherwise);

/** @param {Form} form @param {string[]} places @param {Child[]} children */
const row = (form, places, ...children) =>
  el("div", {}, el("div", { class: "places" }, ...children), form.faultAt(...places));

/** @param {Form} form */
function deckRow(form) {
  const { trump, deck_size } = form.draft;
  const [card, suit] = [faceUp(form.draft), suitOf(trump)];
  const sign = { class: `card-label bare suit-${suit}`, role: "img" };
  const named = trump && el("span", { ...sign, "aria-label": t(`suit.${suit}`) }, suitSign(suit));
  return row(
    form,
    ["trump", "deck"],
    labelled(form, "trump", card ? cardLabel(card) : named || hint("?")),
    labelled(form, "deck", deck_size === null ? hint("?") : el("b", {}, deck_size)),
  );
}

/** @param {Form} form */
function handRow(form) {
  const { hand, counts } = form.draft;
  const empty = t(counts[0] === "out" ? "analysis.out" : "analysis.hint.hand");
  const count = hand.length > 0 && el("small", {}, t("analysis.cards", { count: hand.length }));
  return row(form, ["hand"], labelled(form, "hand", sorted(form.draft, hand, empty), count));
}

/** @param {Form} form @param {number} seat */
function seatRow(form, seat) {
  const { draft } = form;
  const [known, counted, count] = [`known-${seat}`, `count-${seat}`, sizeOf(draft, seat)];
  const held = draft.counts[seat] === "out" ? t("analysis.out") : t("analysis.cards", { count });
  const look = { class: "place count", "aria-label": `${placeName(draft, known)}: ${held}` };
  return row(
    form,
    [known, counted],
    labelled(form, known, sorted(draft, draft.known[seat], t("analysis.hint.known"))),
    placeButton(form, counted, look, held),
  );
}

/** @param {Form} form */
function tableRow(form) {
  const { table } = form.draft;
  const pairs = table.flatMap(({ attack, defence }) => [
    el("span", { class: "pair" }, moveLabel(defence ? `${defence}/${attack}` : attack)),
    " ",
  ]);
  const covers = table
    .filter((pair) => !pair.defence)
    .map(({ attack }) => {
      const name = t("analysis.cover", { card: cardName(attack) });
      const look = { class: "place cover", "aria-label": name, title: name };
      return placeButton(form, `cover-${attack}`, look, el("i"), cardLabel(attack));
    });
  const laid = table.length ? el("span", {}, ...pairs) : hint(t("analysis.hint.table"));
  return row(form, ["table"], labelled(form, "table", laid), ...covers);
}

/** @param {Form} form */
function discardRow(form) {
  const { draft } = form;
  const count = discardSize(draft);
  const told = count !== null && count >= 0 && draft.hand.length > 0;
  const size = told && el("small", {}, t("analysis.cards", { count }));
  const cards = sorted(draft, draft.discard, t("analysis.hint.discard"));
  return row(form, ["discard"], labelled(form, "discard", cards, size));
}

/** Gives each control an id, by which it gets the focus back when the form is drawn again.
 * @param {string} name @param {HTMLElement} control */
function identified(name, control) {
  for (const [i, input] of control.querySelectorAll("input, select").entries()) {
    input.id = `place-${name}${i || ""}`;
  }
  return control;
}

/** Who attacks whom, and whatever else the table leaves open. @param {Form} form */
function roleRows({ draft, change, faultAt }) {
  const { rules } = draft;
  /** @type {[string, string][]} */
  const seats = seatsOf(draft).map((seat) => [String(seat), seatName(rules, seat)]);
  /** @param {"attacker" | "defender"} part */
  const partChoice = (part) =>
    segmented(
      t(`analysis.${part}`),
      seatsOf(draft)
        .filter((seat) => possibleBouts(draft).some((bout) => bout[part] === seat))
        .map((seat) => [seat, rules.seats > 4 && seat ? String(seat) : seatName(rules, seat)]),
      boutOf(draft)[part],
      (seat) => change(withPart(draft, part, seat)),
    );
  /** @param {Partial<Draft>} changes */
  const choose = (changes) => change(settled({ ...draft, ...changes }));
  /** @param {"to_move" | "leader"} name */
  const seatChoice = (name) =>
    dropdown(
      t(`analysis.${name}`),
      [["", t(`analysis.${name}.usual`)], ...seats],
      String(draft[name] ?? ""),
      (seat) => choose({ [name]: seat ? Number(seat) : null }),
    );
  const controls = {
    attacker: partChoice("attacker"),
    defender: rules.seats > 2 && partChoice("defender"),
    taking:
      hasOpenAttack(draft) &&
      toggle(t("analysis.taking"), draft.taking, (taking) => choose({ taking })),
    trump_shown:
      mayBeShown(draft) &&
      toggle(t("analysis.shown"), Boolean(draft.trump_shown), (on) => choose({ trump_shown: on })),
    to_move: rules.seats > 2 && isAsking(draft) && seatChoice("to_move"),
    leader: mayBeTransferred(draft) && seatChoice("leader"),
  };
  return Object.entries(controls).map(
    ([name, control]) =>
      control && el("div", { class: "role" }, identified(name, control), faultAt(name)),
  );
}

/** @param {Form} form */
export function placeRows(form) {
  const { draft } = form;
  const seen = sorted(draft, draft.known[0], t("analysis.hint.seen"));
  return [
    deckRow(form),
    handRow(form),
    draft.rules.seats > 2 && el("p", { class: "muted small" }, t("analysis.clockwise")),
    ...seatsOf(draft).map((seat) => seat > 0 && seatRow(form, seat)),
    tableRow(form),
    ...roleRows(form),
    discardRow(form),
    row(form, ["known-0"], labelled(form, "known-0", seen)),
  ];
}
