/** What someone sees whose seat is in another browser: the ways to bring it here. */

import { faceOf } from "../board/faces.js";
import { button, el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { toast } from "../ui/dialog.js";
import { problemText } from "../ui/failure.js";
import { card } from "./door.js";
import { sendingForm } from "./form.js";
import { everyone, hueOf, nameOf } from "./people.js";

/** @import { RoomState } from "../connection/types.js" */

/** In fours, to be read out. @param {string} code */
export const spaced = (code) => code.replace(/\d{4}(?=\d)/g, "$& ");

/** @param {RoomState} room @param {(player: number) => Promise<unknown>} claim */
function claimButtons(room, claim) {
  const offline = everyone(room).filter(({ connected }) => !connected);
  if (!offline.length) return [el("p", { class: "muted" }, t("returning.nobody"))];
  const buttons = offline.map(({ id, name, face }) => {
    const press = () => claim(id).catch((error) => toast(problemText(error)));
    const choice = button(el("bdi", {}, nameOf(room, id)), press);
    choice.prepend(faceOf({ face, name, seat: hueOf(id) }));
    return choice;
  });
  return [
    el("p", { class: "muted" }, t("returning.ask")),
    el("div", { class: "claimable" }, ...buttons),
  ];
}

/**
 * @param {RoomState} room
 * @param {string} code From the link, if it had one.
 * @param {object} ways
 * @param {(code: string) => Promise<unknown>} ways.useCode
 * @param {(player: number) => Promise<unknown>} ways.claim
 * @param {() => unknown} ways.back
 * @returns {{element: HTMLElement, redraw: (room: RoomState) => void}}
 */
export function returningCard(room, code, { useCode, claim, back }) {
  const input = el("input", {
    id: "seat-code",
    class: "digits",
    type: "text",
    inputmode: "numeric",
    autocomplete: "one-time-code",
    enterkeyhint: "go",
    value: spaced(code),
  });
  // The whole link may be pasted, and its port or its room has digits too.
  const typed = () =>
    input.value
      .replace(/.*code=/s, "")
      .replace(/\D/g, "")
      .slice(0, 40);
  const lost = el("div", { class: "stack" });
  let listed = "";
  /** @param {RoomState} now */
  function redraw(now) {
    const key = JSON.stringify(everyone(now).map(({ id, connected }) => [id, connected]));
    if (key !== listed) lost.replaceChildren(...claimButtons(now, claim));
    listed = key;
  }
  redraw(room);
  const element = card(
    t("returning.title"),
    !code && el("p", { class: "muted" }, t("returning.how", { button: t("move.title") })),
    sendingForm(
      t("returning.use"),
      () => useCode(typed()),
      el("label", { class: "field" }, el("b", {}, t("returning.code")), input),
    ),
    !code && el("h3", {}, t("returning.lost")),
    !code && lost,
    button(t("returning.back"), back, "quiet link"),
  );
  return { element, redraw };
}

/**
 * @param {{name: string, number: string}} claim
 * @param {() => unknown} cancel
 */
export const pendingCard = ({ name, number }, cancel) =>
  card(
    t("returning.pending"),
    el("p", {}, t("returning.pending.text", { name })),
    el("p", { class: "digits", id: "claim-number" }, number),
    el("p", { class: "muted" }, t("returning.pending.who")),
    button(t("action.cancel"), cancel, "quiet"),
  );
