/** A form that asks for the player's name and face, and sends it. */

import { el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { Problem } from "../problem.js";
import { choose, ownChoices } from "../store/rooms.js";
import { openerOf } from "../ui/pasted.js";
import { faceButton } from "./face-picker.js";
import { sendingForm } from "./form.js";

/** The server's limit. */
const LONGEST_NAME = 40;

/**
 * @param {string} label Of its button.
 * @param {(name: string) => Promise<unknown>} send If it fails, the form says why and stays.
 * @param {import("../dom.js").Child[]} children They go between the name and the button.
 */
export function nameForm(label, send, ...children) {
  const input = el("input", {
    id: "player-name",
    type: "text",
    value: ownChoices().name,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "go",
    spellcheck: "false",
    required: true,
    autofocus: !ownChoices().name,
    /** @param {ClipboardEvent} event */
    onpaste(event) {
      const open = openerOf(event.clipboardData?.getData("text") ?? "");
      if (!open) return;
      event.preventDefault();
      open();
    },
    oninput() {
      choose({ name: input.value });
      face.draw();
    },
  });
  const face = faceButton(() => input.value.trim());

  async function sendName() {
    try {
      const name = input.value.trim();
      if (!name) throw new Problem("bad_name");
      return await send(name);
    } catch (error) {
      if (Object(error).code === "bad_name") {
        // What it holds cannot be seen, so nobody would think to delete it.
        input.value = "";
        choose({ name: "" });
        input.focus();
      }
      throw error;
    }
  }
  const field = el("label", { class: "field" }, el("b", {}, t("friends.name")), input);
  const own = el("div", { class: "name-and-face" }, field, face.element);
  return sendingForm(label, sendName, own, ...children);
}
