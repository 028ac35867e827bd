/** A form that asks for the player's name, and sends it. */

import { el, setChildren } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { Problem } from "../problem.js";
import { choose, ownChoices } from "../store/rooms.js";
import { setUsable } from "../table/surface.js";
import { problemText } from "../ui/failure.js";
import { openerOf } from "../ui/pasted.js";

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
      trouble.replaceChildren();
    },
  });
  const trouble = el("div", { role: "alert" });
  const submit = el("button", { class: "button primary" }, label);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.hasAttribute("aria-disabled")) return;
    setUsable(submit, false);
    trouble.replaceChildren();
    try {
      const name = input.value.trim();
      if (!name) throw new Problem("bad_name");
      await send(name);
    } catch (error) {
      setUsable(submit, true);
      setChildren(trouble, el("p", { class: "problem" }, problemText(error)));
      if (Object(error).code !== "bad_name") return;
      // What it holds cannot be seen, so nobody would think to delete it.
      input.value = "";
      choose({ name: "" });
      input.focus();
    }
  }
  return el(
    "form",
    { class: "stack options", novalidate: true, onsubmit },
    el("label", { class: "field" }, el("b", {}, t("friends.name")), input),
    ...children,
    el("div", { class: "next-deal" }, trouble, submit),
  );
}
