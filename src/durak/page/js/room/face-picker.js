/** Picking the face that stands for the player at a table. */

import { TOWNSFOLK } from "../art/townsfolk.js";
import { faceOf } from "../board/faces.js";
import { button, el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { choose, ownChoices } from "../store/rooms.js";
import { showModal } from "../ui/dialog.js";

/** The one that this device last picked, or null for the name's first letter. */
export const ownFace = () =>
  Object.keys(TOWNSFOLK).find((one) => one === ownChoices().face) ?? null;

/**
 * @param {string} name
 * @param {string | null} current
 * @param {(face: string | null) => unknown} picked
 */
export function pickFace(name, current, picked) {
  /** @param {string | null} face */
  function option(face) {
    const label = t(face ? `face.${face}` : "faces.letter");
    const onclick = () => {
      dialog.close();
      choose({ face });
      picked(face);
    };
    const state = { "aria-pressed": String(face === current), autofocus: face === current };
    return el(
      "button",
      {
        class: "face-button",
        type: "button",
        "aria-label": label,
        title: label,
        ...state,
        onclick,
      },
      faceOf({ face, name: name || "?", seat: 0 }),
    );
  }
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "question faces", "aria-labelledby": "faces-title" },
    el(
      "div",
      { class: "stack" },
      el("h2", { id: "faces-title" }, t("faces.title")),
      el("div", { class: "face-grid" }, ...[...Object.keys(TOWNSFOLK), null].map(option)),
      button(t("action.cancel"), () => dialog.close(), "quiet"),
    ),
  );
  showModal(dialog);
}

/**
 * A button that shows the player's face, and changes it.
 * @param {() => string} name
 */
export function faceButton(name) {
  const label = t("faces.title");
  const onclick = () => pickFace(name(), ownFace(), draw);
  const looks = { class: "face-button own", "aria-label": label, title: label };
  const element = el("button", { ...looks, type: "button", "aria-haspopup": "dialog", onclick });
  function draw() {
    element.replaceChildren(faceOf({ face: ownFace(), name: name() || "?", seat: 0 }));
  }
  draw();
  return { element, draw };
}
